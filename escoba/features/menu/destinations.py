"""A place that the menu leads to, and the two ways to draw one: a tile and an icon."""

from typing import NamedTuple

from escoba.ui.actions import Action
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import control


class Note(NamedTuple):
    text: str
    is_urgent: bool = False  # somebody is waiting for this player


class Destination(NamedTuple):
    picture: str  # a drawing in panel.css; for an icon, one in ui/styles/icons.css
    title: str
    action: Action
    detail: str = ""  # under a tile's title
    notes: tuple[Note, ...] = ()  # pinned on a tile's picture, where they take no room


def words(title: str, detail: str) -> Node:
    return h("span.words", h("b", title), " ", h("small", detail))


def tile(place: Destination) -> Node:
    notes = [part for note in place.notes for part in (" ", h("span", note.text, data_urgent=note.is_urgent))]
    picture = h("span.drawing", h("span.pinned", *notes), data_drawing=place.picture)
    parts = words(place.title, place.detail), picture
    return control("button.button.tile", place.action, *parts, key=place.picture)


def icon(place: Destination) -> Node:
    return icon_button(h("span", place.title), place.action, place.picture)
