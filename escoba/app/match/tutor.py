"""The tutor: after a person's clear mistake it stops the match before the reply, and offers the play back."""

from escoba._language import _
from escoba.app.match.screen import MatchScreen
from escoba.app.screen import PositionDialog
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.coach.grading import Verdict, judge_after
from escoba.game.coach.weighing import Weighing, weigh
from escoba.slices import Search, Task
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.coach.reasons import reason, shortfall
from escoba.ui.coach.verdict_words import verdict_text
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due, Timer
from escoba.ui.widgets import button, main_button

# For the card to land, so that the player sees what the tutor is speaking of.
_LANDING_MS = 700


class TutorDialog(PositionDialog):
    def __init__(self, screen: MatchScreen, view: View, verdict: Verdict) -> None:
        super().__init__(screen.context)
        self._screen, self._view, self._verdict = screen, view, verdict
        self._shows_better = False

    def confirm_show_better(self) -> None:
        source, self._shows_better = self._screen.source, True
        source.change(source.game.as_practice("suggestion"))

    def confirm_take_back(self) -> None:
        self._screen.undo()

    def view(self) -> list[Node]:
        view, verdict, source = self._view, self._verdict, self._screen.source
        played = h("p", h("b", _("Your play:"), " "), play_chips(verdict.played.move))
        body = [
            played,
            h("p", verdict_text(verdict), " ", "" if self._shows_better else shortfall(view, verdict)),
        ]
        if self._shows_better:
            better = h("p", h("b", _("Better:"), " "), play_chips(verdict.best.move))
            body.append(h("div", better, h("p", reason(view, verdict)), role="status"))
        else:
            body.append(button(_("Show the better play"), on(self.confirm_show_better)))
        if not (source.game.practice or source.is_retry):
            body.append(h("small", _("If you look at it or take yours back, the match counts as practice.")))
        take_back = button(_("Take it back"), on(self.confirm_take_back))
        return self.frame(
            _("There was a better play"), body, take_back, main_button(_("Play on"), on(self.close))
        )


class Tutor:
    def __init__(self, screen: MatchScreen) -> None:
        self._screen = screen
        self._ahead: tuple[View, Task[Weighing]] | None = None
        self._play: tuple[View, Move] | None = None
        self._work: Due = None

    def _weighing(self, view: View) -> Task[Weighing]:
        if not (self._ahead and self._ahead[0] == view):
            self._ahead = view, Task(weigh(view))
        return self._ahead[1]

    def idle_work(self) -> Task[Weighing] | None:
        """The position is weighed while the player thinks, so that a good play is not kept waiting."""
        scene = self._screen.table.scene
        task = self._weighing(scene.position) if scene.phase == "your-turn" else None
        return task if task and task.is_running else None

    def due(self, play: tuple[View, Move]) -> Due:
        """What must come before the reply to a play."""
        if play is not self._play:
            self._play, self._work = play, Task(self._judge(*play))
            self._work.advance()
        return self._work

    def _judge(self, view: View, move: Move) -> Search[None]:
        verdict = yield from judge_after(self._weighing(view), view, move)

        def stop() -> bool:
            self._work = None
            self._screen.context.show(TutorDialog(self._screen, view, verdict))
            return True

        self._work = Timer(_LANDING_MS, stop, view) if verdict.grade == "mistake" else None
