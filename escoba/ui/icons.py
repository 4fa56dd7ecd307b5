"""Quiet buttons: a small picture over a label."""

from escoba.ui.actions import Action
from escoba.ui.nodes import Attribute, Node
from escoba.ui.widgets import control


def icon_button(label: str | Node, action: Action, icon: str = "", **more: Attribute) -> Node:
    """`icon` names a picture in styles/icons.css. By default it is the one named like the action."""
    return control(
        "button.icon-button", action, label, key=action.name, data_icon=icon or action.name, **more
    )
