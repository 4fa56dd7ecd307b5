"""Small numbers of cards in words. Spanish gives "one" the gender of what is counted."""

from typing import NamedTuple

from escoba._language import N_, _
from escoba.engine.cards import ALL_CARDS, COINS, CardSet, all_of_value
from escoba.ui.words import in_a_sentence

_NUMBERS = {
    2: N_("two"),
    3: N_("three"),
    4: N_("four"),
    5: N_("five"),
    6: N_("six"),
    7: N_("seven"),
    8: N_("eight"),
    9: N_("nine"),
}


class Noun(NamedTuple):
    one: str
    plural: str
    any_one: str = ""

    @property
    def many(self) -> str:
        return in_a_sentence(_(self.plural))

    def some(self, number: int) -> str:
        if number == 1:
            return _(self.one)
        return f"{_(_NUMBERS[number]) if number in _NUMBERS else number} {self.many}"


# By value.
RANKS = {
    1: Noun(N_("one ace"), N_("aces"), N_("an ace")),
    2: Noun(N_("one two"), N_("twos")),
    3: Noun(N_("one three"), N_("threes")),
    4: Noun(N_("one four"), N_("fours")),
    5: Noun(N_("one five"), N_("fives"), N_("a five")),
    6: Noun(N_("one six"), N_("sixes"), N_("a six")),
    7: Noun(N_("one seven"), N_("sevens"), N_("a seven")),
    8: Noun(N_("one Sota"), N_("Sotas")),
    9: Noun(N_("one Caballo"), N_("Caballos")),
    10: Noun(N_("one Rey"), N_("Reyes")),
}
NOUNS: dict[CardSet, Noun] = {
    ALL_CARDS: Noun(N_("one card"), N_("cards")),
    COINS: Noun(N_("one Coin"), N_("Coins"), N_("a Coin")),
    **{all_of_value(value): noun for value, noun in RANKS.items()},
}
