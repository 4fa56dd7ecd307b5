"""Every route, and the feature module that opens it. A module is imported when it is first used.

Each has `open(context, path)`, which gives a screen, a dialog, or another route to open in its place.
"""

from importlib import import_module

from escoba.app.screen import Context, Dialog, Screen
from escoba.storage.schema import ROOM_TURNS, ROOMS_UNSENT, ROOMS_WATCHED

# A key that ends in a slash also takes whatever follows it.
ADDRESSES = {
    "": "menu.screen",
    "play": "play.screen",
    "new": "setup.screen",
    "welcome": "settings.welcome",
    "ladder/": "ladder.routes",
    "progress": "progress.screen",
    "tutorial": "tutorial.screen",
    "history": "history.dialogs",
    "scorekeeper/": "scorekeeper.routes",
    "tournament/": "scorekeeper.tournament.routes",
    "daily-deal/": "daily_deal.screen",
    "train": "train.screen",
    "puzzles/": "puzzles.routes",
    "drill/": "puzzles.drill_screen",
    "review/": "review.screen",
    "analyse/": "analyse.screen",
    **dict.fromkeys(("studies/", "study/", "daily/", "practice/", "own/"), "studies.routes"),
    **dict.fromkeys(("friends/", "join/", "room/"), "friends.routes"),
    "find": "friends.find.screen",
}
# These are opened by buttons alone, and not from the address bar.
ROUTES = {
    **ADDRESSES,
    **dict.fromkeys(("help/", "fair-play"), "help.dialogs"),
    "settings": "settings.dialog",
    "install": "install.dialog",
    "backups": "history.backups",
    "same-phone": "setup.screen",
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


def resume_work(context: Context) -> None:
    """Takes up the rooms that are not on show. Most players have none, and import no code for them."""
    saves = context.saves
    if saves[ROOM_TURNS].has() or saves[ROOMS_UNSENT].has() or saves[ROOMS_WATCHED].has():
        import_module("escoba.app.rooms").follow_rooms(context)
    else:
        context.device.show_turns(0, "")  # the app's icon may still count a room that has gone
