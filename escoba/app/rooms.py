"""The rooms as every screen knows them: whose turn it is, and which to watch. It reads only their notes."""

from importlib import import_module
from typing import TYPE_CHECKING

from escoba._language import _
from escoba.app.screen import Context
from escoba.storage.schema import ROOM_TURNS, ROOMS_UNSENT, ROOMS_WATCHED

if TYPE_CHECKING:
    from escoba.online.nostr.events import Nostr

# Each has a socket to each of its relays.
_MOST_WATCHED = 5


def show_turns(context: Context) -> None:
    """In the tab's title and on the app's icon: in how many rooms it is this player's turn."""
    count = [*context.saves[ROOM_TURNS].get().rooms.values()].count("")
    context.device.show_turns(count, "({}) {} · Escoba".format(count, _("Your turn")))


def rooms_to_watch(context: Context) -> list[str]:
    """Those with news for a relay, and the few that have moved most lately."""
    ways, until = context.saves[ROOMS_UNSENT].get().rooms, context.saves[ROOMS_WATCHED].get().until
    open_rooms = (room for room in until if context.device.now().timestamp() < until[room])
    latest = sorted(open_rooms, key=until.__getitem__)[-_MOST_WATCHED:]
    return [*(room for room in ways if ways[room] == "relay" and room not in latest), *latest]


def _forget_lapsed_turns(context: Context) -> None:
    """Or a rematch that nobody wanted would stay on the menu and the app's icon."""
    notes, until = context.saves[ROOM_TURNS].get(), context.saves[ROOMS_WATCHED].get().until
    lapsed = {room for room in notes.rooms.keys() & until if until[room] <= context.device.now().timestamp()}
    if lapsed:
        turns = {room: name for room, name in notes.rooms.items() if room not in lapsed}
        context.saves[ROOM_TURNS].put(notes._replace(rooms=turns) if turns else None)


def follow_rooms(context: Context) -> None:
    """With no room to watch, it loads and contacts nothing."""

    def watch(nostr: "Nostr | None") -> None:
        if nostr:
            import_module("escoba.features.friends.watch").resume(context, nostr)

    _forget_lapsed_turns(context)
    show_turns(context)
    if rooms_to_watch(context):
        context.device.load_nostr(watch)
