"""Compare choices: each first play, its exact margin, and the categories that decide it."""

from escoba._language import _
from escoba.app.comparison import Comparison
from escoba.bots.solver import WORK_LIMIT
from escoba.engine.notation import format_move
from escoba.game.analysis import Choice, deciding_categories
from escoba.ui.cards import play_chips
from escoba.ui.categories import category_title, tally_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import grouped, signed


def _choice(comparison: Comparison, choice: Choice, deciding: list[str], *, with_line: bool) -> Node:
    move, is_best = choice.move, choice.margin == comparison.choices[0].margin
    tags = [
        tag for tag, applies in ((_("Best"), is_best), (_("Your play"), move == comparison.played)) if applies
    ]
    reasons = (
        h(
            "li",
            f"{category_title(category.name)}: {tally_text(category, choice.end.piles, comparison.players)} ",
            h("b", f"({signed(category.lead(comparison.players.sides[0]))})"),
        )
        for category in choice.end.score()
        if category.name in deciding
    )
    return h(
        "li",
        h("div.play", play_chips(move), *(h("span.tag", tag) for tag in tags)),
        h("b.margin", h("span.unseen", _("Margin"), " "), signed(choice.margin)),
        h("ul.reasons", *reasons),
        button(_("Show"), "show-line", format_move(move)) if with_line else None,
        key=format_move(move),
        data_move=format_move(move),
        data_best=is_best,
    )


def comparison_contents(comparison: Comparison, *, with_lines: bool) -> list[Node | None]:
    if comparison.gave_up:
        text = _("This hand has too many lines. The solver stops at {limit} steps, rather than guess.")
        return [h("p", text.format(limit=grouped(WORK_LIMIT)), role="alert")]
    if comparison.is_running:
        return [
            h("p", _("Working through every line…"), role="status"),
            h("progress", max=WORK_LIMIT, value=comparison.work, aria_label=_("Steps, out of the limit")),
            h("small", _("The solver stops at {limit} steps.").format(limit=grouped(WORK_LIMIT))),
        ]
    choices = comparison.choices
    deciding, hidden = deciding_categories(choices), len(choices) - comparison.shown
    summary = _("Under it is what decides it, your count first.") if deciding else _("No choice changes it.")
    rows = (
        _choice(comparison, choice, deciding, with_line=with_lines) for choice in choices[: comparison.shown]
    )
    return [
        h(
            "p",
            _("Each first play, with your exact margin for the round after best play by both sides."),
            " ",
            summary,
            role="status",
        ),
        h("ol.choices", *rows),
        button(_("Show more ({count} left)").format(count=hidden), "more-choices") if hidden > 0 else None,
    ]
