"""What a match's table does with an action, given the aids that are switched on."""

from dataclasses import replace

from escoba.app.game import Game
from escoba.app.settings import Settings
from escoba.app.table import Table


def acted(table: Table[Game], action: str, value: str, settings: Settings) -> Table[Game]:
    if action != "hint":
        return table.acted(action, value)
    if "suggest" not in settings.aids or table.phase != "your-turn":
        return table
    return replace(table, game=table.game.as_practice("suggestion")).seeking_suggestion()
