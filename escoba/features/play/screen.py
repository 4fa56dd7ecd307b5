"""What a match's table does with an action, given the aids that are switched on."""

from dataclasses import replace

from escoba.game.game import Game
from escoba.storage.match_options import MatchOptions
from escoba.ui.table.table import Table


def acted(
    table: Table[Game], action: str, value: str, options: MatchOptions, *, auto_select: bool
) -> Table[Game]:
    if action != "hint":
        return table.acted(action, value, auto_select=auto_select)
    if "suggest" not in options.aids or table.phase != "your-turn":
        return table
    return replace(table, game=table.game.as_practice("suggestion")).seeking_suggestion()
