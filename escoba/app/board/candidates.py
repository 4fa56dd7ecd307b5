"""The plays of a position, from the best. Each is a button that tries it, and the first have reasons."""

from collections.abc import Callable

from escoba._language import _
from escoba.bots.master.playouts import play_kind
from escoba.engine.moves import Move, is_sweep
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


def _explanation(view: View, weighing: Weighing, option: Option, made: Option | None) -> list[Node | str]:
    best, verdict = weighing.options[0], verdict_on(view, weighing, option.move)
    if option is best:
        # It is told from the play that was made, if that was a fault.
        is_fault = made and verdict_on(view, weighing, made.move).is_fault
        said = why(view, weighing._replace(options=(best, made)) if made and is_fault else weighing)
    elif not verdict.is_fault:
        said = _("Not clearly worse than the best play.")
    else:
        said = reason(view, verdict) if option is made or option in weighing.options[:_MOST_EXPLAINED] else ""
    if "%" not in said and (risk := sweep_chance(view, option.move)):
        said += " " + _("Risk of a sweep: {risk}.").format(risk=percent(risk))
    return [said] if option is best else [grade_badge(verdict), " ", said]


@remembered(2)
def candidates(
    view: View, weighing: Weighing, played: Move | None, try_play: Callable[[str], None], *, is_final: bool
) -> Node:
    """A first estimate has no grades or reasons, which the next might contradict."""

    def row(option: Option) -> Node:
        move = played if played and option is made else option.move
        is_best = option is weighing.options[0]
        tags = [_("Best")] * (is_best and is_final) + [_("Played")] * (option is made)
        tags += ["¡Escoba!"] * is_sweep(move, view.table)
        play = h("span", play_chips(move), *(part for tag in tags for part in (" ", h("span.tag", tag))))
        margin = h("b", h("small", _("Margin")), " ", signed(option.tenths / 10, decimals))
        said = h("span.why", *_explanation(view, weighing, option, made)) if is_final else None
        action = on(try_play, format_move(move))
        return h("li", control("button.row", action, play, " ", margin, " ", said, data_best=is_best))

    kind = played and play_kind(played, view.rules)
    made = next((one for one in weighing.options if play_kind(one.move, view.rules) == kind), None)
    decimals = 0 if weighing.is_exact else 1
    rows = h("ol.rows.candidates", *map(row, weighing.options), aria_label=_("Possible plays"))
    about = _("The margin is how far ahead the player's side can expect to end the round.")
    return h("div", rows, h("small", about))
