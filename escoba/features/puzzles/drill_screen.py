"""The drill: the player's own mistakes, for as long as any is due."""

from escoba._language import _, ngettext
from escoba.app.screen import OVER_ANY_SCREEN, Context, Screen
from escoba.app.training.mistakes import MistakeFinder, drill_day
from escoba.app.training.parts import sketch
from escoba.app.training.themes import theme_of, theme_title
from escoba.engine.errors import EscobaError
from escoba.features.puzzles.exercise import Exercise
from escoba.features.puzzles.solving import SolvingScreen
from escoba.game.coach.drill import Drill, DrillDay, Mistake
from escoba.game.coach.drill_position import DrillPosition, read_position
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import MatchSkill
from escoba.storage.coaching import find_skill, latest_skills, open_mistakes, with_position
from escoba.storage.saves import Saves
from escoba.storage.schema import DRILL, PUZZLES
from escoba.ui.actions import on
from escoba.ui.coach.habit_words import habit_title
from escoba.ui.describe import rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due
from escoba.ui.widgets import button, main_button


def _skill_of(saves: Saves, key: str) -> MatchSkill | None:
    """With no key, of the newest match."""
    if not key:
        return next(iter(latest_skills(saves, 1)), None)
    game = saves.matches.find(key)
    return find_skill(saves, game) if game else None


def _fate(mistake: Mistake, day: DrillDay) -> str:
    if mistake.is_retired:
        return _("Learnt. It will not come back")
    if mistake.is_due(day):
        return _("It will come back")
    days = (mistake.returns_on - day.today).days
    if not days:
        return _("It comes back in the morning")
    return ngettext("It comes back tomorrow", "It comes back in {count} days", days).format(count=days)


def _next_return(soonest: Mistake | None, day: DrillDay) -> str:
    if soonest is None:
        return _("When you finish a match, the plays that cost you most come here.")
    days = (soonest.returns_on - day.today).days
    if not days:
        return _("The next comes back in the morning.")
    text = ngettext("The next comes back tomorrow.", "The next comes back in {count} days.", days)
    return text.format(count=days)


class DrillScreen(SolvingScreen):
    depth = OVER_ANY_SCREEN
    _mistake: Mistake
    _seen: tuple[Drill, DrillDay]  # what the choice of a mistake went by

    def __init__(self, context: Context, habit: str, key: str) -> None:
        """A habit's mistakes come before the rest, and first those of the newest match; or of the one at
        `key`, even if they are not due."""
        super().__init__(context)
        self.route, self._habit = "/".join(filter(None, ["drill", habit, key])), habit
        self._lead = _skill_of(context.saves, key) if habit else None
        self._finder = MistakeFinder(context.saves, then=self.ask)
        self._ask(self._lead, only_if_due=not key)

    def ask(self) -> None:
        self._ask(None)

    def due(self) -> Due:
        return super().due() if self.exercise else self._finder.due()

    def refresh(self) -> bool:
        if self.state == "round-over" or self._sources() == self._seen:
            return False
        self._seen, was_asking = self._sources(), self.exercise is not None
        if was_asking and self._seen[0].find(self._mistake) in (None, self._mistake):
            return False
        self.ask()
        return was_asking

    def title(self) -> str:
        return _("Drill your mistakes")

    def standing(self) -> str:
        assert self.exercise is not None
        view = self.exercise.position
        return f"{rules_text(view.rules)} · {self.exercise.players.in_order(view.totals)}"

    def outcome(self) -> tuple[str, str]:
        mistake, device = self._mistake, self.context.device
        about = _("{habit}. From your match of {date}.")
        return _fate(mistake, drill_day(device)), about.format(
            habit=habit_title(mistake.habit), date=device.local_date(mistake.begun)
        )

    def without_exercise(self) -> list[Node | None]:
        if self._finder.due():
            return [sketch("mistakes"), h("p", _("Going over your latest matches…"), role="status")]
        day = drill_day(self.context.device)
        waiting = [one for one in self._open if not one.is_due(day)]
        soonest = min(waiting, key=lambda one: one.returns_on, default=None)
        habit = self._habit or (soonest.habit if soonest else "")
        label: Node | str = _("Solve a puzzle")
        if habit:
            label = h("span", _("Puzzles on this theme"), " ", h("small", theme_title(theme_of(habit))))
        has_missed = self.context.saves[PUZZLES].get().missed
        return [
            sketch("mistakes"),
            h("h2", _("Nothing to drill today")),
            h("p", _next_return(soonest, day)),
            main_button(label, on(self.context.go, f"puzzles/{habit or 'next'}")),
            button(_("Retry the missed puzzles"), on(self.context.go, "puzzles/missed"))
            if has_missed
            else None,
        ]

    def _sources(self) -> tuple[Drill, DrillDay]:
        return self.context.saves[DRILL].get(), drill_day(self.context.device)

    def _ask(self, lead: MatchSkill | None, *, only_if_due: bool = True) -> None:
        saves, day = self.context.saves, drill_day(self.context.device)
        self._open, self._seen = open_mistakes(saves, self._lead), self._sources()
        # What was missed today waits for the rest, so that its answer is not just remembered.
        wanted = sorted(
            self._open, key=lambda one: (one.tried_on >= day.last_morning, one.habit != self._habit)
        )
        due = [one for one in wanted if one.is_due(day)]
        first = [
            one
            for one in (due if only_if_due else wanted)
            if lead and (one.begun, one.deal, one.habit) == (lead.date, lead.deal, self._habit)
        ]
        first += [one for one in due if lead and one.habit == self._habit]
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
        self._mistake = self._mistake.tried(drill_day(self.context.device), is_right=is_right)
        self.context.saves[DRILL].update(lambda drill: drill.with_tried(self._mistake))


def open(context: Context, path: str) -> Screen | str:
    habit, _slash, key = path.partition("/")[2].partition("/")
    return DrillScreen(context, habit, key) if habit in ("", *HABITS) and (habit or not key) else "drill"
