"""A step of the staircase, and the card about whoever stands on the chosen one."""

from collections.abc import Sequence

from escoba._language import _
from escoba.game.regulars import REGULARS, names_of
from escoba.ui.actions import Action
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import control


def step(
    levels: Sequence[str],
    choose: Action,
    badge: Node | None,
    words: Sequence[Node],
    *,
    is_next: bool,
    is_chosen: bool,
) -> Node:
    """`badge` hangs on the faces, and `words` go under the name."""
    faces = (portrait(REGULARS[level].portrait, "pleased" if is_chosen else "calm") for level in levels)
    pressed = control(
        "button.step",
        choose,
        h("span.riser", h("b", names_of(levels)), " ", *words),
        h("span.stand", *faces, badge),
        h("span.pennant", _("Up next")) if is_next else None,
        aria_pressed=str(is_chosen).lower(),
    )
    return h("li", pressed)


def rival_card(picture: Node, words: Sequence[Node | None], *actions: Node) -> Node:
    return h(
        "section.paper.rival-card",
        picture,
        h("div.rival-words", *words, aria_live="polite"),
        h("div.actions", *actions),
    )


def play_label(title: str, detail: str) -> Node:
    return h("span", title, " ", h("small", detail))
