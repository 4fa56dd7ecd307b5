"""The player among their friends, in a table for the day and one for the week."""

from typing import NamedTuple

from escoba._language import _, pgettext
from escoba.app.screen import Context, Dialog
from escoba.features.daily_deal.open_day import OpenDay
from escoba.features.daily_deal.texts import lost_text
from escoba.features.daily_deal.week import week_of, week_totals
from escoba.game.deal_day import OWN, DealDay
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.widgets import button
from escoba.ui.words import day_phrase, signed


class _Row(NamedTuple):
    name: str
    merit: object  # rows that are equal in this share a place
    figures: tuple[str, str]


def _table(label: str, titles: tuple[str, str], rows: list[_Row]) -> Node:
    """The roles are spelt out, since some browsers drop them from a table that is not laid out as one."""
    merits = [row.merit for row in rows]

    def line(row: _Row) -> Node:
        place = h("span.place", str(merits.index(row.merit) + 1))
        who = h("th", place, " ", h("bdi", row.name or _("You")), scope="row", role="rowheader")
        cells = (h("td", figure, role="cell") for figure in row.figures)
        return h("tr", who, *cells, role="row", key=row.name, data_own=row.name == OWN)

    heads = (h("th", title, scope="col", role="columnheader") for title in (_("Name"), *titles))
    head = h("thead", h("tr", *heads, role="row"), role="rowgroup")
    body = h("tbody", *map(line, rows), role="rowgroup")
    return h("table.deal-standings", head, body, role="table", aria_label=label)


def standings(kept: DealDay) -> Node:
    rows = [_Row(one.name, one.merit, (signed(one.margin), lost_text(one.lost))) for one in kept.results]
    return _table(_("Standings"), (_("Margin"), _("Points lost")), rows)


@remembered(1)
def week_standings(days: tuple[DealDay, ...]) -> Node:
    """`days` are those of one week that have anything saved."""
    week, title = week_of(days[0].day), _("The week's standings")
    # A date is never split between lines.
    first, last = (str(day_phrase(day)).replace(" ", "\N{NO-BREAK SPACE}") for day in (week[0], week[-1]))
    rows = [_Row(one.name, one.points, (str(one.points), str(one.days))) for one in week_totals(days)]
    return h(
        "section.paper",
        h("h2", title),
        h("p", _("From {first} to {last}").format(first=first, last=last)),
        _table(title, (pgettext("week", "Points"), _("Days played")), rows),
        h("small", _("Each day: a point for playing, and one for each person you beat. Ties share a place.")),
    )


class RemoveResultDialog(Dialog):
    def __init__(self, context: Context, opened: OpenDay) -> None:
        super().__init__(context)
        self._opened = opened

    def confirm_remove(self, name: str) -> None:
        self._opened.keep(self._opened.kept.without(name))
        self.close()

    def view(self) -> list[Node]:
        names = (button(one.name, on(self.confirm_remove, one.name)) for one in self._opened.kept.friends)
        cancel = button(_("Cancel"), on(self.close), data_first=True)
        return self.frame(_("Remove whose result?"), [h("div.actions.deal-answers", *names)], cancel)
