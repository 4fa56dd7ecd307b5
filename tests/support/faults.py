"""Faults as weaker players make them, under assorted rules and at every kind of table."""

import random
from itertools import count

from escoba.bots.levels import choose
from escoba.engine.match import Match
from escoba.engine.rules import RULE_SETS, for_table
from escoba.engine.scoring import categories_of
from escoba.game.coach.grading import verdict_on
from escoba.game.coach.weighing import SIMULATED_PLAYS, is_open, sample, weigh
from escoba.slices import finish
from escoba.ui.coach.reasons import reason
from tests.support.claims import DECK, check_reason
from tests.support.positions import random_rules

SPREAD = "the edge is spread over many ways"
_PRIZES = {
    "setenta": {"setenta", "setenta-points"},
    "tie-break": {"countback"},
    "all the Coins": {"all-coins"},
    "all the sevens": {"all-sevens"},
    "under ten": {"under-ten"},
}
_LEVELS = (None, "beginner", "sweeper", "easy", "hoarder", "medium")


def faults(seed=0, plays=SIMULATED_PLAYS):
    """Endless: each fault's match and verdict. A round's plays are all random, or all by one level."""
    for number in count(1000 * seed):
        chance = random.Random(number)
        players, level = chance.choice((2, 2, 2, 3, 4, 4)), _LEVELS[number % len(_LEVELS)]
        rules = chance.choice([*RULE_SETS.values(), *map(random_rules, range(number, number + 3))])
        rules = for_table(rules._replace(target=99, partners=chance.random() < 0.7), players)
        match = Match(rules, players, number % players).deal(tuple(chance.sample(range(40), 40)))
        while match.to_play is not None:
            view = match.view(match.to_play)
            move = choose(level, view, number) if level else chance.choice(view.legal_moves())
            if view.legal_moves()[1:]:
                weighing = finish(weigh(view, move) if is_open(view) else sample(view, move, 0, plays))
                if (verdict := verdict_on(view, weighing, move)).is_fault:
                    yield match, verdict
            match = match.play(move)


def _categories(prize, goal):
    """Those that a reason may be explaining."""
    if prize:
        return next(names for words, names in _PRIZES.items() if words in prize)
    if goal is None:
        return {"sweeps"}
    if goal == "leftovers":
        return {"cards", "coins", "seven-of-coins", "sevens", "countback"}
    names = {"cards"} if goal == DECK else {"seven-of-coins"} if goal == {"7o"} else set()
    names |= {"coins"} if all(card[-1] == "o" for card in goal) else set()
    return names | ({"sevens", "countback"} if all(card[:-1] == "7" for card in goal) else set())


def has_true_fact(match, verdict):
    """Whether its reason states a fact. One that is false, or beside the point, fails an assertion."""
    text = reason(match.view(match.to_play), verdict)
    if SPREAD in text:
        return False
    names = _categories(*check_reason(match, verdict, text))
    leads = zip(categories_of(match.rules), verdict.best.leads, verdict.played.leads, strict=True)
    cost = max(better - own for rule, better, own in leads if rule.name in names)
    assert cost >= 0.249 * (verdict.best.margin - verdict.played.margin), text
    return True
