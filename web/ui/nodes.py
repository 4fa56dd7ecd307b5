"""Screens as trees of nodes, and the patching of the DOM to match one.

Text only ever becomes a text node or an attribute's value, so nothing here can turn it into markup.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from pyscript import document

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_TEXT = "#text"

Attribute: TypeAlias = str | int | bool | None


class Node:
    __slots__ = ("attributes", "children", "element", "identity", "tag", "text")

    def __init__(self, tag: str, attributes: dict[str, str], children: list["Node"], text: str = "") -> None:
        self.tag = tag
        self.attributes = attributes
        self.children = children
        self.text = text
        # Siblings that agree in this are the same element, which keeps its focus and scroll position.
        self.identity = (tag, attributes.pop("key", None), attributes.get("class"))
        self.element: Any = None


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


def _create(node: Node) -> Any:
    if node.tag == _TEXT:
        node.element = document.createTextNode(node.text)
        return node.element
    is_svg = node.tag in ("svg", "use", "polyline")
    element = (
        document.createElementNS(_SVG_NAMESPACE, node.tag) if is_svg else document.createElement(node.tag)
    )
    for name, value in node.attributes.items():
        element.setAttribute(name, value)
    for child in node.children:
        element.appendChild(_create(child))
    node.element = element
    return element


def _update(old: Node, new: Node) -> None:
    element = new.element = old.element
    if old.text != new.text:
        element.data = new.text
    if old.attributes != new.attributes:
        for name in old.attributes.keys() - new.attributes.keys():
            element.removeAttribute(name)
        for name, value in new.attributes.items() - old.attributes.items():
            element.setAttribute(name, value)
    if old.children or new.children:
        _patch(element, old.children, new.children)


def _by_identity(nodes: list[Node]) -> dict[object, Node]:
    seen: dict[object, int] = {}
    found: dict[object, Node] = {}
    for node in nodes:
        count = seen[node.identity] = seen.get(node.identity, 0) + 1
        found[node.identity, count] = node
    return found


def _patch(parent: Any, old_nodes: list[Node], new_nodes: list[Node]) -> None:
    if [node.identity for node in old_nodes] == [node.identity for node in new_nodes]:
        for old_node, new_node in zip(old_nodes, new_nodes, strict=True):
            _update(old_node, new_node)
        return
    old, new = _by_identity(old_nodes), _by_identity(new_nodes)
    for identity in old.keys() - new.keys():
        old.pop(identity).element.remove()
    reordered = list(old) != [identity for identity in new if identity in old]
    following = None
    for identity, node in reversed(new.items()):
        if identity in old:
            _update(old[identity], node)
        else:
            _create(node)
        if reordered or identity not in old:
            if following is None:
                parent.appendChild(node.element)
            else:
                parent.insertBefore(node.element, following)
        following = node.element


class Mount:
    """An element whose children are drawn from nodes."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._nodes: list[Node] = []
        element.replaceChildren()

    def draw(self, nodes: Iterable[Node | None]) -> None:
        new = [node for node in nodes if node]
        _patch(self.element, self._nodes, new)
        self._nodes = new
