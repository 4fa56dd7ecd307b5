"""Nodes as HTML, for what is read before Python starts, or without it."""

from html import escape

from escoba.ui.nodes import Node

_WITHOUT_AN_END = ("br", "hr", "img", "input", "link", "meta")


def markup(*nodes: Node) -> str:
    """Every text and attribute is escaped."""
    return "".join(map(_element, nodes))


def _element(node: Node) -> str:
    if node.text:
        return escape(node.text, quote=False)
    tag = node.identity[0]
    opening = tag + "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    return f"<{opening}>" if tag in _WITHOUT_AN_END else f"<{opening}>{markup(*node.children)}</{tag}>"
