"""What stands on a name plate: the name, whether a friend is connected, and who deals."""

from typing import TypeAlias

from escoba._language import _, pgettext
from escoba.game.phrasing import team_text
from escoba.game.players import Players
from escoba.ui.nodes import Node, h

Presence: TypeAlias = tuple[tuple[int, bool], ...]  # friends' seats, and whether each is connected


def presence_mark(is_connected: bool | None) -> Node | None:
    if is_connected is None:
        return None
    label = _("Connected") if is_connected else _("Not connected")
    return h("span.presence", role="img", aria_label=label, title=label, data_connected=is_connected)


def name_plate(players: Players, seats: list[int], is_connected: bool | None, *, deals: bool = False) -> Node:
    """A namesake's number stands apart, so that it stays when a narrow seat cuts the name short."""
    name, number = team_text([players.name(seat) for seat in seats]), ""
    if players.has_namesake(seats[-1]):
        name, number = name.rsplit(" ", 1)
    return h(
        "div.seat-name",
        h("span", presence_mark(is_connected), name),
        h("span.namesake", f" {number}") if number else None,
        dealer_mark(is_you=all(map(players.is_you, seats))) if deals else None,
    )


def dealer_mark(*, is_you: bool = False) -> Node:
    return h("span.dealer", pgettext("you", "Dealer") if is_you else _("Dealer"))
