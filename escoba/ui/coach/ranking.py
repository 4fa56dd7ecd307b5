"""The plays that a position offered, from the best, with their points and their chance of being swept."""

from escoba._language import _
from escoba.engine.notation import format_move
from escoba.engine.view import View
from escoba.game.coach.grading import Verdict
from escoba.game.coach.weighing import Option, sweep_chance
from escoba.ui.cards import play_chips
from escoba.ui.nodes import Node, h
from escoba.ui.words import percent, signed

_MOST_SHOWN = 6


def ranking(view: View, verdict: Verdict) -> Node:
    def row(option: Option) -> Node:
        move = option.move
        tag = h("span.tag", _("Played")) if move == verdict.played.move else None
        return h(
            "tr",
            h("th", h("div", play_chips(move), " ", tag), scope="row"),
            h("td", signed(option.tenths / 10, 0 if verdict.is_exact else 1)),
            h("td", percent(sweep_chance(view, move))),
            key=format_move(move),
            data_best=(option.result, option.tenths) == (verdict.best.result, verdict.best.tenths),
        )

    shown = [one for place, one in enumerate(verdict.options) if place < _MOST_SHOWN or one == verdict.played]
    titles = _("Possible plays"), _("Expected points"), _("Risk of a sweep")
    head = h("tr", *(h("th", title, scope="col") for title in titles))
    return h("table.ranking", h("thead", head), h("tbody", *map(row, shown)))
