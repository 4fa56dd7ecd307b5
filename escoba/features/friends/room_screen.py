"""A room on screen, and the wait for the library that it needs."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Screen
from escoba.features.friends import troubles, watch
from escoba.features.friends.find.parts import clock_warning, find_another
from escoba.features.friends.lobby import lobby_view
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.parts import empty_table, sheet, waiting_dots
from escoba.features.friends.room_table import RoomTable
from escoba.features.friends.room_troubles import room_notices
from escoba.online.nostr.events import News, Nostr
from escoba.storage.saved_room import SavedRoom
from escoba.storage.schema import ROOMS
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.timing import Due


class RoomScreen(RoomTable):
    parents = ("", "friends")

    def __init__(self, context: Context, opened: OpenRoom, parcels: list[bytes] | None) -> None:
        """`parcels` are those of the link that led here, if one did."""
        super().__init__(context, opened)
        self._parcels = parcels
        self.route = f"room/{opened.room.invitation.id}"

    @property
    def state(self) -> str:
        """A match's last round leads to no other, but to a result that is yet to be confirmed."""
        state, source = super().state, self.opened.source
        return "waiting" if state == "round-over" and source and source.game.is_finished else state

    @property
    def is_live(self) -> bool:
        return self.opened.is_live

    def view(self) -> Node:
        opened = self.opened
        return super().view() if opened.source and opened.table else lobby_view(self.links, opened)

    def due(self) -> Due:
        return self.opened.due()

    def warning(self) -> str:
        return clock_warning(self.opened)

    def notices(self) -> list[Notice]:
        return room_notices(self.opened)

    def refresh(self) -> bool:
        """Always false: another tab's plays reach the table one at a time, as a friend's do."""
        self.opened.follow_other_tabs()
        if self.opened.is_gone:
            self.context.go("friends")
        return False

    def enter(self) -> None:
        self.context.errand = None  # nobody is to be called away from friends
        watch.show_room(self.context, self.opened.room.invitation.id)
        self.opened.nostr.listen(self._hear)
        parcels, self._parcels = self._parcels, None
        if parcels is None:
            self.opened.settle()
        else:
            self.opened.open_link(parcels)
        self.context.saves.check_room()

    def close(self) -> None:
        self.opened.close()
        watch.hide_room(self.context)

    def _hear(self, batch: list[News]) -> bool:
        had_table, is_news = self.table is not None, self.opened.hear(batch)
        if self.opened.has_fallen_through:
            find_another(self.opened)
            return True
        if self.opened.is_gone or (had_table and self.table is None):
            self.context.refresh()
            return True
        return is_news


def room_screen(
    context: Context, saved: SavedRoom, nostr: Nostr, parcels: list[bytes] | None = None
) -> RoomScreen:
    return RoomScreen(context, OpenRoom(context, saved, nostr), parcels)


class OpeningScreen(Screen):
    parents = ("", "friends")

    def __init__(
        self,
        context: Context,
        route: str,
        make: Callable[[Nostr], SavedRoom],
        parcels: list[bytes] | None = None,
        fallback: Screen | str = "friends",
        levels: dict[int, str] | None = None,
    ) -> None:
        """`fallback` is shown if the library cannot be fetched. `levels` fill a new room's seats."""
        super().__init__(context)
        self.route, self._make, self._parcels, self._fallback = route, make, parcels, fallback
        self._levels, self._is_on_show = levels or {}, False

    def view(self) -> Node:
        picture = empty_table(waiting_dots(), h("p", _("Opening the room…"), role="status"))
        return sheet(self.context, _("Play with friends"), picture, [], name="loading")

    def enter(self) -> None:
        self._is_on_show = True
        self.context.device.load_nostr(self._arrive)

    def close(self) -> None:
        self._is_on_show = False

    def _arrive(self, nostr: Nostr | None) -> None:
        context = self.context
        if self._is_on_show and nostr:
            saved = self._make(nostr)
            # The watch or another tab may have saved it meanwhile.
            saved = context.saves[ROOMS].find(saved.invitation.id) or saved
            screen = room_screen(context, saved, nostr, self._parcels)
            context.show(screen)
            for seat, level in self._levels.items():
                screen.opened.fill(seat, level)
        elif self._is_on_show:
            context.replace(self._fallback)
            context.complaint = troubles.NOT_LOADED
