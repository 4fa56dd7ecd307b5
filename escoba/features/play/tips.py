"""The tips that apply to a position. They follow from one seat's view, so they give nothing away."""

from collections.abc import Iterator
from typing import NamedTuple

from escoba._language import N_, _
from escoba.engine.cards import COINS, SEVEN_OF_COINS, Card, all_of_value, holds, total_of, value_of
from escoba.engine.moves import FIFTEEN, Move, is_sweep
from escoba.engine.seats import HAND_SIZE
from escoba.engine.view import View
from escoba.ui.table.selection import Selection
from escoba.ui.words import for_deck

# The names are stored.
TEXTS = {
    "leaves": N_("That leaves {total}: {card} would sweep."),
    "sweep": N_("You can take the whole table. That is a sweep, and scores a point."),
    "seven-of-coins": N_("You can take the seven of Coins, which is worth a point."),
    "no-capture": N_("None of your cards makes 15, so leave one on the table."),
    "last-capture": N_("The round is ending. The last to capture gets what is left."),
    "coins": N_("Given the choice, take Coins: having the most scores a point."),
}
_NAMED_VALUES = {1: N_("an ace"), 8: N_("a Sota"), 9: N_("a Caballo"), 10: N_("a Rey")}


def _any_card_of(value: int) -> str:
    return _(_NAMED_VALUES[value]) if value in _NAMED_VALUES else _("a {value}").format(value=value)


class Tip(NamedTuple):
    name: str
    # For a warning: a card in the hand, and what the table adds up to after any play of it.
    card: Card | None = None
    total: int = 0

    def text(self, selection: Selection) -> str:
        if self.card is None:
            return for_deck(_(TEXTS[self.name]))
        text = _(TEXTS[self.name])
        if not (selection.move and selection.move.card == self.card):
            text = _("Playing {own} leaves {total}: {card} would sweep.")
        own, card = _any_card_of(value_of(self.card)), _any_card_of(FIFTEEN - self.total)
        return for_deck(text.format(own=own, total=self.total, card=card))


def _warnings(view: View, moves: list[Move]) -> dict[Move, Tip]:
    """The plays that the next player might answer with a sweep. None, unless some other play is safe."""
    totals = {move: total_of(view.table ^ (move.taken or 1 << move.card)) for move in moves}
    risky = {move: total for move, total in totals.items() if view.unseen & all_of_value(FIFTEEN - total)}
    if len(risky) == len(moves):
        return {}
    return {move: Tip("leaves", move.card, total) for move, total in risky.items()}


def _has_choice_of_coins(captures: list[Move]) -> bool:
    with_coins = {move.card for move in captures if move.taken & COINS}
    return any(move.card in with_coins for move in captures if not move.taken & COINS)


def tips_for(view: View, selection: Selection, *, is_quick: bool = False) -> Iterator[Tip]:
    """On the seat's turn, the most pressing first."""
    moves = list(view.legal_moves())
    warnings, captures = _warnings(view, moves), [move for move in moves if move.taken]
    if selection.move in warnings:
        yield warnings[selection.move]
    if any(is_sweep(move, view.table) for move in captures):
        yield Tip("sweep")
    if any(holds(1 << move.card | move.taken, SEVEN_OF_COINS) for move in captures):
        yield Tip("seven-of-coins")
    # The table itself says so when the last hand is dealt.
    if not view.stock_size and view.table and view.hand.bit_count() < HAND_SIZE:
        yield Tip("last-capture")
    if not captures:
        yield Tip("no-capture")
    if _has_choice_of_coins(captures):
        yield Tip("coins")
    # In quick play a tap is the play, so a warning must come before it.
    if is_quick and warnings:
        yield next(iter(warnings.values()))
