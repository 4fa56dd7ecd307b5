"""The standings, to be read across a room, and the champion over them at the end."""

from escoba._language import _, ngettext, pgettext
from escoba.engine.notation import parse_card
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament
from escoba.features.scorekeeper.tournament.texts import TIE_BREAKS, names_in_a_line, result_text, round_title
from escoba.game.scorekeeping.tournament.facts import ALL_AGAINST_ALL, KNOCKOUT, SWISS
from escoba.game.scorekeeping.tournament.schedule import Schedule
from escoba.game.scorekeeping.tournament.standings import Row, standings
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h
from escoba.ui.words import signed

# A longer list is drawn as two, which a wide screen puts side by side.
_LONGEST_BLOCK = 10
_CUP = parse_card("1c")
_PETALS = 9


def champions(opened: OpenTournament) -> list[str]:
    return [row.key for row in standings(opened.schedule) if row.place == 1]


def leaders(schedule: Schedule, rows: list[Row]) -> int:
    """How many of the first rows stand out. Nobody leads a knockout until it is won."""
    is_led = schedule.is_over or (schedule.system != KNOCKOUT and rows[-1].place > 1)
    return sum(row.place == 1 for row in rows) if is_led else 0


def headline(opened: OpenTournament) -> str:
    schedule = opened.schedule
    if schedule.is_over:
        return _("The cup goes to {who}").format(who=names_in_a_line(opened, champions(opened)))
    return round_title(schedule, schedule.current_round)


def columns(schedule: Schedule, row: Row) -> dict[str, str]:
    """A row's figures by their headings, in the order that they count."""
    rivals = {pgettext("column", "Rivals"): str(row.rivals_wins)} if schedule.system == SWISS else {}
    return {
        pgettext("column", "Won"): str(row.wins),
        **rivals,
        pgettext("column", "Diff."): signed(row.difference),
        pgettext("column", "Points"): str(row.points),
    }


def notes(schedule: Schedule) -> list[str]:
    """The tie-breaks, and where any win that was not played came from."""
    has_rests = schedule.system == SWISS and any(not table.is_match for table in schedule.tables)
    has_leavers = schedule.system == ALL_AGAINST_ALL and schedule.away
    has_walkovers = has_leavers or any(table.is_walkover for table in schedule.tables)
    free = [
        *[_("A rest counts as a win.")] * has_rests,
        *[_("If someone goes home, the rivals they had left win without playing.")] * bool(has_walkovers),
    ]
    return [_(TIE_BREAKS[schedule.system]), *filter(None, [" ".join(free)])]


def _remark(schedule: Schedule, row: Row) -> str:
    if row.key in schedule.away:
        return _("Gone home")
    if row.is_out and row.last_round:
        return round_title(schedule, row.last_round)
    if schedule.system == KNOCKOUT and not row.is_out:
        return "" if schedule.is_over else _("Still in")
    played = ngettext("{count} played", "{count} played", row.played).format(count=row.played)
    unplayed = row.wins - sum(bool(table.points) and table.winner == row.key for table in schedule.tables)
    free = ngettext("{count} won without playing", "{count} won without playing", unplayed)
    return f"{played} · {free.format(count=unplayed)}" if unplayed else played


def _block(opened: OpenTournament, rows: list[Row], is_led: bool) -> Node:
    schedule = opened.schedule
    heads = [h("th", head, scope="col") for head in columns(schedule, rows[0])]
    first = h("th", h("span.unseen", _("Place")), scope="col"), h("th", _("Name"), scope="col")
    lines = (
        h(
            "tr",
            h("td", str(row.place)),
            h("th", opened.name(row.key), " ", h("small", _remark(schedule, row)), scope="row"),
            *(h("td", figure) for figure in columns(schedule, row).values()),
            data_leads=is_led and row.place == 1,
        )
        for row in rows
    )
    return h("table", h("thead", h("tr", *first, *heads)), h("tbody", *lines))


def _ending(opened: OpenTournament) -> Node:
    schedule, winners = opened.schedule, champions(opened)
    final = schedule.tables[-1]
    score = (
        result_text(opened, final.sides, final.points) if schedule.system == KNOCKOUT and final.points else ""
    )
    words = _("Level on everything, so they share the cup") if winners[1:] else _("The cup goes to")
    return h(
        "div.tourney-ending",
        h("div.tourney-petals", *(h("i") for _petal in range(_PETALS)), aria_hidden="true"),
        h("span.tourney-cup", small_card(_CUP), aria_hidden="true"),
        h("h2", h("span", words), " ", h("b", names_in_a_line(opened, winners))),
        h("p", _("In the final: {score}").format(score=score)) if score else None,
    )


def standings_page(opened: OpenTournament) -> list[Node | None]:
    schedule = opened.schedule
    rows = standings(schedule)
    length = len(rows) if len(rows) <= _LONGEST_BLOCK else (len(rows) + 1) // 2
    is_led = leaders(schedule, rows) > 0
    blocks = (_block(opened, rows[start : start + length], is_led) for start in range(0, len(rows), length))
    aside = [result_text(opened, *result) for result in schedule.set_aside.items()]
    not_counted = _("These results do not count, since their tables changed: {results}.")
    return [
        _ending(opened) if schedule.is_over else h("h2", headline(opened)),
        # The type is as large as so many rows allow.
        h("div.tourney-standings", *blocks, data_rows=-(-length // 4) * 4),
        h("p.tourney-note", " ".join(notes(schedule))),
        h("p.tourney-note", not_counted.format(results=" · ".join(aside))) if aside else None,
    ]
