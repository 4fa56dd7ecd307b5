"""Who each regular is, and how they play."""

from typing import NamedTuple

from escoba._language import N_, _
from escoba.ui.words import for_deck

_INTRODUCTIONS = {
    "beginner": (N_("Nine years old, and out of school"), N_("Overlooks the long captures.")),
    "sweeper": (N_("A student, always in a hurry"), N_("Can't resist a sweep.")),
    "easy": (N_("The baker, up since four"), N_("Takes the best he sees, and never looks ahead.")),
    "hoarder": (N_("Keeps the lottery kiosk"), N_("Hoards Coins, whatever they cost her.")),
    "medium": (N_("A nurse, just off the night shift"), N_("Careful: she hates to leave you a sweep.")),
    "sevens": (N_("Has played the guitar for sixty years"), N_("Guards the sevens, and goes after yours.")),
    "counter": (N_("Teaches maths, even on holiday"), N_("Counts every card that has been played.")),
    "master": (N_("Eighty-six, and taught them all"), N_("Thinks several plays ahead, and forgets nothing.")),
}


class Introduction(NamedTuple):
    who: str
    style: str


def introduction(level: str) -> Introduction:
    who, style = _INTRODUCTIONS[level]
    return Introduction(_(who), for_deck(_(style)))
