"""Compare choices: each first play, its exact margin, and the categories that decide it."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, PositionDialog
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import format_move
from escoba.game.analysis import Choice, deciding_categories, search_choices, solver_for
from escoba.game.players import DUEL
from escoba.slices import Task
from escoba.ui.actions import Action, on
from escoba.ui.cards import play_chips
from escoba.ui.categories import category_title, tally_text
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due
from escoba.ui.widgets import button, main_button
from escoba.ui.words import signed

# Enough to answer an ordinary last hand before the dialog is first drawn.
_SLICES_AT_ONCE = 30
# A crowded table can offer hundreds of plays, and drawing them all at once would stall a phone.
_PAGE_SIZE = 24


class ComparisonDialog(PositionDialog):
    def __init__(
        self, context: Context, start: Match, played: Move, show_line: Callable[[str], Action]
    ) -> None:
        """`show_line` gives the action that steps through a choice."""
        super().__init__(context)
        self.played, self._show_line = played, show_line
        self._shown = _PAGE_SIZE
        self.task = Task(search_choices(start, solver_for(start))).run(_SLICES_AT_ONCE)

    @property
    def choices(self) -> list[Choice]:
        """Empty while the solver works. A study is never near its limit."""
        return self.task.answer or []

    def due(self) -> Due:
        return self.task if self.task.is_running else None

    def more_choices(self) -> None:
        self._shown += _PAGE_SIZE

    def view(self) -> list[Node]:
        leave = main_button(_("Cancel") if self.task.is_running else _("Close"), on(self.close))
        return self.frame(_("Compare choices"), self._contents(), leave)

    def _contents(self) -> list[Node | None]:
        if self.task.is_running:
            return [h("p", _("Trying every way to play it…"), role="status")]
        deciding, hidden = deciding_categories(self.choices), len(self.choices) - self._shown
        heading = _("See by how much each play wins or loses the round, if nobody slips afterwards.")
        summary = (
            _("Under each play is the reason, with your count first.")
            if deciding
            else _("They all come to the same.")
        )
        more = button(_("Show more ({count} left)").format(count=hidden), on(self.more_choices))
        return [
            h("p", heading, " ", summary, role="status"),
            h("ol.choices", *(self._choice(choice, deciding) for choice in self.choices[: self._shown])),
            more if hidden > 0 else None,
        ]

    def _choice(self, choice: Choice, deciding: list[str]) -> Node:
        move, is_best = choice.move, choice.margin == self.choices[0].margin
        tags = [
            tag for tag, applies in ((_("Best"), is_best), (_("Your play"), move == self.played)) if applies
        ]
        reasons = (
            h(
                "li",
                f"{category_title(category.name)}: {tally_text(category, choice.end.piles, DUEL)} ",
                h("b", f"({signed(category.lead(DUEL.sides[0]))})"),
            )
            for category in choice.end.score()
            if category.name in deciding
        )
        return h(
            "li",
            h("div.play", play_chips(move), *(h("span.tag", tag) for tag in tags)),
            h("b.margin", h("span.unseen", _("Margin"), " "), signed(choice.margin)),
            h("ul.reasons", *reasons),
            button(_("Show"), self._show_line(format_move(move))),
            key=format_move(move),
            data_move=format_move(move),
            data_best=is_best,
        )
