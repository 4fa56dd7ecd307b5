"""What a play does at once, and what it leaves for the next turn, as anyone at the table could count it."""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from escoba.bots.master.policy import sweepers
from escoba.engine.cards import ALL_CARDS, CardSet, all_of_value, cards_in, total_of, value_of
from escoba.engine.moves import FIFTEEN, Move, is_sweep
from escoba.engine.seats import HAND_SIZE
from escoba.engine.view import View
from escoba.game.coach.weighing import left_by, sweep_chance, threats

# Two chances that are nearer than this explain nothing.
_LEAST_GAP = 0.08
_FEW_UNSEEN = 12


class Finding(NamedTuple):
    """What is so of one play. Each kind of fact says what these mean."""

    cards: CardSet = 0
    number: float = 0


class Fact(NamedTuple):
    """Something that tells two plays apart."""

    kind: str
    worse: Finding
    better: Finding
    goal: CardSet = 0  # the cards being fought over
    category: str = ""  # where the worse play loses by it
    plays: tuple[Move, ...] = ()  # the worse and the better


def _chance(view: View, cards: CardSet) -> float:
    """That the next player holds one of these unseen cards, if every unseen card is equally likely."""
    size = view.hand_sizes[(view.seat + 1) % view.players] or min(view.stock_size, HAND_SIZE)
    unseen = view.unseen.bit_count()
    return 1 - comb(unseen - cards.bit_count(), size) / comb(unseen, size)


def _most_by_value(table: CardSet, goal: CardSet) -> dict[int, int]:
    """For each value that can capture, the most goal cards that it can take. No capture is listed."""
    most = {0: 0}
    for card in cards_in(table):
        value, counts = value_of(card), goal >> card & 1
        for total, count in list(most.items()):
            if total + value < FIFTEEN:
                most[total + value] = max(most.get(total + value, 0), count + counts)
    return {FIFTEEN - total: count for total, count in most.items()}


def _won(move: Move) -> CardSet:
    return move.taken and move.taken | 1 << move.card


def _kept(view: View, move: Move) -> CardSet:
    return view.hand ^ 1 << move.card


def _takers(view: View, move: Move, goal: CardSet) -> Finding:
    """The unseen cards that could take a goal card from the table, and the chance of one."""
    most = _most_by_value(left_by(view, move), goal)
    cards = view.unseen & sum(all_of_value(value) for value, count in most.items() if count)
    return Finding(cards, _chance(view, cards))


def _served(view: View, move: Move, goal: CardSet) -> Finding:
    """The unseen goal cards that could capture, and so be safe, and the chance of one."""
    cards = _takers(view, move, ALL_CARDS).cards & goal
    return Finding(cards, _chance(view, cards))


def _ready(view: View, move: Move, goal: CardSet) -> Finding:
    """The card in hand that would win most goal cards from the table as it is left, and how many."""
    most, found = _most_by_value(left_by(view, move), goal), Finding()
    for card in cards_in(_kept(view, move)):
        if value_of(card) in most and (count := most[value_of(card)] + (goal >> card & 1)) > found.number:
            found = Finding(1 << card, count)
    return found


def _openers(view: View, move: Move, sweeping: CardSet) -> Finding:
    """The unseen cards which, if played next, would leave a sweep for one of `sweeping`."""
    left = left_by(view, move)
    can_capture, total, cards = _most_by_value(left, 0), total_of(left), 0
    for card in cards_in(view.unseen):
        value = value_of(card)
        if sweepers(total + value - FIFTEEN * (value in can_capture)) & sweeping & ~(1 << card):
            cards |= 1 << card
    return Finding(cards, cards.bit_count())


def _helpers(view: View, move: Move, goal: CardSet) -> Finding:
    """The unseen cards that cannot capture, and that a card in hand could take with a goal card once laid."""
    most, kept, cards = _most_by_value(left_by(view, move), goal), cards_in(_kept(view, move)), 0
    for card in cards_in(view.unseen):
        for own in kept if value_of(card) not in most else ():
            from_table = most.get(value_of(own) + value_of(card))
            if from_table is not None and (from_table or goal & (1 << own | 1 << card)):
                cards |= 1 << card
    return Finding(cards, cards.bit_count())


