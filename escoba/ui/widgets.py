"""Controls: buttons, text fields, rows of choices and the Details link."""

from collections.abc import Callable, Container, Mapping
from typing import TypeVar

from escoba._language import _
from escoba.ui.actions import Action
from escoba.ui.nodes import Attribute, Node, h


def control(selector: str, action: Action, *children: Node | str | None, **more: Attribute) -> Node:
    node = h(
        selector, *children, type="button", data_action=action.name, data_value=action.value or None, **more
    )
    node.action = action
    return node


def button(label: str | Node, action: Action, *, look: str = "", **more: Attribute) -> Node:
    return control("button.button", action, label, key=action.name, data_look=look or None, **more)


def main_button(label: str | Node, action: Action) -> Node:
    """The way on. It stands out, and takes the focus."""
    return button(label, action, look="primary", data_first=True)


def explained(label: str, line: str) -> Node:
    """A button's label, over a line that says more."""
    return h("span", h("b", label), " ", h("small", line))


def details(*contents: Node | None, label: str = "") -> Node:
    """What only the curious need: relays, fingerprints and other jargon. A redraw leaves it open."""
    return h("details.more", h("summary", label or _("Details")), h("div", *contents))


def text_field(text: str, typing: Action, **more: Attribute) -> Node:
    node = h(
        "input",
        type="text",
        value=text,
        autocomplete="off",
        data_input=typing.name,
        data_field=typing.value,
        **more,
    )
    node.action = typing
    return node


def name_field(name: str, typing: Action, **more: Attribute) -> Node:
    """Its action cuts the text with `cut_name`, and the page follows. `maxlength` would cut inside a flag."""
    return text_field(name, typing, data_cut=True, **more)


_Value = TypeVar("_Value")


def choice(
    title: str,
    choose: Callable[[_Value], Action],
    labels: Mapping[_Value, str | Node],
    chosen: Container[_Value],
    look: str = "",
) -> Node:
    """A row of buttons that stay pressed. `labels` go by value."""
    options = (
        button(label, choose(value), aria_pressed=str(value in chosen).lower())
        for value, label in labels.items()
    )
    name = h("span", title, aria_hidden="true")
    return h("div.choice", name, *options, role="group", aria_label=title, data_look=look or None)


def translated(labels: Mapping[str, str]) -> dict[str, str]:
    return {value: _(label) for value, label in labels.items()}
