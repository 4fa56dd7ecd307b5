"""What an invitation opens: the host's table, with a chair for this player."""

from escoba._language import _
from escoba.app.pickers.table_picture import Chair, placed, table_picture
from escoba.app.screen import Context, Screen, date_now
from escoba.features.friends.fields import NameField
from escoba.features.friends.parts import folded_rules, sheet, terms_text
from escoba.features.friends.privacy import Exposure, privacy_line
from escoba.features.friends.room_screen import OpeningScreen
from escoba.online.room.invitation import Invitation
from escoba.storage.saved_room import SavedRoom
from escoba.storage.schema import ROOMS
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button


class InvitationScreen(Screen):
    parents = ("", "friends")
    is_form = True

    def __init__(self, context: Context, route: str, invitation: Invitation, parcels: list[bytes]) -> None:
        super().__init__(context)
        self.route, self.invitation, self._parcels = route, invitation, parcels
        self._name = NameField(context)

    def accept(self) -> None:
        context, invitation = self.context, self.invitation
        if name := self._name.keep():
            # Another tab may have sat down meanwhile.
            room = context.saves[ROOMS].find(invitation.id) or SavedRoom(
                invitation, context.device.seed(), name, date_now(context), by_link=not invitation.relays
            )
            context.show(
                OpeningScreen(context, self.route, lambda _nostr: room, self._parcels, fallback=self)
            )

    def view(self) -> Node:
        context, invitation = self.context, self.invitation
        # Only the room can tell the faces, and who else has come.
        others = [Chair(_("A friend"), is_awaited=True)] * (invitation.players - 2)
        chairs = [
            Chair(invitation.host_name, is_awaited=True),
            self._name.own_chair(on(self.accept)),
            *others,
        ]
        welcome = h("h2", _("{name} invites you").format(name=invitation.host_name))
        terms = h(
            "section.paper",
            h("p", terms_text(invitation.players, invitation.rules)),
            folded_rules(invitation.players, invitation.rules, is_offer=True),
        )
        return sheet(
            context,
            _("Play with friends"),
            table_picture(placed(chairs, 1), welcome),
            [terms],
            privacy_line(context, lambda: Exposure(invitation.relays, invitation.is_sealed)),
            main_button(_("Sit down"), on(self.accept)),
            name="invitation",
        )
