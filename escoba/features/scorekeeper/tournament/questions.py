"""What is asked before a round is drawn again, or a tournament is cut short."""

from escoba._language import _
from escoba.app.screen import Context, Question
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament
from escoba.game.scorekeeping.tournament import changes
from escoba.game.scorekeeping.tournament.facts import KNOCKOUT
from escoba.ui.actions import on
from escoba.ui.nodes import Node


def can_redraw(opened: OpenTournament) -> bool:
    """Whether nobody has begun the last round, and a correction or a change of players would alter it."""
    schedule = opened.schedule
    tables = schedule.rounds[-1]
    if (
        schedule.system == KNOCKOUT
        or schedule.is_over
        or any(one.points or opened.pad(one.name) for one in tables)
    ):
        return False
    pairs = {pair for pair in changes.pairs_for(opened.tournament, len(schedule.rounds)) if all(pair)}
    return bool(pairs) and pairs != {table.sides for table in tables if table.is_match}


class RedrawQuestion(Question):
    def __init__(self, context: Context, opened: OpenTournament) -> None:
        super().__init__(context)
        self._opened = opened

    @property
    def is_stale(self) -> bool:
        return not can_redraw(self._opened)

    def confirm_redraw(self) -> None:
        opened = self._opened
        opened.save(changes.with_round(opened.tournament, len(opened.schedule.rounds), opened.now))
        self.close()

    def view(self) -> list[Node]:
        text = _("Results or players have changed since it was drawn. People will have to change tables.")
        return self.ask(_("Draw this round again?"), text, _("Draw it again"), on(self.confirm_redraw))


class EndQuestion(Question):
    def __init__(self, context: Context, opened: OpenTournament) -> None:
        super().__init__(context)
        self._opened = opened

    def confirm_end(self) -> None:
        opened = self._opened
        opened.save(changes.with_ending(opened.tournament, opened.now, is_early=True))
        self.close()

    def view(self) -> list[Node]:
        text = _("The cup goes by the standings as they are now. You can still carry on afterwards.")
        return self.ask(_("End the tournament here?"), text, _("End it"), on(self.confirm_end))
