"""`scorekeeper`, and under it `new`, `table`, `round` and `round/N`."""

from escoba.app.screen import Context, Screen
from escoba.features.scorekeeper.board import BoardScreen
from escoba.features.scorekeeper.entry import EntryScreen
from escoba.features.scorekeeper.pad_screen import NEW, TABLE, OpenPad
from escoba.features.scorekeeper.setup import NextMatchScreen, SetupScreen


def open(context: Context, path: str) -> Screen:
    opened = OpenPad(context)
    pad, page = opened.pad, path.partition("/")[2]
    if not pad.is_started or path == TABLE:
        return SetupScreen(context, opened)
    if path == NEW:
        return NextMatchScreen(context, opened)
    if pad.correction and page == f"round/{pad.correction.place + 1}":
        return EntryScreen(context, opened, pad.correction.place)
    if page == "round" and pad.standing.winner is None:
        return EntryScreen(context, opened, len(pad.rounds))
    return BoardScreen(context, opened)
