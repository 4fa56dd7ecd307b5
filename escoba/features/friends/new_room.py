"""A new room: who is to sit where, and how their plays will travel."""

from escoba._language import _
from escoba.app.match.seat_portraits import distinct_portraits
from escoba.app.pickers.seating import PERSON, ChairDialog, Seating
from escoba.app.pickers.table_picture import Chair, seated, team_of
from escoba.app.screen import Context, Screen, date_now
from escoba.features.friends import troubles
from escoba.features.friends.fields import NameField
from escoba.features.friends.parts import sheet
from escoba.features.friends.privacy import Exposure, privacy_line, usual_exposure
from escoba.features.friends.room_screen import OpeningScreen
from escoba.game.players import Seat
from escoba.online.nostr.events import Nostr
from escoba.online.room.invitation import SECRET_SIZE, Invitation
from escoba.storage.match_options import MatchOptions
from escoba.storage.saved_room import SavedRoom
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Node
from escoba.ui.widgets import choice, explained, main_button


class RoomSeating(Seating):
    """The host has the first seat, and at least one other is a friend's. None of it is remembered."""

    def __init__(self, context: Context, name: NameField, enter: Action) -> None:
        super().__init__(context)
        self._options = MatchOptions(context.saves.options.rules, seats=(Seat(),) * 4)
        self._name, self._enter, self._carrier = name, enter, "relays"

    @property
    def options(self) -> MatchOptions:
        return self._options

    @property
    def exposure(self) -> Exposure:
        is_by_link = self._carrier == "link" and self.options.seat_count == 2
        return Exposure((), is_sealed=False) if is_by_link else usual_exposure(self.context)

    def change(self, options: MatchOptions) -> None:
        self._options = options if options.players.is_shared else options.with_seat(1, Seat())

    def needs_person(self, seat: int) -> bool:
        return self.options.players.people == [0, seat]

    def chair_of(self, seat: int) -> Chair:
        players = self.options.players
        if seat == 0:
            return self._name.own_chair(self._enter)._replace(seat=0, team=team_of(players, 0))
        if players.seats[seat].level:
            faces = distinct_portraits(players, {0: self.context.saves.preferences.portrait})
            return seated(players, seat, faces[seat])
        way = _("Live") if self.exposure.relays else _("By link")
        notes = (way,) if len(players.seats) == 2 else ()
        return Chair(_("A friend"), "", notes, seat, team_of(players, seat), is_awaited=True)

    def carrier(self, name: str) -> None:
        self._carrier = name

    def person_view(self, dialog: ChairDialog) -> list[Node | None]:
        live = explained(_("Live"), _("Each on their own phone or computer. Nobody has to sign up."))
        if dialog.has_person and self.options.seat_count == 2:
            by_link = explained(
                _("By link"), _("You send each turn as a link, by WhatsApp or however you like.")
            )
            ways = {"relays": live, "link": by_link}
            return [choice(_("A friend"), lambda name: on(self.carrier, name), ways, [self._carrier], "list")]
        chosen = [PERSON] if dialog.has_person else []
        return [choice(_("A friend"), lambda kind: on(dialog.seat, kind), {PERSON: live}, chosen, "list")]


class NewRoomScreen(Screen):
    route = "friends/new"
    parents = ("", "friends")
    is_form = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = NameField(context)
        self._seating = RoomSeating(context, self._name, on(self.make_room))

    @property
    def _is_sealed(self) -> bool:
        return self._seating.exposure.is_sealed

    def make_room(self) -> None:
        context, terms, name = self.context, self._seating.options, self._name.keep()
        relays, is_sealed = self._seating.exposure.relays, self._is_sealed

        def make(nostr: Nostr) -> SavedRoom:
            private_key = context.device.seed()
            secret, host = (
                bytes.fromhex(text)[:SECRET_SIZE]
                for text in (context.device.seed(), nostr.public_key(private_key))
            )
            invitation = Invitation(
                secret, host, terms.seat_count, terms.table_rules, name, relays, is_sealed
            )
            return SavedRoom(invitation, private_key, name, date_now(context), by_link=not relays)

        if name and not relays and terms.seat_count > 2:
            context.complaint = troubles.RELAY_NEEDED
        elif name:
            levels = {seat: one.level for seat, one in enumerate(terms.players.seats) if one.level}
            context.show(OpeningScreen(context, self.route, make, fallback=self, levels=levels))

    def view(self) -> Node:
        context, seating = self.context, self._seating
        foot = (
            privacy_line(context, lambda: seating.exposure),
            main_button(_("Open the room"), on(self.make_room)),
        )
        return sheet(context, _("New room"), seating.picture(), [seating.presets()], *foot, name="new-room")
