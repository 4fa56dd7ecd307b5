"""Fits the master's end-of-hand evaluation by self-play. The defaults write the weights that ship."""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

import numpy as np

from escoba.bots.master.odds import ODDS_STEP
from escoba.bots.master.policy import OWN_CAUTION, Policy
from escoba.bots.master.standings import UNIT, places, race_for, race_terms, settled, sweep_terms
from escoba.engine.cards import ALL_CARDS, total_of
from escoba.engine.moves import Move
from escoba.engine.round import Round, deal
from escoba.engine.rules import CLASSIC, OPTION_VALUES
from escoba.engine.scoring import CATEGORIES, SWEEPS, Bonus, Countback, Sweeps
from escoba.engine.seats import HAND_SIZE
from escoba.engine.seeds import round_deck

Key: TypeAlias = tuple[str, int]  # a category, and a side's place in the order of play
Rows: TypeAlias = Counter[tuple[int, ...]]  # terms and then the outcome, with how often they were seen
_ROUNDS = 20_000
_TABLES = ((2, 2), (3, 3), (4, 2), (4, 4))  # players and sides
# A countback's chances are worked out, not fitted.
_RACED = [rule for rule in CATEGORIES.values() if not isinstance(rule, Sweeps | Countback)]
_EACH_WAY_TO_TIE = [CLASSIC._replace(ties=ties) for ties in OPTION_VALUES["ties"]]
_NEWTON_STEPS = 12
_RIDGE = 1.0
_HEADER = '''"""Written by `python -m escoba.cli.fit_master`. The terms are in standings.py."""

# By players and sides, then by category and a side's place in the order of play.
WEIGHTS: dict[tuple[int, int], dict[tuple[str, int], tuple[int, ...]]] = {
'''


def _hand_ends(players: int, sides: int, seed: str, index: int) -> Iterator[Round]:
    rules = CLASSIC._replace(partners=sides < 4)
    position, policy = deal(rules, players, 0, round_deck(seed, index)), Policy(rules)
    while (seat := position.to_play) is not None:
        hand, table = position.hands[seat], position.table
        unseen = ALL_CARDS ^ hand ^ table ^ sum(position.piles)
        following = position.hands[(seat + 1) % players].bit_count() or min(position.stock_size, HAND_SIZE)
        _, card, taken = policy.best(hand, table, total_of(table), unseen, following, OWN_CAUTION)
        position = position.play(Move(card, taken))
        if len(position.moves) % (HAND_SIZE * players) == 0:
            yield position


def _observations(ends: list[Round], final: Round) -> Iterator[tuple[Key, tuple[int, ...]]]:
    sides = list(enumerate(places(len(final.piles), final.dealer)))
    scorers = [
        (rule, rules, rule.award(rule.measures(final.piles, final.sweeps), rules))
        for rule in _RACED
        for rules in (_EACH_WAY_TO_TIE[:1] if isinstance(rule, Bonus) else _EACH_WAY_TO_TIE)
    ]
    for end in ends:
        terms = sweep_terms(ALL_CARDS ^ end.table ^ sum(end.piles), total_of(end.table))
        for side, place in sides:
            yield (SWEEPS.name, place), (*terms, final.sweeps[side] - end.sweeps[side])
        races = {rule: race_for(rule, end.piles, end.table) for rule in _RACED}
        for rule, rules, points in scorers:
            for side, place in sides:
                if settled(rule, races[rule], side, rules) is None:
                    yield (rule.name, place), (*race_terms(rule, races[rule], side, rules), points[side])


def _fit(rows: Rows, *, is_chance: bool) -> tuple[int, ...]:
    """Logistic regression for a chance, in steps of odds; least squares for a count, in thousandths."""
    data, counts = np.array(list(rows), dtype=float), np.array(list(rows.values()), dtype=float)
    terms, outcomes = data[:, :-1] / UNIT, data[:, -1]
    weights, ridge = np.zeros(terms.shape[1]), _RIDGE * np.eye(terms.shape[1])
    for _ in range(_NEWTON_STEPS):
        guess = 1 / (1 + np.exp(-terms @ weights)) if is_chance else terms @ weights
        curvature = counts * guess * (1 - guess) if is_chance else counts
        slope = terms.T @ (counts * (outcomes - guess)) - ridge @ weights
        weights += np.linalg.solve(terms.T * curvature @ terms + ridge, slope)
    scale = 1 / math.log(ODDS_STEP[0] / ODDS_STEP[1]) if is_chance else UNIT
    return tuple(round(weight * scale) for weight in weights)


def fit_table(seed: str, rounds: int, players: int, sides: int) -> dict[Key, tuple[int, ...]]:
    deals = sha256(f"fit/{seed}/{players}".encode()).hexdigest()
    seen: defaultdict[Key, Rows] = defaultdict(Counter)
    for index in range(rounds):
        *ends, final = _hand_ends(players, sides, deals, index)
        for key, row in _observations(ends, final):
            seen[key][row] += 1
    return {key: _fit(seen[key], is_chance=key[0] != SWEEPS.name) for key in sorted(seen)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m escoba.cli.fit_master", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the module to write")
    parser.add_argument("--seed", default="escoba", help="any text; default: %(default)s")
    parser.add_argument(
        "--rounds", type=int, default=_ROUNDS, help="for each table size; default: %(default)s"
    )
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        tables = list(
            workers.map(partial(fit_table, arguments.seed, arguments.rounds), *zip(*_TABLES, strict=True))
        )
    lines = []
    for seats, table in zip(_TABLES, tables, strict=True):
        rows = (f"        {key}: {weights},\n" for key, weights in table.items())
        lines += [f"    {seats}: {{\n", *rows, "    },\n"]
    arguments.out.write_text(_HEADER + "".join(lines).replace("'", '"') + "}\n")


if __name__ == "__main__":
    main()
