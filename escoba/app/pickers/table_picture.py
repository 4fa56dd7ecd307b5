"""The picture of a table with its chairs, and the screen that stands around it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from escoba._language import N_, _
from escoba.game.players import Players
from escoba.ui.actions import Action
from escoba.ui.describe import level_name
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import control

# In the order of play.
PLACES = {
    "near": N_("Nearest chair"),
    "right": N_("Chair on the right"),
    "far": N_("Chair opposite"),
    "left": N_("Chair on the left"),
}
# By the number of players.
USUAL_PLACES = {2: ("near", "far"), 3: ("near", "right", "left"), 4: tuple(PLACES)}


class Chair(NamedTuple):
    name: str
    face: str = ""  # a portrait's name
    notes: tuple[str, ...] = ()
    seat: int | None = None
    team: int | None = None  # from 1, in a match of pairs
    is_awaited: bool = False  # it has no face, but is meant for somebody
    action: Action | None = None
    field: Node | None = None  # takes the place of the name, which then labels the portrait's button

    @property
    def captions(self) -> list[str]:
        return [*self.notes, _("team {number}").format(number=self.team)] if self.team else [*self.notes]


def team_of(players: Players, seat: int) -> int | None:
    return players.side_of(seat) + 1 if players.has_partners else None


def seated(players: Players, seat: int, face: str) -> Chair:
    level = players.seats[seat].level
    return Chair(
        players.name(seat), face, (level_name(level),) if level else (), seat, team_of(players, seat)
    )


def placed(chairs: Sequence[Chair], nearest: int = 0) -> dict[str, Chair]:
    """A full table's chairs, given by seat, as the player in one of them sees them."""
    return dict(zip(USUAL_PLACES[len(chairs)], [*chairs[nearest:], *chairs[:nearest]], strict=True))


def _chair(place: str, chair: Chair) -> Node:
    figure = h("span.sitter", portrait(chair.face) if chair.face else h("span.no-face"))
    captions = (h("small", " ", text) for text in chair.captions)
    plate = h("span.plate", chair.field or h("b", chair.name, dir="auto"), *captions)
    where = h("span.unseen", f"{_(PLACES[place])}: ")
    if chair.action and chair.field:
        inside = h("div", control("button", chair.action, figure, aria_label=chair.name), plate)
    elif chair.action:
        inside = control("button", chair.action, where, figure, plate)
    else:
        inside = h("div", where, figure, plate)
    return h(
        "div.chair",
        inside,
        key=place,
        data_place=place,
        data_seat=chair.seat,
        data_team=chair.team,
        data_sitter="known" if chair.face else "awaited" if chair.is_awaited else "none",
    )


def table_picture(chairs: Mapping[str, Chair], *on_cloth: Node | None) -> Node:
    """`chairs` go by place."""
    around = (_chair(place, chairs[place]) for place in PLACES if place in chairs)
    table = h("div.chairs", *around, h("div.on-cloth", *on_cloth), role="group", aria_label=_("Seats"))
    return h("div.table-picture", table)


def seating_screen(
    kind: str,
    header: tuple[Node, str],
    picture: Node,
    beside: Sequence[Node | None],
    foot: Sequence[Node | None],
    **more: Attribute,
) -> Node:
    """`kind` is its class, and `header` its way back and its title. The picture takes the spare room."""
    back, title = header
    aside = h("div.beside-table", *beside) if any(beside) else None
    return h(
        f"main.sheet-screen.seating.{kind}",
        h("header", back, h("h1", title)),
        h("div.scroller", picture, aside, tabindex=0),
        h("footer", *foot) if any(foot) else None,
        **more,
    )
