"""What has just happened at the table, worked out from the view so that it survives Undo and a reload."""

from typing import NamedTuple

from escoba._language import _, ngettext
from escoba.engine.cards import Card, cards_in, holds
from escoba.engine.moves import Move, Untold
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.words import the_card


class Report(NamedTuple):
    text: str
    addends: tuple[Card, ...] = ()  # drawn as a sum, the played card first


def table_order(view: View) -> list[Card]:
    """The table's cards in order of arrival, so that they keep their places."""
    arrivals = (*view.opening, *(move.card for move in view.moves))
    return [card for card in arrivals if holds(view.table, card)]


def last_play(view: View, seat: int) -> Move | None:
    ago = (view.dealer + len(view.moves) - seat) % view.players
    move = view.moves[-1 - ago] if ago < len(view.moves) else None
    return None if isinstance(move, Untold) else move


def made_sweep(view: View, seat: int, move: Move) -> bool:
    return move.card in view.sweep_cards[view.side_of(seat)]


def report(view: View, players: Players) -> Report:
    if view.moves and isinstance(view.moves[-1], Untold):
        return Report(_("The position that was set up."))
    if view.moves:
        move, seat = view.moves[-1], view.seat_of_play(len(view.moves) - 1)
        if not move.taken:
            card = the_card(move.card)
            return Report(players.says([seat], _("You left {card}."), _("{name} left {card}."), card=card))
        if made_sweep(view, seat, move):
            text = players.says([seat], _("You swept the table"), _("{name} swept the table"))
        else:
            text = players.says([seat], _("You captured"), _("{name} captured"))
        return Report(text, (move.card, *cards_in(move.taken)))
    if sweeps := len(view.sweep_cards[view.side_of(view.dealer)]):
        text = ngettext("An opening sweep for {who}", "Two opening sweeps for {who}", sweeps)
        return Report(text.format(who=players.recipient(view.dealer)), view.opening)
    dealt = players.says([view.dealer], _("You dealt."), _("{who} dealt."))
    leads = players.says([view.seat_of_play(0)], _("You lead."), _("{who} leads."))
    return Report(f"{dealt} {leads}")
