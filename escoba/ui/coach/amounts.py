"""Small numbers of cards in words. Spanish gives "one" and "none" the gender of what is counted."""

from typing import NamedTuple

from escoba._language import N_, _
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
    none: str = ""
    any_one: str = ""

    @property
    def many(self) -> str:
        return in_a_sentence(_(self.plural))

    def some(self, number: int) -> str:
        if number < 2:
            return _(self.one if number else self.none)
        return f"{_(_NUMBERS[number]) if number in _NUMBERS else number} {self.many}"


# By category.
NOUNS = {
    "cards": Noun(N_("one card"), N_("cards"), N_("no cards")),
    "coins": Noun(N_("one Coin"), N_("Coins"), N_("no Coins"), N_("a Coin")),
    "sevens": Noun(N_("one seven"), N_("sevens"), N_("no sevens"), N_("a seven")),
}
# By value.
RANKS = {
    1: Noun(N_("one ace"), N_("aces")),
    2: Noun(N_("one two"), N_("twos")),
    3: Noun(N_("one three"), N_("threes")),
    4: Noun(N_("one four"), N_("fours")),
    5: Noun(N_("one five"), N_("fives")),
    6: Noun(N_("one six"), N_("sixes")),
    7: NOUNS["sevens"],
    8: Noun(N_("one Sota"), N_("Sotas")),
    9: Noun(N_("one Caballo"), N_("Caballos")),
    10: Noun(N_("one Rey"), N_("Reyes")),
}
