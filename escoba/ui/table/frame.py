"""The grid that a table's parts lie in."""

from escoba.ui.nodes import Attribute, Node, h

_CROWD = 11


def frame(selector: str, *given: Node | None, **attributes: Attribute) -> Node:
    """It names its parts for the styles. Asked with `:has()`, each play would restyle the whole table."""
    parts = {part.attributes.get("class", "").partition(" ")[0]: part for part in given if part}
    cards = parts["felt"].children[0].children if "felt" in parts else []
    return h(selector, *given, data_parts=" ".join(parts), data_crowded=len(cards) >= _CROWD, **attributes)
