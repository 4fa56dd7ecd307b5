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


class Entry(NamedTuple):
    picture: str  # a drawing in panel.css; for an icon, one in ui/styles/icons.css
    title: str
    action: Action
    detail: str = ""  # under the title. An icon shows it in the title's place, so it must be part of that
    notes: tuple[Note, ...] = ()  # pinned on a tile's picture, where they take no room
    mark: str = ""  # on a row: "advised", "waiting" or "done"
    face: str = ""  # a portrait, in place of a row's drawing


def _words(entry: Entry) -> Node:
    detail = (" ", h("small", entry.detail)) if entry.detail else ()
    return h("span.words", h("b", entry.title), *detail)


def tile(entry: Entry) -> Node:
    notes = [part for note in entry.notes for part in (" ", h("span", note.text, data_urgent=note.is_urgent))]
    picture = h("span.drawing", h("span.pinned", *notes), data_drawing=entry.picture)
    return control("button.button.tile", entry.action, _words(entry), picture, key=entry.picture)


def row(entry: Entry) -> Node:
    picture = portrait(entry.face) if entry.face else h("span.drawing", data_drawing=entry.picture)
    parts = (picture, _words(entry))
    return control("button.button.way", entry.action, *parts, key=entry.picture, data_mark=entry.mark or None)


def icon(entry: Entry) -> Node:
    name = entry.title if entry.detail else None
    return icon_button(h("span", entry.detail or entry.title), entry.action, entry.picture, aria_label=name)
