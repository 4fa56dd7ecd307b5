"""A match in a line: who plays, by which rules, and how it stands."""

from collections.abc import Sequence

from escoba.app.cast import Cast
from escoba.app.game import PRACTICE_CAUSES
from escoba.app.saved_match import Summary
from escoba.app.words import listed
from escoba.engine.rules import RULE_SETS, Rules


def seats_text(cast: Cast) -> str:
    """Such as "You against Master", or "Ana & Easy against Master & Master"."""

    def who(seat: int) -> str:
        level = cast.seats[seat].level
        return level.capitalize() if level else cast.name(seat)

    own, *others = (" & ".join(map(who, cast.members(side))) for side in cast.sides)
    return f"{own} against {listed(others)}"


def table_text(rules: Rules, cast: Cast) -> str:
    is_changed = rules != RULE_SETS[rules.base]._replace(target=rules.target)
    changes = " with changes" if is_changed else ""
    return f"{seats_text(cast)}, {rules.base.capitalize()}{changes} to {rules.target}"


def standing_text(summary: Summary) -> str:
    cast, winner = summary.cast, summary.winner
    score = cast.in_order(summary.totals)
    if winner is None:
        return f"Round {summary.rounds}, {score}"
    if cast.is_shared:
        return f"{cast.side_name(winner)} won, {score}"
    return f"{'Won' if winner == cast.sides[0] else 'Lost'} {score}"


def practice_text(causes: Sequence[str]) -> str:
    return (
        f"This match counts as practice, because of {listed([PRACTICE_CAUSES[cause] for cause in causes])}."
    )
