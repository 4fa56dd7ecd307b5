"""A room's links: sending its invitation or a turn, and taking in the reply."""

import re
from collections.abc import Callable
from functools import lru_cache

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.app.sending import Sender
from escoba.features.friends.fields import CodeEntry
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.parts import complaint
from escoba.online.shared.turn_links import is_link_due
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button


class _LinkSender(Sender):
    """A turn that has gone to a messenger is no longer unsent."""

    def __init__(self, opened: OpenRoom, on_failure: Callable[[], None]) -> None:
        super().__init__(opened.context.device, on_failure)
        self._opened = opened

    def _note(self, text: str, outcome: str) -> None:
        super()._note(text, outcome)
        if outcome in ("shared", "copied"):
            self._opened.note_link_sent(text)


class RoomLinks:
    def __init__(self, opened: OpenRoom) -> None:
        self._context, self.opened = opened.context, opened
        self.sender = _LinkSender(opened, self._offer_to_copy_by_hand)
        self.entry = CodeEntry(opened.context, opened)

    @property
    def outcome(self) -> str:
        """How sending the room's present link went, if it has been tried."""
        return self.sender.outcome if self.sender.outcome and self.sender.text == self.opened.link else ""

    def send_link(self) -> Action:
        return on(self.sender.send, self.opened.link)

    def reply(self) -> None:
        self._context.show(ReplyDialog(self._context, self))

    def invite(self) -> None:
        self._context.show(InviteDialog(self._context, self))

    def sending_view(self, label: str) -> list[Node | None]:
        sender, link = self.sender, self.opened.link
        code = link.rpartition("/")[2]
        buttons = h(
            "div.actions",
            main_button(label, on(sender.send, link)),
            button(_("Copy code"), on(sender.copy, code)),
        )
        if sender.text not in (link, code):
            return [buttons]
        return [buttons, h("code", sender.text) if sender.outcome == "failed" else None, sender.view()]

    def _offer_to_copy_by_hand(self) -> None:
        # Neither the table nor the lobby has room for the text.
        context, opened = self._context, self.opened
        if context.has_dialog or not opened.is_shown:
            return
        if opened.table or opened.carrier.is_by_link:
            self.reply()
        else:
            self.invite()


@lru_cache(1)
def _qr_code(encode: Callable[[str], list[str]], text: str) -> Node:
    rows = encode(text)
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return h("svg.qr", h("path", d="".join(runs)), viewBox=f"0 0 {len(rows)} {len(rows)}", aria_hidden="true")


class InviteDialog(Dialog):
    """The other ways to pass an invitation on: a QR code, and the code as text."""

    def __init__(self, context: Context, links: RoomLinks) -> None:
        super().__init__(context)
        self._links = links

    @property
    def is_stale(self) -> bool:
        return None not in self._links.opened.room.places

    def view(self) -> list[Node]:
        opened, sender = self._links.opened, self._links.sender
        code = opened.room.invitation.code().text
        invite = h(
            "div.invite",
            _qr_code(opened.nostr.qr_code, opened.link),
            h("p", _("A friend beside you can point their phone's camera at this.")),
            h("code", sender.text) if sender.outcome == "failed" else h("code.room-code", code),
            sender.view()
            or h("small", _("A friend who has installed the game can paste this code in Play with friends.")),
        )
        copy = button(_("Copy code"), on(sender.copy, code))
        return self.frame(_("Invite friends"), [invite], copy, main_button(_("Close"), on(self.close)))


class ReplyDialog(Dialog):
    def __init__(self, context: Context, links: RoomLinks) -> None:
        super().__init__(context)
        self._links = links

    def view(self) -> list[Node]:
        entry = [*self._links.entry.entry_view(_("Your friend's reply")), complaint(self.context)]
        links, again = self._links, list[Node | None]()
        if links.opened.table:
            again = [h("h3", _("Your last turn")), *links.sending_view(_("Send your turn"))]
        elif is_link_due(links.opened.participant):
            again = links.sending_view(_("Send the link"))
        return self.frame(_("Play by link"), [*entry, *again], button(_("Close"), on(self.close)))
