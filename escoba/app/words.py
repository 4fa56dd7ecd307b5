"""Cards, sums and plays, as the player reads them."""

from collections.abc import Sequence

from escoba.engine.cards import COURT_NAMES, SUIT_NAMES, Card, cards_in, suit_of, value_of
from escoba.engine.moves import Move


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


def play_text(move: Move) -> str:
    if not move.taken:
        return f"leaving the {card_name(move.card)}"
    taken = listed([f"the {card_name(card)}" for card in cards_in(move.taken)])
    return f"taking {taken} with the {card_name(move.card)}"


def signed(number: float, decimals: int = 0) -> str:
    text = f"{number:+.{decimals}f}"
    return text.replace("-", "\N{MINUS SIGN}") if float(text) else "0"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
