"""The kinds of mistake. They are a player's habits, and the themes of the puzzles."""

from typing import TYPE_CHECKING

from escoba.engine.scoring import SWEEPS, categories_of
from escoba.engine.view import View

if TYPE_CHECKING:  # so that reading a saved match's habits loads no solver
    from escoba.game.coach.weighing import Option

# Saves go by this order, so a new one goes last.
HABITS = ("giving-sweeps", "missing-sweeps", "seven-of-coins", "sevens", "coins", "cards", "last-capture")
_BY_CATEGORY = {
    "seven-of-coins": "seven-of-coins",
    **dict.fromkeys(("sevens", "setenta", "setenta-points", "countback", "all-sevens"), "sevens"),
    **dict.fromkeys(("coins", "all-coins"), "coins"),
    **dict.fromkeys(("cards", "under-ten"), "cards"),
}
# The last capture takes the blame for the cards, if a play gives up this much of the chance of it.
_LAST_CAPTURE_LOST = 0.5


def habit_costs(view: View, worse: "Option", better: "Option") -> dict[str, float]:
    """The difference between two plays in points, shared among the habits. A share may be negative."""
    costs = dict.fromkeys(HABITS, 0.0)
    loses_leftovers = better.last_capture - worse.last_capture >= _LAST_CAPTURE_LOST
    for rule, high, low in zip(categories_of(view.rules), better.leads, worse.leads, strict=True):
        if rule is SWEEPS:
            costs["missing-sweeps"] = better.sweeps - worse.sweeps
            costs["giving-sweeps"] = high - low - costs["missing-sweeps"]
        else:
            costs["last-capture" if loses_leftovers else _BY_CATEGORY[rule.name]] += high - low
    return costs


def habit_of(view: View, worse: "Option", better: "Option") -> str:
    """The one that costs most."""
    costs = habit_costs(view, worse, better)
    return max(costs, key=costs.__getitem__)
