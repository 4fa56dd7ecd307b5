"""Why each point went where it did. The points themselves always come from the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from escoba._language import N_, _, pgettext
from escoba.engine.cards import CardSet, value_of
from escoba.engine.round import Round
from escoba.engine.rules import Rules
from escoba.engine.scoring import (
    COUNTBACK_VALUES,
    SWEEPS,
    Bonus,
    Category,
    Countback,
    OneCard,
    Prime,
    RankedPrime,
    prime_of,
)
from escoba.engine.view import View
from escoba.game.phrasing import score_text
from escoba.game.players import Players
from escoba.ui.words import for_deck


class CategoryWords(NamedTuple):
    title: str
    heading: str  # of a narrow column
    explanation: str
    example: str  # cards that stand for it


CATEGORY_WORDS = {
    "sweeps": CategoryWords(N_("Sweeps"), N_("Sweeps"), N_("1 point for each sweep."), "7b 2e 6o"),
    "seven-of-coins": CategoryWords(N_("Seven of Coins"), "", N_("1 point for the seven of Coins."), "7o"),
    "cards": CategoryWords(N_("Most cards"), N_("Cards"), N_("1 point for the most cards."), "4b 9e 2c"),
    "coins": CategoryWords(N_("Most Coins"), N_("Coins"), N_("1 point for the most Coins."), "1o 3o 5o"),
    "sevens": CategoryWords(N_("Most sevens"), N_("Sevens"), N_("1 point for the most sevens."), "7c 7e 7b"),
    "setenta": CategoryWords(
        N_("Setenta"),
        N_("Setenta"),
        N_(
            "1 point for the best setenta, which is your best card in each suit. The 7 is best, then 6,"
            " 1, 5, 4, 3, 2 and the picture cards. Setentas are compared card by card, best first. You"
            " need all four suits."
        ),
        "7c 7e 6o 1b",
    ),
    "setenta-points": CategoryWords(
        N_("Setenta points"),
        N_("Setenta"),
        N_(
            "1 point for the best setenta: add up your best card in each suit. A 7 is worth 21, a 6 is"
            " 18, an ace 16, a 5 is 15, a 4 is 14, a 3 is 13, a 2 is 12 and a picture card 10. You need"
            " all four suits."
        ),
        "7c 7e 6o 1b",
    ),
    "countback": CategoryWords(
        N_("Sevens, then sixes"),
        N_("Sevens"),
        N_("1 point for the most sevens. If they are level, the most sixes decide, then aces, then fives."),
        "7c 6e 1b 5o",
    ),
    "all-coins": CategoryWords(N_("All the Coins"), "", N_("1 more point for all ten Coins."), "1o 5o 10o"),
    "all-sevens": CategoryWords(
        N_("All the sevens"), "", N_("1 more point for all four sevens."), "7o 7c 7e 7b"
    ),
    "under-ten": CategoryWords(
        N_("Rivals under ten"),
        "",
        N_("1 more point if you take ten cards or more, and every rival takes fewer than ten."),
        "2e 3c 4b",
    ),
}
_TIES = {
    0: N_("A tie: nobody scores."),
    2: N_("A tie: both score."),
    3: N_("A tie: all three score."),
    4: N_("A tie: all four score."),
}
# By the value that decides.
_COUNTBACKS = {
    7: N_("{first} beats {second}."),
    6: N_("The sixes decide, {first} to {second}."),
    1: N_("The aces decide, {first} to {second}."),
    5: N_("The fives decide, {first} to {second}."),
}
# When nobody has earned it, and when someone has.
_BONUS_REASONS = {
    "all-coins": (N_("Nobody has all ten."), N_("A bonus for all ten.")),
    "all-sevens": (N_("Nobody has all four."), N_("A bonus for all four.")),
    "under-ten": (N_("Only if nobody else has ten cards."), N_("A bonus: nobody else has ten cards.")),
}
_OPENINGS = {
    "pairs": N_("The dealer sweeps an opening 30 only if it splits into two fifteens."),
    "fifteen": N_("The dealer sweeps an opening 15, but never a 30."),
    "none": N_("The opening cards always stay on the table, even if they make 15."),
}


def category_title(name: str) -> str:
    return for_deck(_(CATEGORY_WORDS[name].title))


def _counted_back(category: Category) -> list[bytes]:
    """Each side's sevens, sixes and so on, as far as the value that decides."""
    counts = [measure.to_bytes(len(COUNTBACK_VALUES), "big") for measure in category.measures]
    second, first = sorted(counts)[-2:]
    level = next((place for place in range(len(first)) if first[place] != second[place]), len(first))
    return [count[: level + 1 if any(first) else 1] for count in counts]


