"""The one list of themes, for studies and puzzles alike."""

from typing import NamedTuple

from escoba._language import N_, _
from escoba.ui.words import for_deck


class Theme(NamedTuple):
    title: str
    lesson: str
    habits: tuple[str, ...] = ()  # by which the coach, and so the puzzles, know it


THEMES = {
    "deny-sweep": Theme(
        N_("Stopping a sweep"), N_("Add up what you leave, and look at the other hand."), ("giving-sweeps",)
    ),
    "set-up-sweep": Theme(
        N_("Getting a sweep"),
        N_("Arrange for the table to suit a card that you keep."),
        ("missing-sweeps",),
    ),
    "seven-of-coins": Theme(
        N_("Winning the seven of Coins"),
        N_("Work out who ends up with the seven of Coins."),
        ("seven-of-coins",),
    ),
    "tip-majority": Theme(
        N_("Cards, Coins and sevens"),
        N_("Count the piles: one card can win a point."),
        ("sevens", "coins", "cards"),
    ),
    "last-capture": Theme(
        N_("The last capture"), N_("Whoever captures last takes the leftovers too."), ("last-capture",)
    ),
    "tie-majority": Theme(N_("Playing for a tie"), N_("A point that you cannot win may still be tied.")),
    "hold-back": Theme(N_("Holding back"), N_("You may leave a card even while another could capture.")),
    "take-fewer": Theme(N_("Taking fewer cards"), N_("The biggest capture is not always the best.")),
}


def theme_of(habit: str) -> str:
    return next(name for name, theme in THEMES.items() if habit in theme.habits)


def theme_title(name: str) -> str:
    return for_deck(_(THEMES[name].title))
