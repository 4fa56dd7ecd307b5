"""What a tab shows and reads out."""

import re
from decimal import Decimal

_SPOKEN_ATTRIBUTES = ("aria-label", "placeholder", "title", "alt")


def _texts(node, *, opens_details=True):
    if node.attributes.get("class") == "more" and not opens_details:
        return
    yield from filter(None, [node.text, *map(node.attributes.get, _SPOKEN_ATTRIBUTES)])
    for child in node.children:
        yield from _texts(child, opens_details=opens_details)


def on_show(tab, *, opens_details=True):
    """Every text of the screen, its dialog and its notice."""
    drawing = tab.session.draw()
    nodes = (*drawing.page, *drawing.dialog)
    return {text for node in nodes for text in _texts(node, opens_details=opens_details)}


def text_of(node):
    return node.text + "".join(map(text_of, node.children))


def nodes_in(nodes):
    for node in nodes:
        yield node
        yield from nodes_in(node.children)


def amounts(text):
    found = re.findall(r"[+-]?\d+(?:\.\d)?", text.replace("\N{MINUS SIGN}", "-"))
    return [Decimal(amount) for amount in found]


def amounts_by_row(tab):
    """The numbers in each row of the screen's tables."""
    rows = (node.children for node in nodes_in(tab.session.draw().page) if node.identity[0] == "tr")
    return [amounts(" ".join(map(text_of, cells))) for cells in rows]


def ways_on(notice):
    """Each of its buttons, as its label and its action's name."""
    return tuple((label, action.name) for label, action in notice.offers)


def parts_of(nodes, name):
    """The nodes within these that have that tag or class."""
    return [node for node in nodes_in(nodes) if name in (node.identity[0], *(node.identity[2] or "").split())]
