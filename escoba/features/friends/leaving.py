"""Leaving a room for good, and giving up on news that has not gone out or a result that has not come."""

from escoba._language import _
from escoba.app.screen import Context, Question
from escoba.features.friends.open_room import OpenRoom
from escoba.storage.rooms import remove_room, save_room
from escoba.storage.schema import ROOMS
from escoba.ui.actions import on
from escoba.ui.nodes import Node


class LeaveQuestion(Question):
    is_stale = False  # another tab's match has no bearing on it

    def __init__(self, context: Context, room_id: str, opened: OpenRoom | None) -> None:
        super().__init__(context)
        self._room_id, self._opened = room_id, opened

    def view(self) -> list[Node]:
        saved = self.context.saves[ROOMS].find(self._room_id)
        texts = [
            _(
                "The room goes from your list. If a match is under way, you cannot come back to it."
                " Finished matches stay in History."
            )
        ]
        if saved and saved.way_out == "relay":
            texts.append(_("What you last did there has not been sent yet. The game will keep trying."))
        elif saved and saved.has_unsent:
            texts.append(_("You have not sent your last link. If you leave, your friend never gets it."))
        return self.ask(_("Leave this room?"), " ".join(texts), _("Leave"), on(self.confirm_leave))

    def confirm_leave(self) -> None:
        saves = self.context.saves
        if self._opened:
            self._opened.leave()
        elif (saved := saves[ROOMS].find(self._room_id)) and saved.invitation.relays:
            save_room(saves, saved._replace(is_leaving=True))
        else:
            remove_room(saves, self._room_id)
        self.context.go("friends")


class DiscardQuestion(Question):
    def __init__(self, context: Context, room_id: str) -> None:
        super().__init__(context)
        self._room_id = room_id

    @property
    def is_stale(self) -> bool:
        return self.context.saves[ROOMS].find(self._room_id) is None

    def view(self) -> list[Node]:
        saved = self.context.saves[ROOMS].find(self._room_id)
        if saved and not saved.has_unsent:
            text = _("The match will not go to History.")
            return self.ask(_("Stop waiting?"), text, _("Stop waiting"), on(self.confirm_discard))
        text = _(
            "Your friends will not hear what you last did, or that you have left. They may wait for you."
        )
        return self.ask(_("Stop sending?"), text, _("Stop sending"), on(self.confirm_discard))

    def confirm_discard(self) -> None:
        remove_room(self.context.saves, self._room_id)
        self.context.go("friends")


def leave(context: Context, room_id: str, opened: OpenRoom | None = None) -> None:
    context.show(LeaveQuestion(context, room_id, opened))


def discard(context: Context, room_id: str) -> None:
    context.show(DiscardQuestion(context, room_id))
