"""The board's position. It is a table like a match's, so its cards have the same sizes."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.board.walk import Walk
from escoba.engine.cards import Card, CardSet, cards_in, holds, value_of
from escoba.engine.seats import HAND_SIZE
from escoba.game.players import Players
from escoba.ui.cards import card_button, play_chips
from escoba.ui.nodes import Node, h
from escoba.ui.table.frame import frame
from escoba.ui.table.play_area import spread
from escoba.ui.table.report import table_order


def held(hand: CardSet, draw: Callable[[Card], Node]) -> list[Node]:
    return [draw(card) for card in sorted(cards_in(hand), key=value_of)]


def cloth(top: Node, table: list[Node], hand: list[Node], whose: str, *, is_trying: bool) -> Node:
    # With its full width, a card that slides lands right under the finger, where a second tap only selects.
    gaps = [h("span.gap")] * (HAND_SIZE - len(hand))
    own = h("div.hand", *hand, *gaps, data_zone="hand", role="group", aria_label=whose)
    felt = h("div.cloth"), h("div.felt", spread(table))
    return frame("div.game.position", top, *felt, own, data_swipes=True, data_trying=is_trying)


def open_position(walk: Walk, players: Players, own_seat: int) -> Node:
    """With every hand face up, and the cards of the next play marked."""

    def draw(card: Card) -> Node:
        mark = "shown" if move and not picked and holds(move.taken | 1 << move.card, card) else None
        return card_button(card, selected=card in picked, playable=holds(playable, card), mark=mark)

    def other_hand(steps: int) -> Node:
        seat = (own_seat - steps) % view.players
        name, is_to_play = players.name(seat), "true" if seat == view.to_play else None
        cards = h("div", *held(hands[seat], draw))
        return h("div", h("b", name), cards, key=seat, role="group", aria_label=name, aria_current=is_to_play)

    view, move, picked = walk.view, walk.move, walk.selection.cards
    hands, playable = walk.match.round.hands, view.hand | view.table
    others = h("div.other-hands", *map(other_hand, range(1, view.players)))
    table, hand = [*map(draw, table_order(view))], held(hands[own_seat], draw)
    whose = players.says([own_seat], _("Your hand"), _("{name}'s hand"))
    return cloth(others, table, hand, whose, is_trying=bool(walk.behind))


def tried_line(walk: Walk, players: Players) -> Node | None:
    made = ((one.view.seat, walk.match.round.moves[len(one.view.moves)]) for one in walk.behind)
    plays = (h("li", h("b", players.name(seat), ": "), play_chips(move)) for seat, move in made)
    return h("ul.tried", h("li", _("Trying:")), *plays) if walk.behind else None
