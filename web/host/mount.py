"""The patching of the DOM to match a tree of nodes."""

import json
from collections.abc import Iterable
from typing import Any

from escoba.ui.nodes import Node, from_shape
from host.browser import shell


class _Mounted:
    """A node's place in the page. Its children are looked up only once something among them changes."""

    __slots__ = ("children", "element", "node")

    def __init__(self, node: Node, element: Any) -> None:
        self.node, self.element = node, element
        self.children: list[_Mounted] | None = None

    def become(self, new: Node) -> None:
        old, element = self.node, self.element
        if old is new or old.shape == new.shape:
            return
        if old.text != new.text:
            element.data = new.text
        if old.attributes != new.attributes:
            for name in old.attributes.keys() - new.attributes.keys():
                element.removeAttribute(name)
            for name, value in new.attributes.items() - old.attributes.items():
                element.setAttribute(name, value)
        if [node.shape for node in old.children] != [node.shape for node in new.children]:
            self.children = _patched(element, self.children or _found(element, old.children), new.children)
        self.node = new


def _found(parent: Any, nodes: list[Node]) -> list[_Mounted]:
    return [_Mounted(node, element) for node, element in zip(nodes, parent.childNodes, strict=False)]


def _identities(nodes: Iterable[Node]) -> list[object]:
    seen: dict[object, int] = {}
    identities: list[object] = []
    for node in nodes:
        count = seen[node.identity] = seen.get(node.identity, 0) + 1
        identities.append((node.identity, count))
    return identities


def _patched(parent: Any, children: list[_Mounted], nodes: list[Node]) -> list[_Mounted]:
    """Makes the parent's children match the nodes."""
    old = dict(zip(_identities(child.node for child in children), children, strict=True))
    new = dict(zip(_identities(nodes), nodes, strict=True))
    for identity in old.keys() - new.keys():
        old.pop(identity).element.remove()
    reordered = list(old) != [identity for identity in new if identity in old]
    placed: list[_Mounted] = []
    for identity, node in reversed(new.items()):
        child = old.get(identity) or _Mounted(node, shell.createElement(json.dumps(node.shape)))
        child.become(node)
        if reordered or identity not in old:
            parent.insertBefore(child.element, placed[-1].element if placed else None)
        placed.append(child)
    return placed[::-1]


class Mount:
    """An element whose children are drawn from nodes."""

    def __init__(self, element: Any, painted: str = "") -> None:
        """`painted` holds the shapes that the shell put there. They stay, with any touch that is on them."""
        self.element = element
        self._children = _found(element, [from_shape(shape) for shape in json.loads(painted or "[]")])
        if not self._children:
            element.replaceChildren()

    def draw(self, nodes: Iterable[Node | None]) -> None:
        self._children = _patched(self.element, self._children, [node for node in nodes if node])
