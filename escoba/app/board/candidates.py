"""The plays of a position, from the best. Each is a button that tries it, and the first have reasons."""

from collections.abc import Callable

from escoba._language import _
from escoba.bots.master.playouts import play_kind
from escoba.engine.moves import Move
from escoba.engine.notation import format_move
from escoba.engine.view import View
from escoba.game.coach.grading import verdict_on
from escoba.game.coach.weighing import Option, Weighing, sweep_chance
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.coach.reasons import reason, why
from escoba.ui.coach.verdict_words import grade_badge
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.widgets import control
from escoba.ui.words import percent, signed

_MOST_EXPLAINED = 6


@remembered(2)
def candidates(view: View, weighing: Weighing, played: Move | None, try_play: Callable[[str], None]) -> Node:
    def row(place: int, option: Option) -> Node:
        own = verdict_on(view, weighing, option.move)
        is_played, said = option is made, ""
        move, risk = played if played and is_played else option.move, sweep_chance(view, option.move)
        if place == 0:
            # The best play is told from the one that was made, if that was a fault.
            said = why(view, weighing._replace(options=(option, made)) if made and is_fault else weighing)
        elif own.is_fault and (place < _MOST_EXPLAINED or is_played):
            said = reason(view, own)
        if risk and "%" not in said:
            said += " " + _("Risk of a sweep: {risk}.").format(risk=percent(risk))
        figure = signed(option.tenths / 10, 0 if weighing.is_exact else 1)
        tag = h("span.tag", _("Played")) if is_played else None
        head = h("span", play_chips(move), " ", tag), " ", h("b", figure, " ", h("small", _("points")))
        parts = *head, " ", h("span.why", grade_badge(own) if place else None, " ", said)
        return h("li", control("button.row", on(try_play, format_move(move)), *parts, data_best=not place))

    kind = played and play_kind(played, view.rules)
    made = next((one for one in weighing.options if play_kind(one.move, view.rules) == kind), None)
    is_fault = made and verdict_on(view, weighing, made.move).is_fault
    rows = (row(place, option) for place, option in enumerate(weighing.options))
    return h("ol.rows.candidates", *rows, aria_label=_("Possible plays"))
