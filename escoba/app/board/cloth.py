"""The board's position. It is a table like a match's, so its cards have the same sizes."""

from collections.abc import Callable, Sequence

from escoba.engine.cards import Card, CardSet, cards_in, value_of
from escoba.engine.match import Match
from escoba.game.players import Players
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.table.play_area import spread

Draw = Callable[[Card], Node]


def _held(hand: CardSet, draw: Draw) -> list[Node]:
    return [draw(card) for card in sorted(cards_in(hand), key=value_of)]


def other_hands(match: Match, players: Players, own_seat: int, draw: Draw) -> Node:
    def hand(seat: int) -> Node:
        name, is_to_play = players.name(seat), "true" if seat == match.to_play else None
        cards = h("div", *_held(match.round.hands[seat], draw))
        return h("div", h("b", name), cards, key=seat, role="group", aria_label=name, aria_current=is_to_play)

    return h(
        "div.other-hands", *(hand((own_seat - step) % match.players) for step in range(1, match.players))
    )


def cloth(top: Node, table: Sequence[Card], hand: CardSet, whose: str, draw: Draw, **more: Attribute) -> Node:
    return h(
        "div.game.position",
        top,
        h("div.cloth"),
        h("div.felt", spread([*map(draw, table)])),
        h("div.hand", *_held(hand, draw), data_zone="hand", role="group", aria_label=whose),
        data_swipes=True,
        **more,
    )