def measure_text(category: Category, side: int, pile: CardSet) -> str:
    """What a side has in a category: a count, its counts in a countback, or its prime."""
    measure = category.measures[side]
    if isinstance(category.rule, Countback):
        return "-".join(map(str, _counted_back(category)[side]))
    if isinstance(category.rule, OneCard):
        return _("yes") if measure else _("no")
    if isinstance(category.rule, Prime) and not measure:
        return _("lacks a suit")
    if isinstance(category.rule, RankedPrime):
        return "-".join(str(value_of(card)) for card in prime_of(pile))
    return str(measure)


def tally_text(category: Category, piles: Sequence[CardSet], players: Players) -> str:
    """Every side's measure, in the order of the score sheet."""
    if isinstance(category.rule, OneCard):
        return players.mention(*players.members(category.measures.index(1)))
    return score_text(measure_text(category, side, piles[side]) for side in players.sides)


def reason_text(category: Category, players: Players) -> str:
    scorers = [side for side, points in enumerate(category.points) if points]
    is_prime = isinstance(category.rule, Prime)
    if category.rule is SWEEPS:
        return _("One point for each.") if scorers else _("Nobody has swept.")
    if isinstance(category.rule, Bonus):
        return _(_BONUS_REASONS[category.name][bool(scorers)])
    if not any(category.measures):
        if isinstance(category.rule, OneCard):
            return _("Not captured yet.")
        return _("Nobody has all four suits.") if is_prime else _("Nobody has any.")
    if len(scorers) != 1:
        return _(_TIES[len(scorers)])
    if isinstance(category.rule, OneCard):
        return players.says(
            players.members(scorers[0]),
            _("You took it."),
            _("{who} took it."),
            _("You and {partner} took it."),
            pgettext("two", "{who} took it."),
        )
    if is_prime and sum(map(bool, category.measures)) == 1:
        return players.says(
            players.members(scorers[0]),
            _("Only you took all four suits."),
            _("Only {who} took all four suits."),
            _("Only you and {partner} took all four suits."),
            pgettext("two", "Only {who} took all four suits."),
        )
    if isinstance(category.rule, RankedPrime):
        return _("Best of each suit, card by card.")
    if isinstance(category.rule, Countback):
        behind, ahead = sorted(_counted_back(category))[-2:]
        return _(_COUNTBACKS[COUNTBACK_VALUES[len(ahead) - 1]]).format(first=ahead[-1], second=behind[-1])
    second, first = sorted(category.measures)[-2:]
    return _("{first} beats {second}.").format(first=first, second=second)


def unscored_text(rules: Rules) -> str:
    """What other families would score and these rules don't, since no line of the sheet can say it."""
    fourth = [N_("There is no point for the most sevens or the setenta.")] if rules.fourth == "none" else []
    opening = [_OPENINGS[rules.opening]] if rules.opening in _OPENINGS else []
    return " ".join(map(_, (*fourth, *opening)))


def last_capture_text(view: View, players: Players) -> str:
    if view.last_capturer is None:
        return _("Nobody has captured yet.")
    return _("Last to capture so far: {who}.").format(
        who=players.recipient(*players.members(view.last_capturer))
    )


def leftovers_text(position: Round, players: Players) -> str:
    assert position.last_capturer is not None
    return players.says(
        players.members(position.last_capturer),
        _("You captured last and got the leftovers:"),
        _("{who} captured last and got the leftovers:"),
        _("You and {partner} captured last and got the leftovers:"),
        pgettext("two", "{who} captured last and got the leftovers:"),
    )
