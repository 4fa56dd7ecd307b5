"""Names of cards and seats, and sums, as the player reads them."""

from collections.abc import Sequence

from escoba.engine.cards import COURT_NAMES, SUIT_NAMES, Card, suit_of, value_of

# By seat, which at a table of two is also by side.
SEAT_NAMES = ("You", "Computer")
SUBJECTS = ("You", "The computer")
OBJECTS = ("you", "the computer")


def card_name(card: Card) -> str:
    value = value_of(card)
    rank = f"{COURT_NAMES[value]} ({value})" if value in COURT_NAMES else str(value)
    return f"{rank} of {SUIT_NAMES[suit_of(card)]}"


def sum_text(cards: Sequence[Card]) -> str:
    values = [value_of(card) for card in cards]
    terms = " + ".join(map(str, values))
    return f"{terms} = {sum(values)}" if len(values) > 1 else terms


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
