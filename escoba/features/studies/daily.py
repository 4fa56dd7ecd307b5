"""The daily study's streak, and its result in words that give nothing away."""

from datetime import date, timedelta

from escoba._language import Phrase, _, lazy, ngettext
from escoba.storage.study_progress import Solved, StudyProgress
from escoba.ui.words import day_phrase

_DAY = timedelta(days=1)


def daily_name(day: date) -> str:
    """The name of its progress, and its route."""
    return f"daily/{day.isoformat()}"


def is_daily(name: str) -> bool:
    return name.startswith("daily/")


def daily_title(day: date) -> Phrase:
    return lazy("Daily study, {day}", day=day_phrase(day))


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


def effort_text(solved: Solved) -> str:
    text = _("Solved in {tries} tries, {hints}.") if solved.slips else _("Solved at the first try, {hints}.")
    hints = ngettext("with {count} hint", "with {count} hints", solved.hints).format(count=solved.hints)
    return text.format(tries=solved.slips + 1, hints=hints if solved.hints else _("with no hints"))


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days).format(count=days)


def share_text(day: date, solved: Solved, days: int, address: str) -> str:
    lines = [f"Escoba · {daily_title(day)}", effort_text(solved), streak_text(days) if days else ""]
    return "\n".join([*filter(None, lines), f"{address}#daily"])
