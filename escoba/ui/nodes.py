"""Screens as trees of nodes.

Text only ever becomes a text node or an attribute's value, so nothing here can turn it into markup.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, ParamSpec, TypeAlias

from escoba._language import language
from escoba.ui.actions import Action
from escoba.ui.words import deck_in_use

_TEXT = "#text"
_Given = ParamSpec("_Given")

Attribute: TypeAlias = str | int | bool | None


class Node:
    __slots__ = ("action", "attributes", "children", "identity", "shape", "text")

    def __init__(self, tag: str, attributes: dict[str, str], children: list["Node"], text: str = "") -> None:
        self.attributes = attributes
        self.children = children
        self.text = text
        self.action: Action | None = None
        # Siblings that agree in this are the same element, which keeps its focus and scroll position.
        self.identity = (tag, attributes.pop("key", None), attributes.get("class"))
        # The whole subtree as plain data, to compare and to build from.
        self.shape: object = text or (tag, attributes, [child.shape for child in children], self.identity)


def h(selector: str, *children: Node | str | None, **attributes: Attribute) -> Node:
    """`h("p.note", "Hello", aria_live="polite")`. None and False leave a child or an attribute out."""
    tag, *classes = selector.split(".")
    named = {
        name.replace("_", "-"): "" if value is True else str(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }
    if classes:
        named["class"] = " ".join(classes)
    nodes = [Node(_TEXT, {}, [], child) if isinstance(child, str) else child for child in children if child]
    return Node(tag, named, nodes)


def actions_in(nodes: Sequence[Node]) -> list[Action]:
    """Those of the controls that can be used, from the last drawn to the first."""
    found, ahead = [], list(nodes)
    while ahead:
        node = ahead.pop()
        if not node.action:
            ahead += node.children
        elif "disabled" not in node.attributes:
            found.append(node.action)
    return found


def remembered(size: int) -> Callable[[Callable[_Given, Node]], Callable[_Given, Node]]:
    """For a part that depends only on its arguments and the wording, and is drawn again with every tap."""

    def decorate(draw: Callable[_Given, Node]) -> Callable[_Given, Node]:
        cached: Any = lru_cache(size)(lambda _wording, *given, **named: draw(*given, **named))
        return lambda *given, **named: cached((language(), deck_in_use()), *given, **named)

    return decorate


def from_shape(shape: Any) -> Node:
    """The node whose shape was stored as JSON."""
    if isinstance(shape, str):
        return Node(_TEXT, {}, [], shape)
    tag, attributes, children, (_, key, _) = shape
    return Node(tag, attributes | {"key": key}, [from_shape(child) for child in children])
