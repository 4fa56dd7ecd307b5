"""What each habit is called."""

from escoba._language import N_, _
from escoba.ui.words import for_deck

_TITLES = {
    "giving-sweeps": N_("Giving sweeps away"),
    "missing-sweeps": N_("Missing sweeps"),
    "seven-of-coins": N_("Losing the seven of Coins"),
    "sevens": N_("Letting sevens go"),
    "coins": N_("Letting Coins go"),
    "cards": N_("Taking too few cards"),
    "last-capture": N_("Losing the last capture"),
}


def habit_title(habit: str) -> str:
    return for_deck(_(_TITLES[habit]))
