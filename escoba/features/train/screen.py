"""Train: Today, and then the three ways to train. It reads the saves and the clock at every drawing."""

from datetime import date

from escoba._language import _
from escoba.app.screen import Context, Screen, link
from escoba.app.training.mistakes import MistakeFinder
from escoba.app.training.parts import kind_words, path_button, sketch
from escoba.app.training.runs import best_run_text, new_run
from escoba.features.train.today import Daily, daily_deal, daily_study, mistakes, streak_note
from escoba.game.coach.puzzle_log import PuzzleLog
from escoba.game.streak import daily_name, unfinished_day
from escoba.storage.coaching import puzzle_rating
from escoba.storage.schema import PUZZLES, STUDIES
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.timing import Due
from escoba.ui.widgets import button, control

_STUDIES = 20


def _emphasis(*, is_main: bool) -> dict[str, Attribute]:
    return {"data_look": "primary", "data_first": True} if is_main else {}


def _tile(daily: Daily, *, is_main: bool) -> Node:
    return control(
        "button.button.niche",
        daily.action,
        sketch(daily.picture),
        h("b", daily.title),
        " ",
        h("small", daily.status),
        key=daily.picture,
        data_mark=daily.mark or None,
        **_emphasis(is_main=is_main),
    )


def _noted_button(label: str, note: str, action: Action) -> Node:
    return button(h("span", label, " ", h("small", note)), action)


class TrainScreen(Screen):
    route = "train"
    _finder: MistakeFinder

    def enter(self) -> None:
        self._finder = MistakeFinder(self.context.saves)

    def due(self) -> Due:
        return self._finder.due()

    def view(self) -> Node:
        context, today = self.context, self.context.device.today()
        dailies = (
            daily_study(context, today),
            daily_deal(context, today),
            mistakes(context, is_judging=bool(self.due())),
        )
        first = next((daily for daily in dailies if daily.mark == "waiting"), None)
        note = streak_note(context, today)
        paper = h(
            "section.paper.today",
            h("div", h("h2", _("Today")), h("p", note) if note else None),
            h("div.niches", *(_tile(daily, is_main=daily is first) for daily in dailies)),
            self._yesterday(today),
        )
        ways = h(
            "section.paper.paths",
            self._studies(),
            self._puzzles(is_main=first is None),
            path_button(
                "themes",
                _("By theme"),
                _("Sweeps, the seven of Coins and more."),
                "",
                link(context, "practice"),
            ),
            aria_label=_("Ways to train"),
        )
        analyse = button(_("Analyse"), link(context, "analyse"))
        header = h("header", button(_("Menu"), link(context, "")), h("h1", _("Train")), analyse)
        return h("main.sheet-screen.train", header, h("div.scroller", paper, ways))

    def _yesterday(self, today: date) -> Node | None:
        day = unfinished_day(self.context.saves[STUDIES].find, today)
        if day is None:
            return None
        note = _("Today it still counts for your streak.")
        return _noted_button(_("Finish yesterday's study"), note, on(self.context.go, daily_name(day)))

    def _studies(self) -> Node:
        progress = self.context.saves[STUDIES]
        count = sum(progress.get(str(number + 1)).solved is not None for number in range(_STUDIES))
        standing = _("{count} of {total} solved").format(count=count, total=_STUDIES) if count else ""
        return path_button("study", *kind_words("study"), standing, link(self.context, "studies"))

    def _puzzles(self, *, is_main: bool) -> Node:
        context, log = self.context, self.context.saves[PUZZLES].get()
        text = _("Rating {rating} · {solved} of {tried} solved").format(
            rating=puzzle_rating(context.saves), solved=log.standing.solved, tried=len(log.standing.tries)
        )
        (title, about), action = kind_words("puzzle"), link(context, "puzzles")
        way = path_button(
            "puzzle", title, about, text if log.answers else "", action, **_emphasis(is_main=is_main)
        )
        return h("div.with-more", way, h("div.actions", self._run(log), self._missed(log)))

    def _run(self, log: PuzzleLog) -> Node:
        run, start = log.run, on(new_run, self.context)
        if (run.solved or run.missed) and not run.is_over:
            return _noted_button(_("Continue the run"), _("{count} so far").format(count=run.solved), start)
        note = best_run_text(log.best_run) if log.best_run else _("Until the third miss")
        return _noted_button(_("Start a run"), note, start)

    def _missed(self, log: PuzzleLog) -> Node | None:
        if not log.missed:
            return None
        note = _("Left to put right: {count}").format(count=len(log.missed))
        return _noted_button(_("Retry the missed"), note, link(self.context, "puzzles/missed"))


def open(context: Context, _path: str) -> Screen:
    return TrainScreen(context)
