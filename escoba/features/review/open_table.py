"""A position with every hand face up, and the cards of the next play marked."""

from escoba._language import _
from escoba.engine.cards import Card, CardSet, cards_in, holds, value_of
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.game.players import Players
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h
from escoba.ui.table.report import table_order


def _cards(title: str, cards: list[Card], marked: CardSet, *, is_active: bool = False) -> Node:
    faces = (h("span.spot", small_card(card), data_marked=holds(marked, card)) for card in cards)
    return h(
        "div.open-row",
        h("b", title),
        h("div.card-row", *faces),
        role="group",
        aria_label=title,
        aria_current="true" if is_active else None,
    )


def open_table(match: Match, move: Move, players: Players, first_seat: int) -> Node:
    marked, count = 1 << move.card | move.taken, match.players
    hands = (
        _cards(
            players.name(seat),
            sorted(cards_in(match.round.hands[seat]), key=value_of),
            marked,
            is_active=seat == match.to_play,
        )
        for seat in ((first_seat + step) % count for step in range(count))
    )
    table = _cards(_("Table"), table_order(match.view(first_seat)), marked)
    return h("section.open-table", h("div.open-hands", *hands, data_players=count), table)
