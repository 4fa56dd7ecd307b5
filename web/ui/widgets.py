"""Buttons and choices that several screens share."""

from escoba.app.notices import Notice
from escoba.app.settings import CHOICES, Settings
from ui.nodes import Attribute, Node, h

_CHOICE_TITLES = {"rules": "Rules", "level": "Computer", "pace": "Pace"}


def button(
    label: str | Node, action: str, value: str | None = None, *, look: str = "", **more: Attribute
) -> Node:
    return h(
        "button.button",
        label,
        type="button",
        key=action,
        data_action=action,
        data_value=value,
        data_look=look or None,
        **more,
    )


def choice(name: str, settings: Settings) -> Node:
    title = _CHOICE_TITLES[name]
    options = (
        button(value.capitalize(), name, value, aria_pressed=str(value == getattr(settings, name)).lower())
        for value in CHOICES[name]
    )
    return h("div.choice", h("span", title, aria_hidden="true"), *options, role="group", aria_label=title)


def notice_bar(notice: Notice) -> Node:
    ways_on = (button(label, action, look="primary") for label, action in notice.ways_on)
    actions = h("div.actions", *ways_on, button("Close", "dismiss"))
    return h(
        "div.notice", h("p", notice.text), actions, role="alert", key=notice.name, data_notice=notice.name
    )
