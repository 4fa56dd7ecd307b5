"""Buttons and choices that several screens share."""

from collections.abc import Container, Mapping

from escoba._language import N_, _
from escoba.app.notices import Notice
from escoba.storage.match_options import MatchOptions
from escoba.ui.nodes import Attribute, Node, h

_AID_TITLES = {"unseen": N_("Unseen cards"), "suggest": N_("Suggested play")}
_PACE_TITLES = {"slow": N_("Slow"), "normal": N_("Normal"), "quick": N_("Quick")}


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


def choice(
    title: str, action: str, labels: Mapping[str, str], chosen: Container[str], look: str = ""
) -> Node:
    """A row of buttons that stay pressed. `labels` go by value."""
    options = (
        button(label, action, value, aria_pressed=str(value in chosen).lower())
        for value, label in labels.items()
    )
    name = h("span", title, aria_hidden="true")
    return h("div.choice", name, *options, role="group", aria_label=title, data_look=look or None)


def translated(labels: Mapping[str, str]) -> dict[str, str]:
    return {value: _(label) for value, label in labels.items()}


def pace_choice(options: MatchOptions) -> Node:
    return choice(_("Speed"), "pace", translated(_PACE_TITLES), [options.pace])


def aids_choice(options: MatchOptions) -> list[Node]:
    note = _("Asking for a suggestion makes a match count as practice, as do Undo and Restart.")
    return [choice(_("Aids"), "aid", translated(_AID_TITLES), options.aids, "switches"), h("small", note)]


def notice_bar(notice: Notice) -> Node:
    ways_on = (button(label, action, look="primary") for label, action in notice.ways_on)
    actions = h("div.actions", *ways_on, button(_("Close"), "dismiss"))
    return h(
        "div.notice",
        h("p", notice.text),
        actions,
        role="alert",
        key=notice.name,
        data_notice=notice.name,
    )
