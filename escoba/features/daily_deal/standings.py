"""A day's small table: the player among their friends."""

from collections.abc import Callable

from escoba._language import _
from escoba.features.daily_deal.texts import lost_text
from escoba.game.deal_day import DealDay, Result
from escoba.ui.actions import Action
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import signed


def _merit(result: Result) -> tuple[int, int]:
    return -result.margin, result.lost


def standings(kept: DealDay, remove: Callable[[str], Action]) -> Node:
    """By margin, and then by fewest points lost. Equal results share a place."""
    own = kept.own_result("")
    results = sorted([*filter(None, [own]), *kept.friends], key=_merit)
    merits = [_merit(result) for result in results]

    def row(result: Result) -> Node:
        name = result.name
        label = _("Remove {name}").format(name=name)
        cross = (
            button("\N{MULTIPLICATION SIGN}", remove(name), aria_label=label, title=label) if name else None
        )
        place = h("span.place", str(merits.index(_merit(result)) + 1))
        return h(
            "tr",
            h("th", h("div", place, " ", h("bdi", name or _("You"))), scope="row"),
            h("td", signed(result.margin)),
            h("td", lost_text(result.lost)),
            h("td", cross),
            key=name,
            data_own=not name,
        )

    titles = (h("th", title, scope="col") for title in (_("Name"), _("Margin"), _("Points lost")))
    return h("table.deal-standings", h("thead", h("tr", *titles, h("td"))), h("tbody", *map(row, results)))
