"""The drill: the player's own mistakes, for as long as any is due."""

from escoba._language import _, ngettext
from escoba.app.screen import Context, Screen
from escoba.engine.errors import EscobaError
from escoba.features.puzzles.exercise import Exercise
from escoba.features.puzzles.solving import SolvingScreen
from escoba.game.coach.drill import Drill, Mistake
from escoba.game.coach.drill_position import DrillPosition, read_position
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import MatchSkill
from escoba.storage.coaching import find_skill, latest_skills, open_mistakes, with_position
from escoba.storage.saves import Saves
from escoba.storage.schema import DRILL
from escoba.ui.actions import on
from escoba.ui.coach.habit_words import habit_title
from escoba.ui.describe import rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button


def _skill_of(saves: Saves, key: str) -> MatchSkill | None:
    """With no key, of the newest match."""
    if not key:
        return next(iter(latest_skills(saves, 1)), None)
    game = saves.matches.find(key)
    return find_skill(saves, game) if game else None


def _fate(mistake: Mistake, days: int) -> str:
    if mistake.is_retired:
        return _("Learnt. It will not come back")
    if not days:
        return _("It will come back")
    return ngettext("It comes back tomorrow", "It comes back in {count} days", days).format(count=days)


class DrillScreen(SolvingScreen):
    depth = 2  # a review may wait behind it, and a table behind that
    _mistake: Mistake
    _saved: Drill

    def __init__(self, context: Context, habit: str, key: str) -> None:
        """With a habit, the newest match comes first; or the one at `key`, even if it is not due."""
        super().__init__(context)
        self.route, self._habit = "/".join(filter(None, ["drill", habit, key])), habit
        self._lead = _skill_of(context.saves, key) if habit else None
        self._ask(self._lead, only_if_due=not key)

    def ask(self) -> None:
        self._ask(None)

    def refresh(self) -> bool:
        drill = self.context.saves[DRILL].get()
        if self.state == "round-over" or drill == self._saved:
            return False
        self._saved = drill
        if self.exercise and drill.find(self._mistake) in (None, self._mistake):
            return False
        self.ask()
        return True

    def title(self) -> str:
        return _("Drill your mistakes")

    def standing(self) -> str:
        assert self.exercise is not None
        view = self.exercise.position
        return f"{rules_text(view.rules)} · {self.exercise.players.in_order(view.totals)}"

    def outcome(self) -> tuple[str, str]:
        mistake, device = self._mistake, self.context.device
        about = _("{habit}. From your match of {date}.")
        days = 0 if mistake.is_retired else mistake.days_to_go(device.today())
        return _fate(mistake, days), about.format(
            habit=habit_title(mistake.habit), date=device.local_date(mistake.begun)
        )

    def without_exercise(self) -> list[Node | None]:
        context, today = self.context, self.context.device.today()
        waiting = [one for one in self._open if self._habit in ("", one.habit) and one.days_to_go(today)]
        soonest = min(waiting, key=lambda one: one.days_to_go(today), default=None)
        if soonest:
            days = soonest.days_to_go(today)
            text = ngettext("The next comes back tomorrow.", "The next comes back in {count} days.", days)
            text = text.format(count=days)
        else:
            text = _("When you finish a match, the plays that cost you most come here.")
        theme = self._habit or (soonest.habit if soonest else "")
        label = h("span", _("Puzzles on this theme"), " ", h("small", habit_title(theme))) if theme else None
        has_others = any(
            self._habit not in ("", one.habit) and not one.days_to_go(today) for one in self._open
        )
        return [
            h("h2", _("No more of this kind today") if self._habit else _("Nothing to drill today")),
            h("p", text),
            main_button(label or _("Solve a puzzle"), on(context.go, f"puzzles/{theme or 'next'}")),
            button(_("Drill your other mistakes"), on(self.drill_all)) if has_others else None,
        ]

    def drill_all(self) -> None:
        self.context.replace("drill")

    def _ask(self, lead: MatchSkill | None, *, only_if_due: bool = True) -> None:
        saves, today = self.context.saves, self.context.device.today()
        self._open, self._saved = open_mistakes(saves, self._lead), saves[DRILL].get()
        wanted = [one for one in self._open if self._habit in ("", one.habit)]
        # What was missed today waits for the rest, so that its answer is not just remembered.
        wanted.sort(key=lambda one: one.tried_on == today)
        due = [one for one in wanted if not one.days_to_go(today)]
        first = [
            one
            for one in (due if only_if_due else wanted)
            if lead and (one.begun, one.deal) == (lead.date, lead.deal)
        ]
        self.exercise = None
        for one in [*first, *due]:
            self._mistake = with_position(saves, one)
            if position := self._position():
                self.exercise = Exercise(
                    position.view, position.players, self._record, earlier=position.played
                )
                break

    def _position(self) -> DrillPosition | None:
        try:
            return read_position(self._mistake.position)
        except EscobaError as error:
            if self._mistake.tries:
                drill = self.context.saves[DRILL]
                rest = drill.get().without(self._mistake)
                drill.set_aside(error)
                drill.put(rest)
            return None

    def _record(self, is_right: bool) -> None:
        self._mistake = self._mistake.tried(self.context.device.today(), is_right=is_right)
        self.context.saves[DRILL].update(lambda drill: drill.with_tried(self._mistake))


def open(context: Context, path: str) -> Screen | str:
    habit, _slash, key = path.partition("/")[2].partition("/")
    return DrillScreen(context, habit, key) if habit in ("", *HABITS) and (habit or not key) else "drill"
