"""What dialogs share: their frame, a question, and how a sharing went."""

from collections.abc import Sequence

from escoba._language import N_, _
from escoba.app.dialog import Dialog
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

_SHARE_OUTCOMES = {
    "shared": N_("Shared."),
    "copied": N_("Copied. Paste it into a message."),
    "failed": N_("This browser did not let the game copy it. Select the text above, and copy that."),
}


def frame(title: str, body: Sequence[Node | None], *actions: Node) -> list[Node]:
    return [
        h("h2", title, id="dialog-title"),
        h("div.dialog-body", *body, key=title, tabindex=0, role="group", aria_label=title),
        h(
            "div.actions",
            *(actions or [button(_("Close"), "close", look="primary", data_first=True)]),
            key=title,
        ),
    ]


def question(dialog: Dialog, title: str, text: str, answer: str) -> list[Node]:
    cancel = button(_("Cancel"), "close", data_first=True)
    return frame(title, [h("p", text)], cancel, button(answer, dialog.name, dialog.subject, look="primary"))


def share_outcome(outcome: str) -> Node | None:
    if not outcome:
        return None
    return h("p.outcome", _(_SHARE_OUTCOMES[outcome]), role="status", data_error=outcome == "failed")
