"""Play with friends, up to the room's door: a new room, and an invitation."""

from escoba._language import _
from escoba.app.pickers.options_editor import OptionsEditor
from escoba.app.pickers.rules_picker import RulesControls
from escoba.app.screen import Context, Screen, date_now
from escoba.engine.rules import Rules
from escoba.features.friends import troubles
from escoba.features.friends.dialogs import RelaysDialog
from escoba.features.friends.fields import NameField
from escoba.features.friends.parts import back_button, folded_rules, privacy, sheet, terms_text
from escoba.features.friends.room_screen import OpeningScreen
from escoba.online.nostr.events import Nostr
from escoba.online.room.invitation import SECRET_SIZE, Invitation
from escoba.storage.match_options import MatchOptions
from escoba.storage.saved_room import SavedRoom
from escoba.storage.schema import PROFILE, ROOMS
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, main_button


def _new_room(context: Context, invitation: Invitation, private_key: str, name: str) -> SavedRoom:
    return SavedRoom(invitation, private_key, name, date_now(context), by_link=not invitation.relays)


class NewRoomScreen(Screen):
    route = "friends/new"
    parents = ("", "friends")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seat_count, self._carrier = 2, "relays"
        self._rules = context.saves.options.rules
        self._name = NameField(context)

    @property
    def _terms(self) -> MatchOptions:
        return self.context.saves.options._replace(seat_count=self._seat_count, rules=self._rules)

    @property
    def _is_by_link(self) -> bool:
        return self._carrier == "link" and self._terms.seat_count == 2

    @property
    def _relays(self) -> tuple[str, ...]:
        return () if self._is_by_link else self.context.saves[PROFILE].get().in_use

    @property
    def _is_sealed(self) -> bool:
        return bool(self._relays)

    def carrier(self, name: str) -> None:
        self._carrier = name

    def relays(self) -> None:
        self.context.show(RelaysDialog(self.context))

    def make_room(self) -> None:
        context, terms, relays, name = self.context, self._terms, self._relays, self._name.keep()
        is_sealed = self._is_sealed

        def make(nostr: Nostr) -> SavedRoom:
            private_key = context.device.seed()
            secret, host = (
                bytes.fromhex(text)[:SECRET_SIZE]
                for text in (context.device.seed(), nostr.public_key(private_key))
            )
            invitation = Invitation(
                secret, host, terms.seat_count, terms.table_rules, name, relays, is_sealed
            )
            return _new_room(context, invitation, private_key, name)

        if name and not relays and terms.seat_count > 2:
            context.complaint = troubles.RELAY_NEEDED
        elif name:
            context.show(OpeningScreen(context, self.route, make, fallback=self))

    def _change_terms(self, terms: MatchOptions) -> None:
        self._seat_count = terms.seat_count

    def _take_rules(self, rules: Rules) -> None:
        self._rules = rules

    def view(self) -> Node:
        terms, editor = self._terms, OptionsEditor(lambda: self._terms, self._change_terms)
        rules = RulesControls(self.context, terms.seat_count, (self._rules, self._take_rules))
        ways = {"relays": _("Live"), "link": _("By link")}
        how = choice(_("Play"), lambda name: on(self.carrier, name), ways, [self._carrier])
        who = h(
            "section.paper",
            self._name.name_view(on(self.make_room)),
            editor.players_choice(),
            rules.partners_choice(),
            how if terms.seat_count == 2 else h("small", _("The computer can take any seats that are left.")),
            h("small", _("You send each turn as a link, by WhatsApp or however you like."))
            if self._is_by_link
            else None,
            rules.opener(),
        )
        change = [] if self._is_by_link else [button(_("Change relays"), on(self.relays))]
        return sheet(
            _("New room"),
            back_button(self.context),
            [who, privacy(self._relays, *change, is_sealed=self._is_sealed)],
            button(_("Open the room"), on(self.make_room), look="primary"),
            name="new-room",
        )


class InvitationScreen(Screen):
    parents = ("", "friends")

    def __init__(self, context: Context, route: str, invitation: Invitation, parcels: list[bytes]) -> None:
        super().__init__(context)
        self.route, self.invitation, self._parcels = route, invitation, parcels
        self._name = NameField(context)

    def accept(self) -> None:
        context = self.context
        if name := self._name.keep():
            # Another tab may have sat down meanwhile.
            saved = context.saves[ROOMS].find(self.invitation.id)
            room = saved or _new_room(context, self.invitation, context.device.seed(), name)
            context.show(
                OpeningScreen(context, self.route, lambda _nostr: room, self._parcels, fallback=self)
            )

    def view(self) -> Node:
        invitation = self.invitation
        welcome = h(
            "section.paper",
            h("h2", _("{name} invites you").format(name=invitation.host_name)),
            h("p", terms_text(invitation.players, invitation.rules)),
            self._name.name_view(on(self.accept)),
            folded_rules(invitation.players, invitation.rules, is_offer=True),
        )
        papers: list[Node | None] = [welcome, privacy(invitation.relays, is_sealed=invitation.is_sealed)]
        sit = main_button(_("Sit down"), on(self.accept))
        return sheet(_("Play with friends"), back_button(self.context), papers, sit, name="invitation")
