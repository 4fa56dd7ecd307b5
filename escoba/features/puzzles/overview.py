"""The ways to solve: at the player's level, as a run, their own mistakes, or by theme."""

from escoba._language import _, ngettext
from escoba.app.screen import Screen, link
from escoba.features.puzzles.choosing import from_matches
from escoba.features.puzzles.puzzle_screen import best_run_text, new_run, run_text
from escoba.game.coach.habits import HABITS
from escoba.storage.coaching import mistakes_due
from escoba.storage.schema import DRILL, PUZZLES
from escoba.ui.actions import Action, on
from escoba.ui.coach.habit_words import habit_title
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, control, main_button


def _row(title: str, action: Action, detail: str = "", *, is_marked: bool = False) -> Node:
    words = h("span.title", title, " ", h("small", detail) if detail else None)
    return h("li", control("button.row", action, words, data_marked=is_marked))


class Overview(Screen):
    route = "puzzles"
    _saved: tuple[object, ...]

    def enter(self) -> None:
        saves = self.context.saves
        self._progress = saves[PUZZLES].get()
        self._start, self._costliest = from_matches(saves)
        self._due = mistakes_due(saves, self.context.device.today())
        self._saved = self._stored()

    def refresh(self) -> bool:
        if self._saved != self._stored():
            self.enter()
        return False

    def view(self) -> Node:
        context = self.context
        header = h("header", button(_("Menu"), link(context, "")), h("h1", _("Puzzles")))
        return h("main.sheet-screen.puzzles", header, h("div.scroller", self._ways(), self._themes()))

    def _stored(self) -> tuple[object, ...]:
        return self.context.saves[PUZZLES].find(), self.context.saves[DRILL].find()

    def _ways(self) -> Node:
        context, progress = self.context, self._progress.standing
        rating = h("p.figure", str(progress.rating if progress.tries else self._start))
        if progress.tries:
            record = _("{solved} of {tried} solved at the first try")
            record = record.format(solved=progress.solved, tried=len(progress.tries))
        else:
            record = _("It moves as you solve them.")
        due = ngettext("{count} for today", "{count} for today", self._due).format(count=self._due)
        mistakes = due if self._due else _("From your own matches. None for today")
        return h(
            "section.paper",
            h("div.level", rating, h("div", h("h2", _("Your puzzle rating")), h("small", record))),
            h("p", _("One position, one play to find. You see only what you would see in a match.")),
            main_button(_("Solve a puzzle"), on(context.go, "puzzles/next")),
            h(
                "ul.rows",
                self._run(),
                _row(_("Drill your mistakes"), link(context, "drill"), mistakes, is_marked=bool(self._due)),
            ),
        )

    def _run(self) -> Node:
        run, best, start = self._progress.run, self._progress.best_run, on(new_run, self.context)
        if (run.solved or run.missed) and not run.is_over:
            return _row(_("Carry on with the run"), start, run_text(run), is_marked=True)
        rule = _("Harder each time, until the third miss.")
        return _row(_("Start a run"), start, f"{rule} {best_run_text(best)}" if best else rule)

    def _themes(self) -> Node:
        def row(habit: str) -> Node:
            note = _("What costs you most in your matches") if habit == self._costliest else ""
            return _row(
                habit_title(habit), on(self.context.go, f"puzzles/{habit}"), note, is_marked=bool(note)
            )

        rows = map(row, sorted(HABITS, key=lambda habit: habit != self._costliest))
        return h("section.paper", h("h2", _("By theme")), h("ul.rows", *rows))
