"""Every route, and the feature module that opens it. A module is imported when it is first used.

Each has `open(context, path)`, which gives a screen, a dialog, or another route to open in its place.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from escoba.app.notices import show_turns
from escoba.app.screen import Context, Dialog, Screen
from escoba.storage.schema import ROOM_TURNS, ROOMS_UNSENT, ROOMS_WATCHED

if TYPE_CHECKING:
    from escoba.online.nostr.events import Nostr

# Each has a socket to each of its relays.
_MOST_WATCHED = 5

# A key that ends in a slash also takes whatever follows it.
ADDRESSES = {
    "": "menu.screen",
    "play": "play.screen",
    "new": "setup.screen",
    "ladder": "ladder.screen",
    "progress": "progress.screen",
    "tutorial": "tutorial.screen",
    "history": "history.dialogs",
    "scorekeeper/": "scorekeeper.routes",
    "daily-deal/": "daily_deal.screen",
    "puzzles/": "puzzles.routes",
    "drill/": "puzzles.drill_screen",
    "review/": "review.routes",
    **dict.fromkeys(("studies/", "study/", "daily/", "practice/", "own/"), "studies.routes"),
    **dict.fromkeys(("friends/", "join/", "room/"), "friends.routes"),
    "find": "friends.find.screen",
}
# These are opened by buttons alone, and not from the address bar.
ROUTES = {
    **ADDRESSES,
    **dict.fromkeys(("help/", "fair-play"), "help.dialogs"),
    "challenges": "menu.challenges",
    "settings": "settings.dialog",
    "install": "install.dialog",
    "find-again/": "friends.find.screen",
    "same-deals/": "friends.same_deals",
}


def _unescaped(route: str) -> str:
    """Some messengers escape the slash in a link."""
    return route.replace("%2F", "/").replace("%2f", "/")


def _key(route: str) -> str:
    return route if route in ROUTES else route.partition("/")[0] + "/"


def is_address(route: str) -> bool:
    return _key(_unescaped(route)) in ADDRESSES


def open_route(context: Context, route: str) -> Screen | Dialog:
    route = _unescaped(route)
    feature = import_module(f"escoba.features.{ROUTES[_key(route)]}")
    opened: Screen | Dialog | str = feature.open(context, route)
    return open_route(context, opened) if isinstance(opened, str) else opened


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


def resume_work(context: Context) -> None:
    """Takes up the rooms that are not on show. With none, it loads and contacts nothing."""

    def watch(nostr: "Nostr | None") -> None:
        if nostr:
            import_module("escoba.features.friends.watch").resume(context, nostr)

    # Most players have no room, and start-up has no time to import what reads its notes.
    if has_rooms := context.saves[ROOMS_WATCHED].has() or context.saves[ROOMS_UNSENT].has():
        _forget_lapsed_turns(context)
    show_turns(context)
    if has_rooms and rooms_to_watch(context):
        context.device.load_nostr(watch)
