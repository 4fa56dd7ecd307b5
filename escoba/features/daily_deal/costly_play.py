"""One of the player's costliest plays: the position, the better play, and why."""

from collections.abc import Iterable

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.engine.cards import Card, cards_in, value_of
from escoba.game.coach.grading import judge
from escoba.game.coach.marking import move_at, view_at
from escoba.game.game import Game
from escoba.slices import Task
from escoba.ui.cards import play_chips, small_card
from escoba.ui.coach.ranking import ranking
from escoba.ui.coach.reasons import reason
from escoba.ui.nodes import Node, h
from escoba.ui.table.report import table_order
from escoba.ui.timing import Due


def _cards(title: str, cards: Iterable[Card]) -> Node:
    return h("div", h("b", title), h("div.card-row", *map(small_card, cards)), role="group", aria_label=title)


class CostlyPlayDialog(Dialog):
    def __init__(self, context: Context, game: Game, place: int) -> None:
        super().__init__(context)
        self._place, self._view = place, view_at(game.match, place)
        self._move = move_at(game.match, place)
        self._judging = Task(judge(self._view, self._move))

    def due(self) -> Due:
        return self._judging if self._judging.is_running else None

    def view(self) -> list[Node]:
        view, verdict = self._view, self._judging.answer
        hand = _cards(_("Your hand"), sorted(cards_in(view.hand), key=value_of))
        body = [h("div.deal-position", _cards(_("Table"), table_order(view)), hand)]
        body.append(h("p", h("b", _("You played:"), " "), play_chips(self._move)))
        if verdict and verdict.is_fault:
            body.append(h("p", h("b", _("Better:"), " "), play_chips(verdict.best.move)))
            body.append(h("p", reason(view, verdict)))
        body.append(ranking(view, verdict) if verdict else h("p", _("Working it out…")))
        return self.frame(_("Your play {number}").format(number=self._place // 2 + 1), body)
