"""Telling a player who is looking elsewhere that it is their turn in a room."""

from escoba._language import _
from escoba.app.rooms import show_turns
from escoba.app.screen import Context
from escoba.game.phrasing import listed
from escoba.storage.saved_room import SavedRoom
from escoba.storage.schema import PROFILE
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


def _is_notifying(context: Context) -> bool:
    return context.saves[PROFILE].get().notifies and context.device.notification_permission == "granted"


def _turn(saved: SavedRoom | None) -> object:
    """None unless it is this player's."""
    is_own = saved is not None and saved.turn == "" and not saved.is_leaving
    return (saved.match, len(saved.moves), saved.stage) if saved and is_own else None


class TurnAlert:
    def __init__(self, context: Context, saved: SavedRoom) -> None:
        self._context, self._route, self._turn = context, f"room/{saved.invitation.id}", _turn(saved)
        self._may_be_showing = self._turn is not None  # a notification

    def follow(self, saved: SavedRoom | None, *, is_seen: bool) -> None:
        context, before, self._turn = self._context, self._turn, _turn(saved)
        if self._turn != before:
            show_turns(context)
        if self._may_be_showing and (is_seen or self._turn is None):
            self._may_be_showing = False
            context.device.withdraw_notification(self._route)
        if saved and self._turn not in (None, before) and not is_seen and _is_notifying(context):
            self._may_be_showing = True
            text = _("With {names}").format(names=listed(saved.friends))
            context.device.notify(self._route, _("Your turn"), text)


def notifications(context: Context) -> Node | None:
    """The way to ask for them, where the browser has them."""
    permission = context.device.notification_permission
    if not permission:
        return None
    if permission == "denied":
        return h("small", _("To be notified of your turn, allow notifications for this site."))
    label = _("Stop notifying me") if _is_notifying(context) else _("Notify me of my turn")
    return button(label, on(notify, context))


def notify(context: Context) -> None:
    wants = not _is_notifying(context)
    context.saves[PROFILE].update(lambda profile: profile._replace(notifies=wants))
    if wants:
        context.device.ask_to_notify(context.refresh)
