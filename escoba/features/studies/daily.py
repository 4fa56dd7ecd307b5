"""The daily study's title, and its result in words that give nothing away."""

from datetime import date

from escoba._language import Phrase, _, lazy, ngettext
from escoba.game.studies import Solved
from escoba.ui.words import day_phrase


def is_daily(name: str) -> bool:
    return name.startswith("daily/")


def daily_title(day: date) -> Phrase:
    return lazy("Daily study, {day}", day=day_phrase(day))


def effort_text(solved: Solved) -> str:
    text = _("Solved in {tries} tries, {hints}.") if solved.slips else _("Solved at the first try, {hints}.")
    hints = ngettext("with {count} hint", "with {count} hints", solved.hints).format(count=solved.hints)
    return text.format(tries=solved.slips + 1, hints=hints if solved.hints else _("with no hints"))


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days).format(count=days)


def share_text(day: date, solved: Solved, days: int, address: str) -> str:
    lines = [f"Escoba · {daily_title(day)}", effort_text(solved), streak_text(days) if days else ""]
    return "\n".join([*filter(None, lines), f"{address}#daily"])
