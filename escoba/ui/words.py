"""Cards, sums and plays, as the player reads them."""

import re
from collections.abc import Sequence
from datetime import date

from escoba._language import N_, Phrase, _, base_language, lazy, pgettext
from escoba.engine.cards import Card, cards_in, suit_of, value_of
from escoba.engine.moves import Move
from escoba.game.phrasing import listed

_FRENCH_SUITS = (N_("Diamonds"), N_("Hearts"), N_("Spades"), N_("Clubs"))
_FRENCH_COURTS = {8: N_("Jack"), 9: N_("Queen"), 10: N_("King")}
_SPANISH_SUITS = (N_("Coins"), N_("Cups"), N_("Swords"), N_("Batons"))
_SPANISH_COURTS = {8: N_("Sota"), 9: N_("Caballo"), 10: N_("Rey")}
# By language. The Caballo changes gender, so its article goes with it.
_FRENCH_WORDS = {
    "en": {
        **{"Coins": "Diamonds", "Coin": "Diamond", "Cups": "Hearts", "Swords": "Spades", "Batons": "Clubs"},
        **{"Sota": "Jack", "Sotas": "Jacks", "Caballo": "Queen", "Caballos": "Queens"},
        **{"Rey": "King", "Reyes": "Kings"},
    },
    "es": {
        **{"oros": "diamantes", "Oros": "Diamantes", "oro": "diamante", "copas": "corazones"},
        **{"espadas": "picas", "bastos": "tréboles", "sota": "jota", "sotas": "jotas", "caballos": "reinas"},
        **{"el caballo": "la reina", "un caballo": "una reina", "tu caballo": "tu reina"},
    },
}
_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)

_deck = "large"


def use_deck(name: str) -> None:
    """Cards are named as the deck in use draws them: "large", "traditional" or "french"."""
    global _deck
    _deck = name


def deck_in_use() -> str:
    return _deck


def suit_name(card: Card) -> str:
    return _((_FRENCH_SUITS if _deck == "french" else _SPANISH_SUITS)[suit_of(card)])


def court_name(card: Card) -> str | None:
    name = (_FRENCH_COURTS if _deck == "french" else _SPANISH_COURTS).get(value_of(card))
    return _(name) if name else None


def in_a_sentence(name: str) -> str:
    # Spanish gives suits and courts no capital.
    return name.lower() if base_language() == "es" else name


def card_name(card: Card) -> str:
    value, court = value_of(card), court_name(card)
    suit = in_a_sentence(suit_name(card))
    if court:
        return _("{court} ({value}) of {suit}").format(court=court, value=value, suit=suit)
    return (_("1 of {suit}") if value == 1 else _("{value} of {suit}")).format(value=value, suit=suit)


def the_card(card: Card) -> str:
    is_feminine = value_of(card) in ((8, 9) if _deck == "french" else (8,))
    text = pgettext("feminine", "the {card}") if is_feminine else _("the {card}")
    return text.format(card=in_a_sentence(card_name(card)))


def for_deck(wording: str | Phrase) -> str:
    """Renames suits and courts for the deck in use. Fill in players' names only afterwards."""
    text = str(wording)
    if _deck != "french":
        return text
    swaps = _FRENCH_WORDS[base_language()]
    return re.sub(rf"\b({'|'.join(swaps)})\b", lambda found: swaps[found[0]], text)


def sum_text(cards: Sequence[Card]) -> str:
    values = [value_of(card) for card in cards]
    terms = " + ".join(map(str, values))
    return f"{terms} = {sum(values)}" if len(values) > 1 else terms


def play_text(move: Move) -> str:
    if not move.taken:
        return _("leaving {card}").format(card=the_card(move.card))
    taken = listed([the_card(card) for card in cards_in(move.taken)])
    return _("taking {cards} with {card}").format(cards=taken, card=the_card(move.card))


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", pgettext("decimal mark", "."))


def percent(chance: float) -> str:
    return _("{number}%").format(number=round(100 * chance))


def grouped(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("thousands mark", ","))


def signed(number: float, decimals: int = 0) -> str:
    sign = "+" if number > 0 else "\N{MINUS SIGN}"
    return sign + decimal(abs(number), decimals) if round(number, decimals) else "0"


def day_phrase(day: date) -> Phrase:
    return lazy("{day} {month} {year}", day=day.day, month=Phrase(_MONTHS[day.month - 1]), year=day.year)
