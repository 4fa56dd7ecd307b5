"""Saves that fill the menu."""

from datetime import timedelta

from escoba.game.streak import daily_name
from escoba.game.studies import Solved, StudyProgress
from escoba.storage.notes import RoomNotes
from escoba.storage.schema import ROOM_TURNS, ROOMS_UNSENT, STUDIES
from tests.support.scoring_table import Scorer
from tests.support.tabs import Tab

LONG_NAMES = ("Maximiliano", "Wenceslao MM", "Guillermina", "Mª Magdalena")


def solve_days(tab, last, days):
    for day in (last - timedelta(days=back) for back in range(days)):
        tab.saves[STUDIES].put(StudyProgress(solved=Solved(day, 0, 0)), daily_name(day))
    return tab


def note_room(saves, room, *, turn, unsent):
    for collection, note in ((ROOM_TURNS, turn), (ROOMS_UNSENT, unsent)):
        if note is not None:
            saves[collection].add(RoomNotes({room: note}))


def fullest(today):
    """Four people in mid-match, a turn and unsent news in rooms, a long streak, and half a score sheet."""
    tab = Tab.dealing(*["person"] * 4, names=enumerate(LONG_NAMES))
    tab.take_turns(1)
    note_room(tab.saves, "a", turn="", unsent="link")
    solve_days(tab, today - timedelta(days=1), 120)
    return Scorer.seating("Ana", "Luis", storage=tab.storage).all_to(0).storage
