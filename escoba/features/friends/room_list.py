"""The first screen of Play with friends: three ways to meet, and the rooms on this device."""

from escoba._language import N_, _
from escoba.app.routes import resume_work
from escoba.app.screen import Context, Screen, link
from escoba.features.friends.alerts import notifications
from escoba.features.friends.fields import CodeEntry
from escoba.features.friends.leaving import discard, leave
from escoba.features.friends.privacy import Exposure, privacy_line, usual_exposure
from escoba.game.phrasing import listed, score_text
from escoba.storage.rooms import load_rooms
from escoba.storage.saved_room import SavedRoom
from escoba.storage.schema import ROOM_TURNS, ROOMS_UNSENT, ROOMS_WATCHED
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import button, control

_STAGES = {
    "checking": N_("Ended, and being checked"),
    "playing": N_("Under way, {score}"),
    "over": N_("Finished, {score}"),
    "stopped": N_("Stopped"),
}


def _standing(saved: SavedRoom) -> str:
    if saved.is_leaving:
        return _("You have left")
    stage = _(_STAGES[saved.stage]) if saved.stage in _STAGES else _("Not yet dealt")
    return stage.format(score=score_text(saved.totals))


def _turn(saved: SavedRoom) -> Node | None:
    if saved.turn is None or (saved.is_leaving and saved.stage != "checking"):
        return None
    if not saved.turn:
        return h("p", h("b", _("Your turn")))
    if saved.stage == "playing":
        return h("p", _("{name}'s turn").format(name=saved.turn))
    return h("p", _("Waiting for {names}.").format(names=saved.turn))


def _unsent(saved: SavedRoom) -> Node | None:
    if not saved.has_unsent:
        return None
    by_relay = saved.is_leaving or not saved.by_link
    text = _("Not sent yet. The game keeps trying.") if by_relay else _("Your link is not sent yet.")
    return h("p.unsent", text)


class RoomList(Screen):
    route = "friends"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entry = CodeEntry(context)
        self._load()

    def enter(self) -> None:
        self.refresh()
        resume_work(self.context)

    def refresh(self) -> bool:
        # The menu's notes tell of a change more cheaply than the rooms would, at each letter typed.
        if self._notes() != self._seen:
            self._load()
        return False

    def view(self) -> Node:
        context = self.context
        rooms = h(
            "section.paper",
            h("h2", _("Your rooms")),
            h("ul.matches", *(self._room(saved) for saved in self.rooms)),
            notifications(context) if any(saved.invitation.relays for saved in self.rooms) else None,
        )
        join = h("section.paper.got-a-link", *self._entry.entry_view(_("Got an invitation? Paste it here")))
        return h(
            "main.sheet-screen.friends.ways-to-meet",
            h("header", button(_("Menu"), link(context, "")), h("h1", _("Play with friends"))),
            h("div.scroller", self._ways(), rooms if self.rooms else None, join, tabindex=0),
            h("footer", privacy_line(context, self._exposure)),
            data_screen="rooms",
        )

    def _exposure(self) -> Exposure:
        usual = usual_exposure(self.context)
        return usual._replace(meets_strangers=bool(usual.relays))

    def _ways(self) -> Node:
        def way(route: str, faces: list[str], title: str, line: str, *, is_main: bool = False) -> Node:
            drawing = h("span.arch", h("span", *map(portrait, faces)))
            label = h("span.arch-label", h("b", title), " ", h("small", line))
            action, look = on(self.context.go, route), "primary" if is_main else None
            return control("button.button", action, drawing, label, data_look=look, data_first=is_main)

        own = self.context.saves.preferences.portrait
        first, second = [face for face in ("guest-5", "guest-2", "guest-3") if face != own][:2]
        return h(
            "div.arches",
            way("same-phone", [own, first], _("Same phone"), _("Pass it round")),
            way("friends/new", [second], _("Invite friends"), _("A device each"), is_main=not self.rooms),
            way("find", [], _("Find an opponent"), _("A stranger")),
        )

    def _load(self) -> None:
        now = int(self.context.device.now().timestamp())
        self.rooms = load_rooms(self.context.saves, now)
        self._seen = self._notes()

    def _notes(self) -> object:
        saves = self.context.saves
        return saves[ROOM_TURNS].find(), saves[ROOMS_UNSENT].find(), saves[ROOMS_WATCHED].find()

    def _room(self, saved: SavedRoom) -> Node:
        names = listed(saved.friends) if saved.friends else ""
        title = _("With {names}").format(names=names) if names else _("Waiting for friends")
        return h(
            "li",
            h("strong", title),
            h("small", f"{_standing(saved)} · {self.context.device.local_date(saved.date)}"),
            _turn(saved),
            _unsent(saved),
            h("div.actions", *self._buttons(saved)),
            key=saved.invitation.id,
        )

    def _buttons(self, saved: SavedRoom) -> list[Node]:
        context, room = self.context, saved.invitation.id
        if saved.is_leaving:
            return [
                button(
                    _("Stop sending") if saved.has_unsent else _("Stop waiting"), on(discard, context, room)
                )
            ]
        look = "" if saved.stage == "over" else "primary"
        enter = button(_("Go to the room"), on(context.go, f"room/{room}"), look=look, data_first=True)
        # Any other is left from inside, where its player can see who is there.
        can_leave = saved.stage in ("over", "stopped")
        return [enter, button(_("Leave"), on(leave, context, room))] if can_leave else [enter]
