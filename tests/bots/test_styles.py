"""Each regular's habit is true, and sets it apart from the levels on either side."""

from functools import cache
from hashlib import sha256

import pytest

from escoba.bots.levels import LEVELS, choose
from escoba.bots.registry import BOTS
from escoba.bots.solver import Solver
from escoba.bots.styles.foresight import sweep_hope
from escoba.bots.worth import move_worth
from escoba.cli.protocol import answer
from escoba.cli.rate_levels import Pairing, leads
from escoba.engine.cards import COINS, SEVEN_OF_COINS, SEVENS
from escoba.engine.moves import is_sweep, legal_moves
from escoba.engine.notation import format_move
from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.slices import finish
from tests.support.positions import random_play

# A level whose moves change needs a higher version in the registry, and then a new digest here.
PINS = {
    "beginner": (1, "72c2e92ff5a8"),
    "sweeper": (1, "2931f90e3761"),
    "hoarder": (1, "6756e299228c"),
    "sevens": (1, "02b84f16049e"),
    "counter": (1, "d57d26e94aaa"),
}


@cache
def views(rules=CLASSIC, players=2, games=12):
    """Where there is a choice."""
    matches = (
        match for game in range(games) for match in random_play(rules._replace(target=1), players, game)
    )
    found = (match.view(match.to_play) for match in matches if match.to_play is not None)
    return [view for view in found if view.legal_moves()[1:]]


def digest(level):
    tables = [*views(games=2), *views(RULE_SETS["italy"], 3, 1), *views(RULE_SETS["bonus"], 4, 1)]
    moves = " ".join(format_move(choose(level, view, 0)) for view in tables)
    return sha256(moves.encode()).hexdigest()[:12]


def share_kept(level, liking):
    """Of the positions where the habit tells plays apart, the share in which the level follows it."""
    kept = []
    for view in views():
        likings = {move: liking(view, move) for move in view.legal_moves()}
        if len(set(likings.values())) > 1:
            kept.append(likings[choose(level, view, 0)] == max(likings.values()))
    assert len(kept) > 20
    return sum(kept) / len(kept)


def gained(move, cards):
    return ((1 << move.card | move.taken) & cards).bit_count() * (1 if move.taken else -1)


def short_capture(view, move):
    has_long = any(other.taken.bit_count() > 2 for other in view.legal_moves())
    return has_long and 0 < move.taken.bit_count() <= 2


def hope_with(view, card):
    """Of a sweep next time, after the card's richest play."""
    moves = legal_moves(1 << card, view.table)
    return sweep_hope(view, max(moves, key=lambda move: move_worth(move, view.table, view.rules)))


HABITS = {
    "beginner": short_capture,
    "sweeper": lambda view, move: (is_sweep(move, view.table), hope_with(view, move.card)),
    "hoarder": lambda view, move: (gained(move, 1 << SEVEN_OF_COINS), gained(move, COINS)),
    "sevens": lambda view, move: (is_sweep(move, view.table), gained(move, SEVENS)),
}


@pytest.mark.parametrize("level", HABITS)
def test_a_level_always_follows_its_habit_and_its_neighbours_do_not(level):
    place = LEVELS.index(level)
    neighbours = [other for other in LEVELS[max(place - 1, 0) : place + 2] if other != level]
    assert share_kept(level, HABITS[level]) == 1
    assert all(share_kept(other, HABITS[level]) < 1 for other in neighbours)


def test_the_counter_never_errs_in_a_last_hand_and_the_level_below_does():
    errors = dict.fromkeys(("sevens", "counter"), 0)
    for view in (view for view in views() if not view.stock_size):
        hands = [view.hand if seat == view.seat else view.unseen for seat in range(2)]
        margins = finish(Solver(view, hands).margins())
        for level in errors:
            errors[level] += margins[choose(level, view, 0)] < max(margins.values())
    assert errors["sevens"] > errors["counter"] == 0


@pytest.mark.parametrize("level", PINS)
def test_a_levels_moves_stay_as_they_were_for_its_version(level):
    assert (BOTS[level].version, digest(level)) == PINS[level]


def test_the_engine_lists_the_opponents_from_the_weakest():
    opponents = answer(b'{"op": "opponents"}')["opponents"]
    ratings = [opponent["rating"] for opponent in opponents]
    assert [opponent["level"] for opponent in opponents] == list(LEVELS)
    assert ratings == sorted(set(ratings))
    assert opponents[2] == {"name": "Paco", "level": "easy", "rating": 1000}


def test_the_ratings_fit_shares_out_a_disagreement_between_pairings():
    margins = [("medium", "easy", 0.6), ("master", "medium", 1.0), ("master", "easy", 1.3)]
    fitted = leads([Pairing(*margin, 0.1) for margin in margins])
    assert fitted == pytest.approx({"easy": 0, "medium": 0.5, "master": 1.4})
