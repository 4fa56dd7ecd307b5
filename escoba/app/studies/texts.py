"""Targets, themes and explanations, in a player's words."""

from typing import NamedTuple

from escoba.app.analysis import choices, temptation
from escoba.app.cast import PLAYER
from escoba.app.explain import CATEGORY_TITLES
from escoba.app.studies.catalogue import Study
from escoba.app.words import listed, play_text


class Theme(NamedTuple):
    title: str
    lesson: str


THEMES = {
    "seven-of-coins": Theme("The seven of Coins", "Work out who ends up with the seven of Coins."),
    "tip-majority": Theme("Tipping a majority", "Count the piles: one card can win a majority."),
    "tie-majority": Theme("Tying a majority", "A majority that you cannot win may still be tied."),
    "last-capture": Theme("The last capture", "Whoever captures last takes the leftovers too."),
    "deny-sweep": Theme("Denying a sweep", "Add up what you leave, and look at the other hand."),
    "set-up-sweep": Theme("Setting up a sweep", "Arrange for the table to suit a card that you keep."),
    "hold-back": Theme("Holding back", "You may leave a card even while another could capture."),
    "take-fewer": Theme("Taking fewer cards", "The biggest capture is not always the best."),
}


def goal_text(target: int) -> str:
    if target < 0:
        return f"lose the round by only {-target}"
    return f"win the round by {target}" if target else "don't lose the round"


def outcome_text(margin: int) -> str:
    if not margin:
        return "The round is level"
    return f"You {'win' if margin > 0 else 'lose'} the round by {abs(margin)}"


def explanation(study: Study) -> str:
    if study.explanation:
        return study.explanation
    compared = choices(study.start)
    best, tempting = compared[0], temptation(compared, study.start.round)
    right, wrong = best.leads(PLAYER), tempting.leads(PLAYER)
    costs = listed([CATEGORY_TITLES[name] for name in right if wrong[name] < right[name]])
    margin = tempting.margin
    result = f"{'win by only' if margin > 0 else 'lose by'} {abs(margin)}" if margin else "only end level"
    lesson = f"{THEMES[study.themes[-1]].lesson} " if study.themes else ""
    return (
        f"{lesson}The tempting play, {play_text(tempting.move)}, would {result}"
        f" against the best defence. It does worse in {costs}."
    )
