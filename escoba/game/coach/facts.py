"""The facts that explain why one play is worth less than another, going by the player's view alone.

They are looked for only where the points were lost, so a difference that costs nothing is never blamed.
"""

from collections.abc import Iterator
from functools import reduce

from escoba.engine.cards import SEVENS, CardSet, cards_in, set_of
from escoba.engine.moves import Move, is_sweep
from escoba.engine.round import Round
from escoba.engine.scoring import (
    PRIME_POINTS,
    SWEEPS,
    CategoryRule,
    Countback,
    Prime,
    categories_of,
    prime_of,
    prime_points,
)
from escoba.engine.view import View
from escoba.game.coach import table_facts
from escoba.game.coach.table_facts import Fact, Finding
from escoba.game.coach.weighing import Option, left_by, open_round

# A category explains a loss only if it bears this share of it.
_LEAST_SHARE = 0.25
_LAST_CAPTURE_GAINED = 0.2
# These hold only if both sides go on to play their best.
SOLVED_KINDS = ("sweeps-later", "swept-later", "ends-with", "captures-last", "match")
_MISSED, _GIVEN = "missed", "given"


def _costs(view: View, worse: Option, better: Option) -> list[tuple[CategoryRule, str]]:
    """Where enough of the loss lies, the costliest first. Sweeps missed and sweeps given count apart."""
    rules = categories_of(view.rules)
    costs = {(rule, ""): high - low for rule, high, low in zip(rules, better.leads, worse.leads, strict=True)}
    in_sweeps, missed = costs.pop((SWEEPS, "")), better.sweeps - worse.sweeps
    costs[SWEEPS, _MISSED], costs[SWEEPS, _GIVEN] = min(missed, in_sweeps), min(in_sweeps - missed, in_sweeps)
    least = _LEAST_SHARE * (better.margin - worse.margin)
    dear = [place for place, cost in costs.items() if cost >= least > 0]
    return sorted(dear, key=lambda place: (-costs[place], place[0] is not SWEEPS))


def _singly(cards: CardSet) -> list[CardSet]:
    return [1 << card for card in sorted(cards_in(cards), key=prime_points, reverse=True)]


def _goals(view: View, rule: CategoryRule) -> Iterator[CardSet]:
    """The cards that a category turns on, the weightiest first."""
    ours = view.piles[view.side]
    if isinstance(rule, Prime):
        yield SEVENS
        deciding = 0
        for theirs in view.piles:
            deciding |= rule.deciding_cards(ours, theirs)
        in_sight = cards_in(deciding & (view.hand | view.table) & ~SEVENS)
        yield from _singly(set_of(card for card in in_sight if prime_points(card) >= PRIME_POINTS[5]))
    elif isinstance(rule, Countback):
        for cards in rule.ranks:
            yield cards
            counts = [(pile & cards).bit_count() for pile in view.piles]
            left, own = cards.bit_count() - sum(counts), counts.pop(view.side)
            # The next value counts only if this one can end level.
            if abs(own - max(counts)) > left:
                return
    else:
        yield rule.cards


def _lays_as_good(move: Move, goal: CardSet) -> bool:
    """Whether it leaves on the table a card worth as much to a setenta as a single goal card."""
    is_single = goal.bit_count() == 1
    return is_single and not move.taken and prime_points(move.card) >= prime_points(cards_in(goal)[0])


def _on_the_table(view: View, worse: Option, better: Option, rule: CategoryRule, part: str) -> Iterator[Fact]:
    plays = view, worse.move, better.move
    if part == _MISSED:
        yield from table_facts.sweeps_made(*plays)
        yield from table_facts.sweeps_invited(*plays)
    elif part == _GIVEN:
        yield from table_facts.sweeps_risked(*plays)
        yield from table_facts.sweeps_passed_on(*plays)
    else:
        if better.last_capture - worse.last_capture >= _LAST_CAPTURE_GAINED:
            yield from table_facts.capture_saved(*plays)
        for goal in _goals(view, rule):
            if isinstance(rule, Prime) and _lays_as_good(better.move, goal):
                continue
            yield from table_facts.cards_moved(*plays, goal)
            yield from table_facts.cards_in_reach(*plays, goal)


def _in_the_cards_to_come(
    view: View, worse: Option, better: Option, rule: CategoryRule, part: str
) -> Iterator[Fact]:
    for goal in () if part else _goals(view, rule):
        yield from table_facts.cards_awaited(view, worse.move, better.move, goal)


def ending_of(view: View, option: Option) -> Round:
    return reduce(Round.play, option.line, open_round(view))


def _new_sweeps(view: View, end: Round, side: int) -> Finding:
    return Finding(set_of(end.sweep_cards[side][len(view.sweep_cards[side]) :]))


def _in_the_lines(view: View, worse: Option, better: Option, rule: CategoryRule, part: str) -> Iterator[Fact]:
    """From how the round ends if both sides play their best."""
    plays, side = (view, worse.move, better.move), view.side
    low, high = ending_of(view, worse), ending_of(view, better)
    if part == _MISSED:
        yield from table_facts.sweeps_made(*plays)
        yield Fact("sweeps-later", _new_sweeps(view, low, side), _new_sweeps(view, high, side))
    elif part == _GIVEN:
        if is_sweep(worse.line[1], left_by(view, worse.move)):
            yield from table_facts.sweeps_risked(*plays)
        yield Fact("swept-later", _new_sweeps(view, low, 1 - side), _new_sweeps(view, high, 1 - side))
    else:
        lost, goals = high.piles[side] & ~low.piles[side], list(_goals(view, rule))
        if isinstance(rule, Prime):
            goals[1:] = _singly(lost & set_of([*prime_of(high.piles[side]), *prime_of(low.piles[1 - side])]))
        leftovers = low.leftovers | high.leftovers if better.last_capture > worse.last_capture else 0
        for goal in goals:
            fewer, more = ((end.piles[side] & goal).bit_count() for end in (low, high))
            if more > fewer:
                if goal.bit_count() == 1 and better.move.taken & goal:
                    yield Fact("takes", Finding(), Finding(goal), goal)
                kind = "captures-last" if leftovers & lost & goal and goal.bit_count() > 1 else "ends-with"
                yield Fact(kind, Finding(lost & goal, fewer), Finding(0, more), goal)


def telling_facts(view: View, worse: Option, better: Option) -> Iterator[Fact]:
    """The most telling first. There is none if the edge is spread over many ways that the round could go."""
    plays = worse.move, better.move
    if worse.result < better.result and worse.margin >= better.margin:
        yield Fact("match", Finding(0, worse.result), Finding(0, better.result), plays=plays)
    costs = _costs(view, worse, better)
    for look in (_in_the_lines,) if worse.line and better.line else (_on_the_table, _in_the_cards_to_come):
        for rule, part in costs:
            for fact in look(view, worse, better, rule, part):
                yield fact._replace(category=rule.name, plays=plays)
