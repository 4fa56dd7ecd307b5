"""The header, the pictures and the way back that the screens of training have in common."""

from escoba._language import N_, Phrase, _, lazy
from escoba.app.screen import Context
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.notice import Notice
from escoba.ui.widgets import button, control

BACK_TO_TRAIN = ("", "train")
# By its picture, what each kind of position is called, and what sets it apart.
_KINDS = {
    "study": (N_("Last-hand studies"), N_("With both hands face up.")),
    "puzzle": (N_("One-play puzzles"), N_("With the other hand face down.")),
}


def back_header(context: Context, title: str) -> Node:
    return h("header", button(_("Back"), on(context.back)), h("h1", title))


def sketch(name: str) -> Node:
    return h("span.sketch", data_sketch=name)


def kind_words(kind: str) -> tuple[str, str]:
    title, about = _KINDS[kind]
    return _(title), _(about)


def path_button(
    picture: str, title: str, about: str, standing: str, action: Action, **more: Attribute
) -> Node:
    words = h("span", h("b", title), " ", h("small", about), " ", h("em", standing) if standing else None)
    return control("button.button.path", action, sketch(picture), words, key=picture, **more)


def refuse(context: Context, cause: str | Phrase) -> None:
    """Says why an address cannot be opened, on whichever screen opens in its place."""
    context.complaint = Notice("trouble", lazy("That cannot be opened: {cause}.", cause=cause))
