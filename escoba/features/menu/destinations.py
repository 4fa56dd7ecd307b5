"""A place that the menu leads to, and the three ways to draw one: a tile, a row and an icon."""

from typing import NamedTuple

from escoba.ui.actions import Action
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import control


class Note(NamedTuple):
    text: str
    is_urgent: bool = False  # somebody is waiting for this player


class Destination(NamedTuple):
    picture: str  # a drawing in panel.css; for an icon, one in ui/styles/icons.css
    title: str
    action: Action
    detail: str = ""  # under the title. An icon shows it in the title's place, so it must be part of that
    notes: tuple[Note, ...] = ()  # pinned on a tile's picture, where they take no room
    mark: str = ""  # on a row: "advised", "waiting" or "done"
    face: str = ""  # a portrait, in place of a row's drawing


def _words(place: Destination) -> Node:
    detail = (" ", h("small", place.detail)) if place.detail else ()
    return h("span.words", h("b", place.title), *detail)


def tile(place: Destination) -> Node:
    notes = [part for note in place.notes for part in (" ", h("span", note.text, data_urgent=note.is_urgent))]
    picture = h("span.drawing", h("span.pinned", *notes), data_drawing=place.picture)
    return control("button.button.tile", place.action, _words(place), picture, key=place.picture)


def row(place: Destination) -> Node:
    picture = portrait(place.face) if place.face else h("span.drawing", data_drawing=place.picture)
    parts = (picture, _words(place))
    return control("button.button.way", place.action, *parts, key=place.picture, data_mark=place.mark or None)


def icon(place: Destination) -> Node:
    name = place.title if place.detail else None
    return icon_button(h("span", place.detail or place.title), place.action, place.picture, aria_label=name)
