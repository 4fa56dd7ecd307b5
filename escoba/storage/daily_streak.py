"""Which daily studies are begun or solved, and the streak that they make."""

from datetime import date, timedelta

from escoba.storage.study_progress import StudyProgress

_DAY = timedelta(days=1)


def daily_name(day: date) -> str:
    """The name of its progress, and its route."""
    return f"daily/{day.isoformat()}"


def _counts(study_progress: StudyProgress, day: date) -> bool:
    # The next day too, so that midnight cannot break a streak in the middle of a study.
    solved = study_progress.get(daily_name(day)).solved
    return solved is not None and solved.on <= day + _DAY


def has_begun(study_progress: StudyProgress, day: date) -> bool:
    return bool(study_progress.names(daily_name(day)))


def unfinished_day(study_progress: StudyProgress, today: date) -> date | None:
    """Yesterday, if its study was begun and is not solved. It can still count."""
    day = today - _DAY
    return day if has_begun(study_progress, day) and not study_progress.get(daily_name(day)).solved else None


def streak(study_progress: StudyProgress, today: date) -> int:
    """Days solved in a row, up to today, or up to the last day before those that are still to do."""
    last = today
    if not _counts(study_progress, today):
        last = (unfinished_day(study_progress, today) or today) - _DAY
    days = 0
    while _counts(study_progress, last - days * _DAY):
        days += 1
    return days
