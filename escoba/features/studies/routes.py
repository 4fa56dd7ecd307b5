"""Which list or study each of the studies' routes leads to."""

from collections.abc import Callable
from datetime import date, timedelta

from escoba._language import Phrase, lazy
from escoba.app.screen import Context, Screen
from escoba.app.training.parts import BACK_TO_TRAIN, refuse
from escoba.app.training.pools import with_pool
from escoba.app.training.themes import THEMES
from escoba.engine.errors import EscobaError, quote
from escoba.engine.fields import parse_day
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.studies.catalogue import Course, Pool, Study, course_of, personal_study
from escoba.features.studies.daily import daily_title
from escoba.features.studies.lists import StudyList
from escoba.features.studies.overview import course_entries, next_practice, practice_name
from escoba.features.studies.screen import StudyScreen
from escoba.features.studies.theme_list import ThemeList
from escoba.game.streak import daily_name, unfinished_day
from escoba.storage.schema import OWN_STUDIES, STUDIES
from escoba.ui.notice import Notice

_DAILY_INTRO = lazy("Both hands are face up. Find a way to reach the target.")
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
        text = lazy("Study {number} is locked. Solving each study unlocks the next.", number=number)
        context.complaint = Notice("trouble", text)
        return StudyList(context)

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
    screen = StudyScreen(context, study.name, study, day=day)
    screen.parents = BACK_TO_TRAIN
    return screen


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
    title, lesson = Phrase(THEMES[theme].title), Phrase(THEMES[theme].lesson)
    # Of a position's themes, its explanation should speak of the one being practised.
    study = pool.study(number, practice_name(number), title, lesson)._replace(themes=(theme,))
    screen = StudyScreen(
        context, f"practice/{theme}/{number}", study, lambda: f"practice/{theme}/{after(number)}"
    )
    screen.parents = (*BACK_TO_TRAIN, "practice")
    return screen


def _without_pool(context: Context, path: str) -> Screen:
    course, (kind, _slash, rest) = course_of(context.device), path.partition("/")
    if kind == "studies":
        return StudyList(context)
    if kind == "study":
        return _numbered(context, course, _number_in(rest, course.numbers))
    own = context.saves[OWN_STUDIES].find(path)
    if own is None:
        raise EscobaError(lazy("that study of yours is not saved here"))
    return StudyScreen(context, path, personal_study(own))


def _opened(context: Context, make: Callable[[], Screen], otherwise: str, *, resumes: bool) -> Screen | str:
    """Except after a reload, a solved day shows its solution, and any other result is cleared."""
    try:
        screen = make()
    except EscobaError as error:
        refuse(context, error.wording)
        return otherwise
    if isinstance(screen, StudyScreen) and not resumes:
        source = screen.source
        if screen.day and source.progress.solved:
            source.show_solution()
        if screen.scene.is_over and not (screen.day and source.attempt.is_solved):
            source.begin_again()
    return screen


def open(context: Context, path: str) -> Screen | str:
    resumes, (kind, _slash, rest) = context.is_starting, path.partition("/")
    if kind not in ("daily", "practice"):
        return _opened(context, lambda: _without_pool(context, path), "studies", resumes=resumes)
    make = _daily if kind == "daily" else _practice

    def from_pool(pool: Pool) -> Screen | str:
        return _opened(context, lambda: make(context, pool, rest), "train", resumes=resumes)

    return with_pool(context, path, "pool", Pool, from_pool)
