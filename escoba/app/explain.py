"""Why each point went where it did. The points themselves always come from the engine."""

from collections.abc import Sequence

from escoba.app.cast import Cast
from escoba.engine.cards import CardSet, value_of
from escoba.engine.round import Round
from escoba.engine.scoring import Category, prime_of
from escoba.engine.view import View

CATEGORY_TITLES = {
    "sweeps": "Sweeps",
    "seven-of-coins": "Seven of Coins",
    "cards": "Most cards",
    "coins": "Most Coins",
    "sevens": "Most sevens",
    "setenta": "Setenta",
    "setenta-points": "Setenta points",
}
_TIED_SCORERS = {0: "nobody scores", 2: "both score", 3: "all three score"}


def measure_text(category: Category, side: int, pile: CardSet) -> str:
    """What a side has in a category: a count, or its prime."""
    measure = category.measures[side]
    if category.name == "seven-of-coins":
        return "yes" if measure else "no"
    if category.name.startswith("setenta") and not measure:
        return "lacks a suit"
    if category.name == "setenta":
        return "-".join(str(value_of(card)) for card in prime_of(pile))
    return str(measure)


def tally_text(category: Category, piles: Sequence[CardSet], cast: Cast) -> str:
    """Every side's measure, in the order of the score sheet."""
    if category.name == "seven-of-coins":
        return cast.mention(*cast.members(category.measures.index(1)))
    return " to ".join(measure_text(category, side, piles[side]) for side in cast.sides)


def reason_text(category: Category, cast: Cast) -> str:
    scorers = [side for side, points in enumerate(category.points) if points]
    is_prime = category.name.startswith("setenta")
    if category.name == "sweeps":
        return "One point for each." if scorers else "Nobody has any."
    if not any(category.measures):
        if category.name == "seven-of-coins":
            return "Not captured yet."
        return "Nobody has all four suits." if is_prime else "Nobody has any."
    if len(scorers) != 1:
        return f"A tie: {_TIED_SCORERS[len(scorers)]}."
    if category.name == "seven-of-coins":
        return f"{cast.subject(*cast.members(scorers[0]))} took it."
    if is_prime and sum(map(bool, category.measures)) == 1:
        return f"Only {cast.mention(*cast.members(scorers[0]))} took all four suits."
    if category.name == "setenta":
        return "Best of each suit, card by card."
    *_, second, first = sorted(category.measures)
    return f"{first} beats {second}."


def last_capture_text(view: View, cast: Cast) -> str:
    if view.last_capturer is None:
        return "Nobody has captured yet."
    return f"Last to capture so far: {cast.mention(*cast.members(view.last_capturer))}."


def leftovers_text(position: Round, cast: Cast) -> str:
    assert position.last_capturer is not None
    return f"{cast.subject(*cast.members(position.last_capturer))} captured last and got the leftovers:"