def _are_apart(view: View, low: Finding, high: Finding) -> bool:
    """Of two counts of unseen cards. One card makes a difference only among few."""
    return high.number - low.number > (view.unseen.bit_count() > _FEW_UNSEEN)


def sweeps_made(view: View, worse: Move, better: Move) -> Iterator[Fact]:
    if is_sweep(better, view.table) and not is_sweep(worse, view.table):
        yield Fact("sweeps", Finding(), Finding(1 << better.card))


def sweeps_invited(view: View, worse: Move, better: Move) -> Iterator[Fact]:
    """Only where one rival plays before the player's side does again."""
    if len(view.piles) == 2 and view.hand_sizes[(view.seat + 2) % view.players] > (view.players == 2):
        low, high = (
            _openers(view, move, _kept(view, move) if view.players == 2 else view.unseen)
            for move in (worse, better)
        )
        if _are_apart(view, low, high):
            yield Fact("invites-sweep", low, high)


def sweeps_risked(view: View, worse: Move, better: Move) -> Iterator[Fact]:
    high, low = (Finding(threats(view, move), sweep_chance(view, move)) for move in (worse, better))
    if high.number - low.number >= _LEAST_GAP / 2:
        yield Fact("risks-sweep", high, low)


def sweeps_passed_on(view: View, worse: Move, better: Move) -> Iterator[Fact]:
    """Where the next two players are both rivals, the first may hand the second a sweep."""
    if len(view.piles) > 2 and (view.stock_size or view.hand_sizes[(view.seat + 2) % view.players]):
        high, low = (_openers(view, move, view.unseen) for move in (worse, better))
        if _are_apart(view, low, high):
            yield Fact("passes-sweep", high, low)


def cards_moved(view: View, worse: Move, better: Move, goal: CardSet) -> Iterator[Fact]:
    """What the plays themselves do with the goal cards."""
    low, high = (_won(move) & goal for move in (worse, better))
    if high.bit_count() > low.bit_count():
        yield Fact("takes", Finding(low), Finding(high), goal)
    if goal == ALL_CARDS:
        return
    put, also_put = (0 if move.taken else 1 << move.card & goal for move in (worse, better))
    if put and not also_put:
        yield Fact("puts-down", Finding(put), Finding(), goal)
    high, low = (left_by(view, move) & goal for move in (worse, better))
    if high.bit_count() > low.bit_count() and goal.bit_count() > 1:
        yield Fact("leaves", Finding(high), Finding(low), goal)


def cards_in_reach(view: View, worse: Move, better: Move, goal: CardSet) -> Iterator[Fact]:
    """Who could win goal cards on their next turn."""
    risks = []
    for kind, find in (("exposes", _takers), ("serves", _served)):
        high, low = (find(view, move, goal) for move in (worse, better))
        if high.number - low.number >= _LEAST_GAP and (kind == "serves" or goal != ALL_CARDS):
            risks.append(Fact(kind, high, low, goal))
    yield from sorted(risks, key=lambda fact: fact.better.number - fact.worse.number)
    low, high = (_ready(view, move, goal) for move in (worse, better))
    # It is no gain to set up what the other play has already taken.
    ahead = max((_won(worse) & goal).bit_count() - (_won(better) & goal).bit_count(), 0)
    if high.number > low.number + ahead:
        yield Fact("sets-up", low, high, goal)


def capture_saved(view: View, worse: Move, better: Move) -> Iterator[Fact]:
    low, high = (_ready(view, move, ALL_CARDS) for move in (worse, better))
    if high.cards and not low.cards:
        yield Fact("saves-capture", low, high)


def cards_awaited(view: View, worse: Move, better: Move, goal: CardSet) -> Iterator[Fact]:
    """How many of the cards to come would suit the hand that is kept."""
    low, high = (_helpers(view, move, goal) for move in (worse, better))
    if _are_apart(view, low, high):
        yield Fact("awaits", low, high, goal)
