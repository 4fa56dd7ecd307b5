"""Saves that fill the menu."""

from datetime import timedelta

from escoba.storage.daily_streak import daily_name
from escoba.storage.online_summary import note_room
from escoba.storage.study_progress import Progress, Solved
from tests.support.scoring_table import Scorer
from tests.support.tabs import Tab

LONG_NAMES = ("Maximiliano", "Wenceslao MM", "Guillermina", "Mª Magdalena")


def solve_days(tab, last, days):
    for day in (last - timedelta(days=back) for back in range(days)):
        tab.saves.study_progress.put(daily_name(day), Progress(solved=Solved(day, 0, 0)))
    return tab


def fullest(today):
    """Four people in mid-match, a turn and unsent news in rooms, a long streak, and half a score sheet."""
    tab = Tab.dealing(*["person"] * 4, names=enumerate(LONG_NAMES))
    tab.take_turns(1)
    note_room(tab.saves.store, "a", turn="", unsent="link")
    solve_days(tab, today - timedelta(days=1), 120)
    return Scorer.seating("Ana", "Luis", storage=tab.storage).all_to(0).storage
