"""A tournament in words. An entrant may be one person or two, so no verb has to agree with a name."""

from collections.abc import Iterable, Sequence

from escoba._language import N_, _, ngettext, pgettext
from escoba.app.screen import Context
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament, names_text
from escoba.game.scorekeeping.tournament.facts import (
    ALL_AGAINST_ALL,
    KNOCKOUT,
    SWISS,
    Names,
    Pair,
    Tournament,
)
from escoba.game.scorekeeping.tournament.name_list import LONGEST_ENTRANT, is_too_long
from escoba.game.scorekeeping.tournament.schedule import Schedule, Table
from escoba.ui.words import day_phrase

SYSTEM_NAMES = {ALL_AGAINST_ALL: N_("All against all"), KNOCKOUT: N_("Knockout"), SWISS: N_("Swiss system")}
TIE_BREAKS = {
    ALL_AGAINST_ALL: N_(
        "By matches won. Ties go by wins among those who are level, then points difference, then points."
    ),
    KNOCKOUT: N_("By the round reached. Ties go by points difference, then points."),
    SWISS: N_("By matches won. Ties go by their rivals' wins, then points difference, then points."),
}
# By how many places the round has.
_STAGES = {1: N_("The final"), 2: N_("Semi-finals"), 4: N_("Quarter-finals"), 8: N_("Round of 16")}
_QUOTED = 40


def round_title(schedule: Schedule, number: int) -> str:
    if schedule.system != KNOCKOUT:
        return _("Round {number} of {count}").format(number=number, count=schedule.length)
    stage = _STAGES.get(len(schedule.rounds[number - 1]))
    return _(stage) if stage else _("First round")


def table_title(table: Table) -> str:
    return _("Table {number}").format(number=table.number)


def day_text(context: Context, tournament: Tournament) -> str:
    return str(day_phrase(context.device.local_day(tournament.date)))


def names_in_a_line(opened: OpenTournament, keys: Iterable[str]) -> str:
    return " · ".join(map(opened.name, keys))


def result_text(opened: OpenTournament, sides: Pair, points: Sequence[int]) -> str:
    return ", ".join(
        f"{opened.name(key)}\N{NO-BREAK SPACE}{one}" for key, one in zip(sides, points, strict=True)
    )


def count_text(entrants: Sequence[Names]) -> str:
    count = len(entrants)
    if any(names[1:] for names in entrants):
        return ngettext("{count} pair", "{count} pairs", count).format(count=count)
    return ngettext("{count} player", "{count} players", count).format(count=count)


def size_text(matches: int, rounds: int) -> str:
    return pgettext("two or more of each", "{matches} matches in {rounds} rounds").format(
        matches=matches, rounds=rounds
    )


def name_trouble(entrants: Iterable[Names]) -> str:
    """What is wrong with the first of them that cannot be used, or no text."""
    for names in entrants:
        if names[2:]:
            text = _("A pair is two names, and here there are more: {names}.")
            return text.format(names=", ".join(names))
        for name in filter(is_too_long, names):
            text = _("“{name}” is too long. Shorten it to {most} letters, or put commas between names.")
            shown = names_text((name[:_QUOTED] + "…" * bool(name[_QUOTED:]),))
            return text.format(name=shown, most=LONGEST_ENTRANT)
    return ""
