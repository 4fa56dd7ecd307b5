"""`tournament`, `tournament/new` and `tournament/ID`. Under an ID are its pages, and each match by name."""

from escoba.app.screen import Context, Screen
from escoba.features.scorekeeper.entry import entry_at
from escoba.features.scorekeeper.pad_screen import TOURNAMENT
from escoba.features.scorekeeper.tournament.form import FormScreen
from escoba.features.scorekeeper.tournament.open_tournament import NEW, OpenTournament, newest_first
from escoba.features.scorekeeper.tournament.screen import TournamentScreen
from escoba.features.scorekeeper.tournament.table_pad import TableBoard, TablePad
from escoba.storage.schema import TOURNAMENTS


def open(context: Context, path: str) -> Screen:
    _root, name, page, rest = [*path.split("/", 3), "", "", ""][:4]
    shelf = context.saves[TOURNAMENTS]
    if not (tournament := shelf.find(name) if name in shelf.names() else None):
        if path == NEW or not (every := newest_first(context)):
            return FormScreen(context)
        return TournamentScreen(context, OpenTournament(context, every[0]), TOURNAMENT, "", 0)
    opened = OpenTournament(context, tournament)
    if table := opened.schedule.matches.get(page):
        pad = TablePad(context, opened, table)
        return entry_at(context, pad, rest) or TableBoard(context, pad)
    return TournamentScreen(context, opened, path, page, int(rest[:2]) if rest.isdecimal() else 0)
