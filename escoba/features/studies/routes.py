"""Which list or study each of the studies' routes leads to."""

from datetime import date, timedelta

from escoba._language import Phrase, _, lazy
from escoba.app.screen import Context, Screen, link
from escoba.engine.errors import EscobaError, quote
from escoba.engine.fields import parse_day
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.studies.catalogue import Course, Pool, Study, personal_study
from escoba.features.studies.daily import daily_title
from escoba.features.studies.library import library_of
from escoba.features.studies.lists import StudyList, ThemeList, list_screen
from escoba.features.studies.overview import course_entries, next_practice, practice_name
from escoba.features.studies.screen import StudyScreen
from escoba.features.studies.texts import THEMES
from escoba.game.streak import daily_name, unfinished_day
from escoba.storage.schema import OWN_STUDIES, STUDIES
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

_DAILY_INTRO = lazy("Both hands are face up. Find a way to reach the target.")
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


def _numbered(context: Context, course: Course, number: int) -> Screen:
    progress = context.saves[STUDIES]
    if course_entries(course, progress)[number - 1].status == "locked":
        return StudyList(
            context, lazy("Study {number} is locked. Solving each study unlocks the next.", number=number)
        )

    def following() -> str | None:
        return f"study/{number + 1}" if progress.get(str(number)).solved else None

    is_last = number == course.numbers[-1]
    return StudyScreen(context, f"study/{number}", course.study(number), None if is_last else following)


def _daily_study(pool: Pool, day: date) -> Study:
    return pool.study(pool.number_on(day), daily_name(day), daily_title(day), _DAILY_INTRO)


def _day_to_play(context: Context, pool: Pool, today: date) -> date:
    """Today, unless the player left yesterday's study in mid-attempt and has not begun today's."""
    progress = context.saves[STUDIES]
    day = unfinished_day(progress.find, today)
    if day is None or progress.has(daily_name(today)):
        return today
    plays = PLAYS_IN_A_ROUND - len(_daily_study(pool, day).start.round.moves)
    return day if 0 < len(progress.get(daily_name(day)).moves) < plays else today


def _daily(context: Context, pool: Pool, text: str) -> Screen:
    today = context.device.today()
    day = parse_day(text) if text else _day_to_play(context, pool, today)
    # Tomorrow's is already today's further east, and a traveller may have begun it.
    if text and not _EARLIEST_DAY <= day <= today + timedelta(days=1):
        if day > today:
            raise EscobaError(lazy("there is no study for {day} yet", day=day.isoformat()))
        raise EscobaError(lazy("there is no study for {day}", day=day.isoformat()))
    study = _daily_study(pool, day)
    return StudyScreen(context, study.name, study, day=day)


def _practice(context: Context, pool: Pool, text: str) -> Screen:
    theme, _slash, place = text.partition("/")
    if not theme:
        return ThemeList(context, pool)
    if theme not in THEMES:
        raise EscobaError(lazy("there is no theme {name}", name=quote(theme)))

    def after(number: int | None) -> int:
        return next_practice(pool, context.saves[STUDIES], context.device.today(), theme, number)

    number = _number_in(place, pool.numbers) if place else after(None)
    if number not in pool.with_theme(theme, context.device.today()):
        raise EscobaError(lazy("position {number} does not have that theme", number=number))
    # Of a position's themes, its explanation should speak of the one being practised.
    study = pool.study(number, practice_name(number), *map(Phrase, THEMES[theme]))._replace(themes=(theme,))
    return StudyScreen(
        context, f"practice/{theme}/{number}", study, lambda: f"practice/{theme}/{after(number)}"
    )


class LoadingScreen(Screen):
    """While the pool is on its way."""

    parents = ("", "studies")

    def __init__(self, context: Context, route: str) -> None:
        super().__init__(context)
        self.route, self._resumes, self._library = route, context.is_starting, library_of(context.device)

    @property
    def state(self) -> str:
        return "waiting"

    def enter(self) -> None:
        self._library.on_answer = self._go_on
        self._library.fetch_pool()

    def close(self) -> None:
        self._library.on_answer = None

    def view(self) -> Node:
        status = h("p", _("Loading the studies…"), role="status")
        return list_screen(_("Studies"), button(_("Menu"), link(self.context, "")), status)

    def _go_on(self) -> None:
        context = self.context
        has_pool = self._library.pool is not None
        context.replace(
            _opened(context, self.route, resumes=self._resumes)
            if has_pool
            else StudyList(context, _POOL_FAILED)
        )


def _screen_at(context: Context, path: str) -> Screen:
    library, (kind, _slash, rest) = library_of(context.device), path.partition("/")
    if kind == "studies":
        return StudyList(context)
    if kind == "study":
        return _numbered(context, library.course, _number_in(rest, library.course.numbers))
    if kind == "own":
        own = context.saves[OWN_STUDIES].find(path)
        if own is None:
            raise EscobaError(lazy("that study of yours is not saved here"))
        return StudyScreen(context, path, personal_study(own))
    if library.pool is None:
        return LoadingScreen(context, path)
    return (_daily if kind == "daily" else _practice)(context, library.pool, rest)


def _opened(context: Context, path: str, *, resumes: bool) -> Screen:
    """Except after a reload, a solved day shows its solution, and any other result is cleared."""
    try:
        screen = _screen_at(context, path)
    except EscobaError as error:
        return StudyList(context, lazy("That cannot be opened: {cause}.", cause=error.wording))
    if isinstance(screen, StudyScreen) and not resumes:
        source = screen.source
        if screen.day and source.progress.solved:
            source.show_solution()
        if screen.scene.is_over and not (screen.day and source.attempt.is_solved):
            source.begin_again()
    return screen


def open(context: Context, path: str) -> Screen:
    return _opened(context, path, resumes=context.is_starting)
