"""Handing a text to the device's share sheet or clipboard, and saying how that went."""

from collections.abc import Callable, Sequence

from escoba._language import N_, _
from escoba.app.device import Device
from escoba.app.screen import Context, Dialog
from escoba.engine.fields import Json
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.widgets import button, main_button

_OUTCOMES = {
    "shared": N_("Shared."),
    "copied": N_("Copied. Paste it into a message."),
    "failed": N_("This browser did not let the game copy it. Select the text above, and copy that."),
}
_NO_PICTURE = Notice("trouble", N_("This browser could not make the picture. A screenshot will do as well."))


def share_picture(context: Context, name: str, contents: Json) -> None:
    def done(outcome: str) -> None:
        if outcome == "failed":
            context.complaint = _NO_PICTURE

    context.device.share_picture(name, contents, done)


class Sender:
    def __init__(self, device: Device, on_failure: Callable[[], None] = lambda: None) -> None:
        self._device, self._on_failure = device, on_failure
        self.text = self.outcome = ""  # of the last try

    def send(self, text: str) -> None:
        self._device.share(text, lambda outcome: self._note(text, outcome))

    def copy(self, text: str) -> None:
        self._device.copy(text, lambda outcome: self._note(text, outcome))

    def view(self) -> Node | None:
        if not self.outcome:
            return None
        return h("p.outcome", _(_OUTCOMES[self.outcome]), role="status", data_error=self.outcome == "failed")

    def _note(self, text: str, outcome: str) -> None:
        self.text, self.outcome = text, outcome
        if outcome == "failed":
            self._on_failure()


class SharingDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sender = Sender(context.device)

    def offer(self, title: str, body: Sequence[Node | None], text: str) -> list[Node]:
        send = main_button(_("Share or copy"), on(self.sender.send, text))
        return self.frame(title, [*body, self.sender.view()], button(_("Close"), on(self.close)), send)
