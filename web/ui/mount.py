"""The patching of the DOM to match a tree of nodes."""

import json
from collections.abc import Iterable
from typing import Any

from ui.browser import shell
from ui.nodes import Node, from_shape


def _updated(old: Node, new: Node) -> Node:
    if old.shape == new.shape:
        return old
    element = new.element = old.element
    if old.text != new.text:
        element.data = new.text
    if old.attributes != new.attributes:
        for name in old.attributes.keys() - new.attributes.keys():
            element.removeAttribute(name)
        for name, value in new.attributes.items() - old.attributes.items():
            element.setAttribute(name, value)
    new.children = _patched(element, old.children, new.children)
    return new


def _by_identity(nodes: list[Node]) -> dict[object, Node]:
    seen: dict[object, int] = {}
    found: dict[object, Node] = {}
    for node in nodes:
        count = seen[node.identity] = seen.get(node.identity, 0) + 1
        found[node.identity, count] = node
    return found


def _patched(parent: Any, old_nodes: list[Node], new_nodes: list[Node]) -> list[Node]:
    """Makes the parent's children match the new nodes, and gives the nodes that now stand for them."""
    if [node.shape for node in old_nodes] == [node.shape for node in new_nodes]:
        return old_nodes
    if old_nodes and old_nodes[0].element is None:
        for node, element in zip(old_nodes, parent.childNodes, strict=False):
            node.element = element
    old, new = _by_identity(old_nodes), _by_identity(new_nodes)
    for identity in old.keys() - new.keys():
        old.pop(identity).element.remove()
    reordered = list(old) != [identity for identity in new if identity in old]
    nodes: list[Node] = []
    for identity, node in reversed(new.items()):
        if identity in old:
            node = _updated(old[identity], node)
        else:
            node.element = shell.createElement(json.dumps(node.shape))
        if reordered or identity not in old:
            parent.insertBefore(node.element, nodes[-1].element if nodes else None)
        nodes.append(node)
    return nodes[::-1]


class Mount:
    """An element whose children are drawn from nodes."""

    def __init__(self, element: Any, painted: str = "") -> None:
        """`painted` holds the shapes that the shell put there. They stay, with any touch that is on them."""
        self.element = element
        self._nodes = [from_shape(shape) for shape in json.loads(painted or "[]")]
        if not self._nodes:
            element.replaceChildren()

    def draw(self, nodes: Iterable[Node | None]) -> None:
        self._nodes = _patched(self.element, self._nodes, [node for node in nodes if node])
