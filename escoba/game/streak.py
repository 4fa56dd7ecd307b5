"""Which daily studies are begun or solved, and the streak that they make."""

from collections.abc import Callable
from datetime import date, timedelta

from escoba.game.studies import StudyProgress

_DAY = timedelta(days=1)
Find = Callable[[str], StudyProgress | None]  # by a study's name, if it was begun


def daily_name(day: date) -> str:
    """The name of its progress, and its route."""
    return f"daily/{day.isoformat()}"


def _counts(find: Find, day: date) -> bool:
    # The next day too, so that midnight cannot break a streak in the middle of a study.
    progress = find(daily_name(day))
    return bool(progress and progress.solved and progress.solved.on <= day + _DAY)


def unfinished_day(find: Find, today: date) -> date | None:
    """Yesterday, if its study was begun and is not solved. It can still count."""
    progress = find(daily_name(today - _DAY))
    return today - _DAY if progress and not progress.solved else None


def streak(find: Find, today: date) -> int:
    """Days solved in a row, up to today, or up to the last day before those that are still to do."""
    last = today if _counts(find, today) else (unfinished_day(find, today) or today) - _DAY
    days = 0
    while _counts(find, last - days * _DAY):
        days += 1
    return days
