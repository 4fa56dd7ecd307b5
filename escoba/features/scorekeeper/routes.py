"""`scorekeeper`, and under it `new`, `table`, `round` and `round/N`."""

from escoba.app.screen import Context, Screen
from escoba.features.scorekeeper.board import BoardScreen
from escoba.features.scorekeeper.entry import entry_at
from escoba.features.scorekeeper.pad_screen import NEW, TABLE, OpenPad
from escoba.features.scorekeeper.setup import NextMatchScreen, SetupScreen


def open(context: Context, path: str) -> Screen:
    opened = OpenPad(context)
    pad, page = opened.pad, path.partition("/")[2]
    if not pad.is_started or path == TABLE:
        return SetupScreen(context, opened)
    if path == NEW:
        return NextMatchScreen(context, opened)
    return entry_at(context, opened, page) or BoardScreen(context, opened)
