"""The studies' routes: the list, the themes, and which study is on the table."""

from datetime import date, timedelta

from escoba._language import Phrase, lazy
from escoba.app.device import Device
from escoba.engine.errors import EscobaError, quote
from escoba.features.studies.catalogue import Course, Pool, Study, personal_study
from escoba.features.studies.daily import daily_name, daily_title, share_text, streak
from escoba.features.studies.overview import (
    Overview,
    course_entries,
    next_practice,
    overview,
    practice_name,
    theme_counts,
)
from escoba.features.studies.screen import Sitting
from escoba.features.studies.texts import THEMES
from escoba.storage.saves import Saves
from escoba.storage.study_progress import parse_day
from escoba.ui.table.table import FOLLOWER_THINKING_MS, Table

_DAILY_INTRO = lazy("Both hands are face up. Find the line that reaches the target.")
_POOL_FAILED = lazy(
    "The daily and practice studies could not be loaded. Check your connection, and try again."
)
_EARLIEST_DAY = date(2000, 1, 1)


def _number_in(text: str, numbers: range) -> int:
    if text not in map(str, numbers):
        raise EscobaError(
            lazy("there is no study {name}; they run from 1 to {last}", name=quote(text), last=numbers[-1])
        )
    return int(text)


class Desk:
    def __init__(self, saves: Saves, device: Device) -> None:
        self._study_progress = saves.study_progress
        self._own_studies = saves.own_studies
        self._device = device
        self._course = Course(device.read_course())
        self._pool: Pool | None = None
        self._is_fetching = False
        self._resumes = False
        self.route = "studies"
        self._message: Phrase | None = None
        # One of these is on show, or none while the pool is on its way.
        self.sitting: Sitting | None = None
        self.overview: Overview | None = None
        self.themes: dict[str, tuple[int, int]] | None = None

    @property
    def message(self) -> str:
        return str(self._message or "")

    @property
    def is_loading(self) -> bool:
        return not (self.sitting or self.overview or self.themes)

    @property
    def state(self) -> str:
        return self.sitting.table.phase if self.sitting else "waiting" if self.is_loading else "menu"

    @property
    def day(self) -> date | None:
        """The date of the daily study that is on the table."""
        kind, _, day = self.route.partition("/")
        return parse_day(day) if self.sitting and kind == "daily" else None

    @property
    def streak(self) -> int:
        return streak(self._study_progress, self._device.today())

    @property
    def has_next(self) -> bool:
        return self.day is None and not self.is_own and self.route != f"study/{self._course.numbers[-1]}"

    @property
    def is_own(self) -> bool:
        return self.route.startswith("own/")

    def result_to_share(self) -> str:
        day = self.day or (self.overview.today if self.overview else self._device.today())
        solved = self._study_progress.get(daily_name(day)).solved
        return share_text(day, solved, self.streak, self._device.address) if solved else ""

    def open(self, route: str, *, resume: bool = False) -> None:
        """A finished attempt stays on show if resuming, as after a reload; otherwise a new one starts."""
        self.route, self._message, self._resumes = route, None, resume
        self.sitting = self.overview = self.themes = None
        kind, _, rest = route.partition("/")
        try:
            if kind == "study":
                self._open_numbered(_number_in(rest, self._course.numbers))
            elif kind == "own":
                self._sit_down(personal_study(self._own_studies.get(route)), route)
            elif kind == "studies":
                self._show_list()
            elif self._pool is None:
                self._fetch_pool()
            elif kind == "daily":
                self._open_daily(self._pool, rest)
            else:
                self._open_practice(self._pool, rest)
        except EscobaError as error:
            self._show_list(lazy("That cannot be opened: {cause}.", cause=error.wording))

    def act(self, action: str, value: str, *, auto_select: bool = False) -> None:
        if self.sitting and action == "next-round":
            self._open_next(self.sitting)
        elif self.sitting:
            self.sitting.act(action, value, auto_select=auto_select)

    def _open_next(self, sitting: Sitting) -> None:
        if sitting.walkthrough or self.state != "round-over" or not self.has_next:
            return
        stem, _, number = self.route.rpartition("/")
        if stem == "study" and sitting.progress.solved:
            self.open(f"study/{int(number) + 1}")
        elif stem != "study" and self._pool:
            theme = stem.removeprefix("practice/")
            following = next_practice(
                self._pool, self._study_progress, self._device.today(), theme, int(number)
            )
            self.open(f"{stem}/{following}")

    def follow_other_tabs(self) -> bool:
        """True if another tab changed the study that is on the table."""
        if self.sitting and self._study_progress.changed_elsewhere(self.sitting.study.name):
            self.refresh()
            if self.sitting:
                self.sitting.table = Table(self.sitting.attempt, thinking_ms=FOLLOWER_THINKING_MS)
            return True
        if self.overview:
            self._show_list(self._message)
        return False

    def delete_own(self) -> None:
        """Deletes the personal study that is on the table."""
        if self.is_own:
            self._own_studies.delete(self.route)
            self._study_progress.forget(self.route)
            self.open("studies")

    def refresh(self) -> None:
        self.open(self.route, resume=True)

    def _show_list(self, message: Phrase | None = None) -> None:
        self.route, self._message = "studies", message
        self.overview = overview(self._course, self._study_progress, self._own_studies, self._device.today())

    def _sit_down(self, study: Study, route: str) -> None:
        sitting = self.sitting = Sitting(study, self._study_progress, self._device.today)
        self.route = route
        keeps_result = self._resumes or (self.day and sitting.attempt.is_solved)
        if sitting.attempt.match.round.is_over and not keeps_result:
            sitting.act("restart")

    def _open_numbered(self, number: int) -> None:
        if course_entries(self._course, self._study_progress)[number - 1].status == "locked":
            self._show_list(
                lazy("Study {number} is locked. Solving each study unlocks the next.", number=number)
            )
        else:
            self._sit_down(self._course.study(number), f"study/{number}")

    def _open_daily(self, pool: Pool, text: str) -> None:
        today = self._device.today()
        day = parse_day(text) if text else today
        # Tomorrow's is already today's further east, and a traveller may have begun it.
        if text and not _EARLIEST_DAY <= day <= today + timedelta(days=1):
            if day > today:
                raise EscobaError(lazy("there is no study for {day} yet", day=day.isoformat()))
            raise EscobaError(lazy("there is no study for {day}", day=day.isoformat()))
        name = daily_name(day)
        self._sit_down(pool.study(pool.number_on(day), name, daily_title(day), _DAILY_INTRO), name)

    def _open_practice(self, pool: Pool, text: str) -> None:
        theme, _, place = text.partition("/")
        today = self._device.today()
        if not theme:
            self.route, self.themes = "practice", theme_counts(pool, self._study_progress, today)
            return
        if theme not in THEMES:
            raise EscobaError(lazy("there is no theme {name}", name=quote(theme)))
        number = (
            _number_in(place, pool.numbers)
            if place
            else next_practice(pool, self._study_progress, today, theme, None)
        )
        if number not in pool.with_theme(theme, today):
            raise EscobaError(lazy("position {number} does not have that theme", number=number))
        # Of a position's themes, its explanation should speak of the one being practised.
        study = pool.study(number, practice_name(number), *map(Phrase, THEMES[theme]))._replace(
            themes=(theme,)
        )
        self._sit_down(study, f"practice/{theme}/{number}")

    def _fetch_pool(self) -> None:
        if not self._is_fetching:
            self._is_fetching = True
            self._device.fetch_pool(self._receive_pool)

    def _receive_pool(self, text: str) -> None:
        self._is_fetching = False
        try:
            self._pool = Pool(text)
        except ValueError:
            if self.is_loading:
                self._show_list(_POOL_FAILED)
        if self.is_loading:
            self.open(self.route, resume=self._resumes)
