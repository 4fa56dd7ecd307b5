"""Play with friends: the list of rooms, making one, opening an invitation, and the room that is open."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from escoba.app.device import Device
from escoba.app.dialog import Dialog
from escoba.app.job import Job
from escoba.app.notices import Notice
from escoba.engine.errors import EscobaError
from escoba.engine.rules import OPTION_VALUES
from escoba.features.friends import troubles
from escoba.features.friends.open_room import ROOM_ACTIONS, OpenRoom
from escoba.features.friends.profile import Profile, load_profile, save_profile
from escoba.features.friends.saved_room import SavedRoom, load_room, load_rooms, room_key
from escoba.game.game import Game
from escoba.game.players import LONGEST_NAME, tidy_name
from escoba.game.record import format_date
from escoba.online import codes, same_deals
from escoba.online.nostr.events import News, Nostr
from escoba.online.room.envelopes import LIFETIME
from escoba.online.room.invitation import LIVE, SECRET_SIZE, TURN, Invitation, parse_invitation
from escoba.ui.table.table import TABLE_ACTIONS, Table

if TYPE_CHECKING:
    from escoba.app.session import Session

_TERMS = ("rules", "target", "players", *OPTION_VALUES)
_DIALOGS = ("relays", "reactions", "reply", "confirm-resign", "confirm-leave")


class Offer(NamedTuple):
    """An invitation that the player has yet to accept."""

    invitation: Invitation
    parcels: list[bytes]


class Challenge(NamedTuple):
    """A friend's deals."""

    game: Game
    has_same_bots: bool
    own_key: str | None  # of the match in which this player has already met them


