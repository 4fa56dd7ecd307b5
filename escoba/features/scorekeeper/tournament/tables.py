"""A round: who sits at which table, and who rests."""

from collections.abc import Callable

from escoba._language import _
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament
from escoba.features.scorekeeper.tournament.texts import names_in_a_line, table_title
from escoba.game.scorekeeping.tournament.facts import KNOCKOUT, SWISS
from escoba.game.scorekeeping.tournament.schedule import UNDECIDED, Table
from escoba.ui.actions import Action
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import control


def _table(opened: OpenTournament, table: Table, action: Action) -> Node:
    pad = opened.pad(table.name) if table.is_open else None
    ticks = ["\N{CHECK MARK}" * (table.is_walkover and key == table.winner) for key in table.sides]
    figures = table.points or (pad.standing.totals if pad else ticks)
    status = _("Being scored") if pad else _("Tap for the result") if table.is_open else ""
    if table.is_walkover:
        status = _("Not played: gone home")
    sides = (
        h(
            "span.tourney-side",
            h("span", _("Still to be decided") if key == UNDECIDED else opened.name(key)),
            " ",
            h("b", str(figure)),
            " ",
            data_won=key == table.winner != UNDECIDED,
        )
        for key, figure in zip(table.sides, figures, strict=True)
    )
    title = h("span.tourney-title", h("b", table_title(table)), " ", h("span", status), " ")
    felt = control("button.tourney-table", action, title, *sides, disabled=not table.is_ready)
    return h("li", felt, key=table.number)


def round_page(opened: OpenTournament, number: int, choose: Callable[[int], Action]) -> list[Node | None]:
    schedule = opened.schedule
    matches = [table for table in schedule.rounds[number - 1] if table.is_match]
    rests = {KNOCKOUT: _("Straight through:"), SWISS: _("Resting, which counts as a win:")}
    is_last_draw = number == (1 if schedule.system == KNOCKOUT else len(schedule.rounds))
    apart = {
        rests.get(schedule.system, _("Resting:")): schedule.resting(number),
        _("No table in this round:"): schedule.waiting(number) if is_last_draw else [],
    }
    tables = (_table(opened, table, choose(table.number)) for table in matches)
    lines = (
        h("p.tourney-rest", words, " ", h("b", names_in_a_line(opened, keys)))
        for words, keys in apart.items()
        if keys
    )
    return [*lines, h("ul.tourney-tables", *tables, data_few=len(matches) <= 4) if matches else None]
