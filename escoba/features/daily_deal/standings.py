"""A day's small table: the player among their friends."""

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.features.daily_deal.open_day import OpenDay
from escoba.features.daily_deal.texts import lost_text
from escoba.game.deal_day import OWN, DealDay, Result
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import signed


def _merit(result: Result) -> tuple[int, int]:
    return -result.margin, result.lost


def standings(kept: DealDay) -> Node:
    """By margin, and then by fewest points lost. Equal results share a place."""
    own = kept.own_result(OWN)
    results = sorted([*filter(None, [own]), *kept.friends], key=_merit)
    merits = [_merit(result) for result in results]

    def row(result: Result) -> Node:
        name, place = result.name, h("span.place", str(merits.index(_merit(result)) + 1))
        return h(
            "tr",
            h("th", place, " ", h("bdi", name or _("You")), scope="row"),
            h("td", signed(result.margin)),
            h("td", lost_text(result.lost)),
            key=name,
            data_own=name == OWN,
        )

    titles = (h("th", title, scope="col") for title in (_("Name"), _("Margin"), _("Points lost")))
    return h("table.deal-standings", h("thead", h("tr", *titles)), h("tbody", *map(row, results)))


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