class Friends:
    def __init__(self, session: "Session", device: Device) -> None:
        self._session, self._device, self._saves = session, device, session.saves
        self.local_date = device.local_date
        self.route = "friends"
        self.profile = load_profile(self._saves.store)
        self.terms = self._saves.options._replace(seat_count=2)  # of the room being made
        self.by_link = False
        self.typed = {"name": self.profile.name, "code": "", "relay": ""}
        self.entries = 0  # how often a field has been emptied
        self.rooms: list[SavedRoom] = []
        self.offer: Offer | None = None
        self.challenge: Challenge | None = None
        self.visit: OpenRoom | None = None
        self.is_loading = False
        self.trouble: Notice | None = None
        self._stray_code = ""  # a turn of a match that another browser holds
        self.shared: tuple[str, str] = ("", "")  # a link, and how sending it went

    @property
    def table(self) -> Table[Game] | None:
        return self.visit.table if self.visit else None

    @property
    def link_outcome(self) -> str:
        """How sending the open room's present link went, if it has been tried."""
        link, outcome = self.shared
        return outcome if outcome and self.visit and link == self.visit.link else ""

    @property
    def job(self) -> Job | None:
        return self.visit

    @property
    def wait_ms(self) -> int | None:
        return self.visit.wait_ms if self.visit else None

    @property
    def notices(self) -> list[Notice]:
        # A dialog shows the trouble itself.
        notices = [self.trouble] if self.trouble and not self._session.dialogs else []
        return notices + (troubles.room_notices(self.visit) if self.visit else [])

    def open(self, route: str) -> None:
        kind, _slash, rest = route.partition("/")
        self._list_rooms()
        if kind == "join":
            self._try(lambda: self._open_code(codes.parse_code(f"#{route}")))
        elif kind == "room" and (saved := load_room(self._saves.store, rest)):
            self._enter(saved.invitation.id, lambda _nostr: saved)
        elif kind == "room":
            self.trouble = troubles.NO_SUCH_ROOM
        elif route == "friends/new":
            self.route = route

    def close(self) -> None:
        if self.visit:
            self.visit.close()
            self.visit.nostr.listen(None)
        self.visit, self.is_loading = None, False

    def follow_other_tabs(self) -> None:
        if self.visit:
            self.visit.follow_other_tabs()
            self._check_room()

    def act(self, action: str, value: str) -> bool:
        """False if the action is not one of these screens'."""
        visit, dialogs = self.visit, self._session.dialogs
        if action not in ("advance", "dismiss", "type"):
            self.trouble = None
        if visit and action in TABLE_ACTIONS:
            if not dialogs:
                visit.act_at_table(action, value)
        elif visit and action in ROOM_ACTIONS:
            dialogs.clear()
            visit.act(action, value)
        elif action in _TERMS:
            self.terms = self.terms.changed(action, value)
        elif action == "ask" and (dialog := Dialog(*value.split(":", 1))).name in _DIALOGS:
            dialogs.append(dialog)
        else:
            return self._act_outside_the_room(action, value)
        return True

    def _act_outside_the_room(self, action: str, value: str) -> bool:
        match action:
            case "type":
                field, _colon, text = value.partition(":")
                self.typed[field] = text[:LONGEST_NAME] if field == "name" else text
            case "carrier":
                self.by_link = value == "link"
            case "make-room" if self._has_name():
                self._make_room()
            case "accept" if self.offer and self._has_name():
                self._accept(self.offer)
            case "open-code":
                self._try(lambda: self._open_code(codes.parse_code(value or self.typed["code"])))
            case "play-deals" if self.challenge:
                self._session.start(self.challenge.game)
            case "send-link" | "copy-code":
                send = self._device.share if action == "send-link" else self._device.copy
                send(value, lambda outcome: self._note_sending(value, outcome))
            case "add-relay":
                self._try(self._add_relay)
            case "remove-relay":
                self._change_profile(self.profile.without_relay(value))
            case "usual-relays":
                self._change_profile(self.profile._replace(own_relays=None))
            case "confirm-leave":
                self._leave(value)
            case "dismiss" if self.trouble:
                self.trouble = None
            case "copy-stray-turn":
                self._device.copy(self._stray_code, self._note_copying)
            case _:
                return False
        return True

    def _try(self, step: Callable[[], None]) -> None:
        try:
            step()
        except EscobaError as error:
            self.trouble = troubles.of_error(error)

    def _note_sending(self, text: str, outcome: str) -> None:
        self.shared = text, outcome
        # The table has no room for a text that must be copied by hand.
        if outcome == "failed" and self.table and not self._session.dialogs:
            self._session.dialogs.append(Dialog("reply"))

    def _note_copying(self, outcome: str) -> None:
        self.trouble = troubles.STRAY_COPIED if outcome == "copied" else troubles.STRAY_NOT_COPIED

    def _empty(self, field: str) -> None:
        self.typed[field], self.entries = "", self.entries + 1

    def _list_rooms(self) -> None:
        self.rooms = load_rooms(
            self._saves.store, stale_before=int(self._device.now().timestamp()) - LIFETIME
        )

    def _change_profile(self, profile: Profile) -> None:
        self.profile = profile
        save_profile(self._saves.store, profile)

    def _add_relay(self) -> None:
        self._change_profile(self.profile.with_relay(self.typed["relay"]))
        self._empty("relay")

    def _has_name(self) -> bool:
        if name := tidy_name(self.typed["name"]):
            self._change_profile(self.profile._replace(name=name))
        else:
            self.trouble = troubles.NO_NAME
        return bool(name)

    def _open_code(self, code: codes.Code) -> None:
        if code.kind == same_deals.KIND:
            game, has_same_bots = same_deals.parse_deals(code, format_date(self._device.now()))
            self._wait_at(code)
            self.challenge = Challenge(game, has_same_bots, self._saves.find_by_seed(game.seed))
            return
        invitation, parcels = parse_invitation(code)
        if saved := load_room(self._saves.store, invitation.id):
            self.route = self.route if self.visit else codes.ROUTE + code.text
            self._enter(invitation.id, lambda _nostr: saved, parcels)
        elif code.kind == TURN:
            self._session.dialogs.clear()
            self._stray_code, self.trouble = code.text, troubles.STRAY_TURN
        else:
            self._wait_at(code)
            self.offer = Offer(invitation, parcels if code.kind != LIVE else [])

    def _wait_at(self, code: codes.Code) -> None:
        self.close()
        self._session.dialogs.clear()
        self.route = codes.ROUTE + code.text

    def _new_room(self, invitation: Invitation, private_key: str) -> SavedRoom:
        date = format_date(self._device.now())
        return SavedRoom(invitation, private_key, self.profile.name, date, by_link=not invitation.relays)

    def _make_room(self) -> None:
        terms, private_key = self.terms, self._device.seed()
        relays = () if self.by_link and terms.seat_count == 2 else self.profile.relays
        if not relays and terms.seat_count > 2:
            self.trouble = troubles.RELAY_NEEDED
            return

        def make(nostr: Nostr) -> SavedRoom:
            secret, host = (
                bytes.fromhex(text)[:SECRET_SIZE]
                for text in (self._device.seed(), nostr.public_key(private_key))
            )
            return self._new_room(
                Invitation(secret, host, terms.seat_count, terms.rules, self.profile.name, relays),
                private_key,
            )

        self._enter("", make)

    def _accept(self, offer: Offer) -> None:
        # Another tab may have sat down meanwhile.
        saved = load_room(self._saves.store, offer.invitation.id)
        room = saved or self._new_room(offer.invitation, self._device.seed())
        self._enter("", lambda _nostr: room, offer.parcels)

    def _enter(
        self, room_id: str, make: Callable[[Nostr], SavedRoom], parcels: list[bytes] | None = None
    ) -> None:
        """`room_id` is for a room that is already stored, and `parcels` for one that a link leads to."""
        if self.visit and self.visit.room.invitation.id == room_id:
            self._take_link(self.visit, parcels)
            return
        if self.is_loading:
            return
        self.close()
        self._session.dialogs.clear()
        # A link's news is not yet saved, so its address stays until it is.
        self.route, self.is_loading = f"room/{room_id}" if room_id and not parcels else self.route, True

        def arrive(nostr: Nostr | None) -> None:
            if not self.is_loading:
                return
            self.is_loading = False
            if nostr is None:
                self.route = "friends" if room_id else self.route
                self.trouble = troubles.NOT_LOADED
                return
            visit = self.visit = OpenRoom(make(nostr), self._saves, self._device, nostr)
            self.route, self.offer, self.challenge = f"room/{visit.room.invitation.id}", None, None
            nostr.listen(self._hear)
            self._take_link(visit, parcels)
            self._saves.store.check_room()

        self._device.load_nostr(arrive)

    def _take_link(self, visit: OpenRoom, parcels: list[bytes] | None) -> None:
        complaint = visit.take_link(parcels) if parcels else ""
        visit.settle()
        self.trouble = troubles.trouble(complaint) if complaint else None
        if parcels == [] and visit.room.is_host and None in visit.room.places:
            self.trouble = troubles.OWN_INVITATION
        self._empty("code")
        if not complaint:
            self._session.dialogs.clear()

    def _hear(self, batch: list[News]) -> bool:
        is_news = bool(self.visit and self.visit.hear(batch, is_hidden=self._session.in_background))
        return self._check_room() or is_news

    def _check_room(self) -> bool:
        """True if another tab has removed it."""
        if self.visit and self.visit.is_gone:
            self.close()
            self._session.navigate("friends")
            return True
        if self.table is None:
            self._session.close_table_dialogs()
        return False

    def _leave(self, room_id: str) -> None:
        if self.visit:
            self.visit.leave()
        self._saves.store.remove(room_key(room_id))
        self._session.navigate("friends")
