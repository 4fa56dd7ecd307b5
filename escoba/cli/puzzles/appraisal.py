"""Whether a position has one clear answer, what it teaches, and how hard it is. All go by the view alone."""

from collections.abc import Collection
from itertools import pairwise

from escoba.bots import easy
from escoba.bots.levels import choose
from escoba.bots.master.beliefs import sample_hands
from escoba.bots.master.odds import Dice
from escoba.bots.master.outlook import POINT, Outlook
from escoba.bots.master.playouts import Playout, play_kind
from escoba.bots.master.policy import Policy
from escoba.bots.registry import BOTS
from escoba.bots.worth import move_worth
from escoba.cli.rungs import padded_rungs
from escoba.engine.moves import Move
from escoba.engine.scoring import whole_margin
from escoba.engine.view import View
from escoba.game.coach.habits import habit_costs
from escoba.game.coach.weighing import SIMULATED_PLAYS, Option, Weighing, sample, weigh
from escoba.slices import finish

# In points: what is promised, and what the miner asks for, so that other samples agree.
LEAST_LEAD, SAFE_LEAD = 0.4, 0.45
_GLANCE_SEED, _LONG_SEED, _BLIND_SEED = 1, 2, 3
_HUNCH_DEALS, _HUNCH_LEAD = 5, 0.25
_LONG_SAMPLE = 4
# An option's noise is three standard errors, so this is three of a sample that is a quarter as long.
_SAFE_NOISES = 2
# A habit other than the chief one is a theme if it accounts for this many points.
_LEAST_THEME = 0.3


def may_defeat_greed(view: View) -> bool:
    """A hunch from a handful of deals, which spares most positions with a hidden hand any more work."""
    policy, outlook = Policy(view.rules), Outlook(view)
    playout, dice = Playout(view, policy), Dice(_GLANCE_SEED, 0)
    deals = list(finish(sample_hands(view._replace(moves=()), policy, dice, _HUNCH_DEALS)).elements())

    def total(move: Move) -> int:
        categories = (points for deal in deals for points in outlook.points(playout.ending(deal, move)))
        return sum(whole_margin(points, view.side) for points in categories)

    richest = easy.choose(view, 0)
    enough = total(richest) + _HUNCH_LEAD * POINT * _HUNCH_DEALS
    return any(total(move) >= enough for move in view.legal_moves() if move != richest)


def glance(view: View) -> Weighing:
    """Exact in a last hand, and otherwise from the fewest samples."""
    return finish(sample(view, seed=_GLANCE_SEED, plays=1) if view.stock_size else weigh(view))


def answers_in(view: View, weighing: Weighing) -> list[Move]:
    """The best play, those that only swap like cards, and those that tie with it exactly."""
    best = weighing.options[0]
    tied = [one for one in weighing.options if one.margin == best.margin] if weighing.is_exact else [best]
    kinds = {play_kind(option.move, view.rules) for option in tied}
    return [move for move in view.legal_moves() if play_kind(move, view.rules) in kinds]


def _wrong(weighing: Weighing, answers: Collection[Move]) -> list[Option]:
    return [option for option in weighing.options if option.move not in answers]


def lead_of(weighing: Weighing, answers: Collection[Move], noises: float = 0) -> float:
    """The worst answer's margin, less that of the best other play with that many times its noise."""
    right = min(option.margin for option in weighing.options if option.move in answers)
    others = (option.margin + noises * option.noise for option in _wrong(weighing, answers))
    return right - max(others, default=right)


def is_sure(view: View, answers: Collection[Move]) -> bool:
    """That a hidden hand's answers keep their lead under further samples, with room for their noise."""
    # With no plays to go by, every unseen card is equally likely: the answer must not rest on reading them.
    if lead_of(finish(sample(view._replace(moves=()), seed=_BLIND_SEED)), answers) < LEAST_LEAD:
        return False
    long = finish(sample(view, seed=_LONG_SEED, plays=_LONG_SAMPLE * SIMULATED_PLAYS))
    return lead_of(long, answers) >= SAFE_LEAD and lead_of(long, answers, _SAFE_NOISES) >= LEAST_LEAD


def greed_that_solves(view: View, answers: Collection[Move]) -> str:
    """The richest play is the easy level's. If several plays take the most cards, any one will do."""
    if easy.choose(view, 0) in answers:
        return "richest"
    most = max(move.taken.bit_count() for move in view.legal_moves())
    return "most-cards" if any(move.taken.bit_count() == most for move in answers) else "none"


def themes_of(view: View, weighing: Weighing, answers: Collection[Move]) -> tuple[str, ...]:
    """Where the richest wrong play loses its points, the costliest habit first."""
    wrong = _wrong(weighing, answers)
    tempting = max(wrong, key=lambda option: move_worth(option.move, view.table, view.rules))
    costs = habit_costs(view, tempting, weighing.options[0])
    chief, *others = sorted(costs, key=lambda habit: -costs[habit])
    return chief, *(habit for habit in others if costs[habit] >= _LEAST_THEME)


def rating_of(view: View, answers: Collection[Move]) -> int:
    """From the foot of the ladder, each opponent that misses adds the stretch that is nearest to it."""
    edges = [(low + high) / 2 for low, high in pairwise(padded_rungs())]
    stretches = zip(BOTS, pairwise(edges), strict=True)
    missed = sum(high - low for level, (low, high) in stretches if choose(level, view, 0) not in answers)
    return round((edges[0] + missed) / 10) * 10
