"""What a large screen has room for round the cards: the piles on the cloth, and the round's plays."""

from escoba._language import _
from escoba.engine.cards import DECK_SIZE, cards_in
from escoba.engine.moves import Move, Untold
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.cards import card_sum, small_card
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.report import made_sweep
from escoba.ui.table.standing import pile


@remembered(1)
def heaps(view: View, players: Players) -> Node:
    def heap(side: int) -> Node:
        count = view.piles[side].bit_count()
        return h("div.heap", pile(view, side), h("p", players.side_name(side)), style=f"--cards: {count}")

    return h("div.heaps", *map(heap, players.sides), data_sides=len(players.sides))


@remembered(DECK_SIZE)
def _play(name: str, move: Move, *, has_swept: bool, is_own: bool) -> Node:
    """A card that was only left stands alone."""
    played = card_sum((move.card, *cards_in(move.taken))) if move.taken else small_card(move.card, "chip")
    sweep = h("em", " ¡Escoba!") if has_swept else None
    return h("li", h("span", h("b", name), sweep, " "), played, data_own=is_own)


@remembered(1)
def plays_so_far(view: View, players: Players) -> Node:
    def row(number: int, move: Move) -> Node:
        seat = view.seat_of_play(number)
        has_swept, is_own = made_sweep(view, seat, move), view.side_of(seat) == players.sides[0]
        return _play(players.name(seat), move, has_swept=has_swept, is_own=is_own)

    title = _("Plays of this round")
    rows = [row(number, move) for number, move in enumerate(view.moves) if not isinstance(move, Untold)]
    return h(
        "section.round-plays",
        h("h2", title),
        h(
            "div",
            h("ol", *rows) if rows else h("p", _("None yet")),
            tabindex=0,
            role="group",
            aria_label=title,
        ),
    )
