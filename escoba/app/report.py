"""What has just happened at the table, worked out from the view so that it survives Undo and a reload."""

from typing import NamedTuple

from escoba.app.game import PLAYER
from escoba.app.words import SEAT_NAMES, card_name, counted
from escoba.engine.cards import Card, cards_in, holds, value_of
from escoba.engine.view import View


class Report(NamedTuple):
    text: str
    addends: tuple[Card, ...] = ()  # drawn as a sum, the played card first


def table_order(view: View) -> list[Card]:
    """The table's cards in order of arrival, so that they keep their places."""
    arrivals = (*view.opening, *(move.card for move in view.moves))
    return [card for card in arrivals if holds(view.table, card)]


def report(view: View) -> Report:
    if view.moves:
        move, seat = view.moves[-1], (view.dealer + len(view.moves)) % view.players
        if not move.taken:
            return Report(f"{SEAT_NAMES[seat]} left the {card_name(move.card)}.")
        verb = "swept the table" if move.card in view.sweep_cards[seat] else "captured"
        return Report(f"{SEAT_NAMES[seat]} {verb}", (move.card, *cards_in(move.taken)))
    if sweeps := len(view.sweep_cards[view.dealer]):
        total = sum(map(value_of, view.opening))
        return Report(f"Opening {total}: {SEAT_NAMES[view.dealer]}, {counted(sweeps, 'sweep')}", view.opening)
    return Report(
        "You dealt. The computer leads." if view.dealer == PLAYER else "The computer dealt. You lead."
    )
