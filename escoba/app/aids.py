"""What a match's table does with an action, given the aids that are switched on."""

from dataclasses import replace

from escoba.app.game import Game
from escoba.app.settings import Settings
from escoba.app.table import Table


def acted(
    table: Table[Game], action: str, value: str, settings: Settings, *, auto_select: bool
) -> Table[Game]:
    if action != "hint":
        return table.acted(action, value, auto_select=auto_select)
    if "suggest" not in settings.aids or table.phase != "your-turn":
        return table
    return replace(table, game=table.game.as_practice("suggestion")).seeking_suggestion()
