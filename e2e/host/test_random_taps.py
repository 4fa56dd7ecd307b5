"""ESCOBA_TAP_SEEDS="2 3 4" tries other seeds. A seed fixes the deals and the dice, but not the timing."""

import json
import os
from itertools import pairwise

import pytest

from e2e.support.hosting import UNPAINTED
from e2e.support.random_checks import plays
from e2e.support.random_tapper import RandomTapper
from escoba.engine.rules import RULE_SETS
from escoba.online.rules_link import rules_code

SEEDS = [int(seed) for seed in os.environ.get("ESCOBA_TAP_SEEDS", "1").split()]
_MOST_TURNS = 100
_SENT_RULES = f"join/{rules_code(RULE_SETS['bonus']).text}"


def explore(tapper, route):
    tapper.follow_link(route)
    tapper.tap_a_control()
    tapper.wander(10)


def resume_the_match(tapper):
    tapper.wait_for_the_table()
    if tapper.sight.route != "play":
        tapper.follow_link("play")
        tapper.wait_for_the_table()


def reload_at_the_table(tapper):
    resume_the_match(tapper)
    before = tapper.sight
    tapper.reload()
    tapper.wait_for_the_table()
    assert (tapper.sight.route, tapper.sight.state) == ("play", before.state)
    assert tapper.sight.current.match == before.current.match


def finish_the_round(tapper):
    """Every legal play must be taken and saved, whatever the finger did just before."""
    for turn in range(_MOST_TURNS):
        resume_the_match(tapper)
        if not tapper.sight.can_play:
            assert tapper.sight.current.match.round.is_over
            return
        played = len(plays(tapper.sight.current))
        tapper.take_a_turn()
        assert len(plays(tapper.sight.current)) > played, "Stuck: a legal play was not taken and saved"
        if turn in (1, 4, 7):
            tapper.wander(2)
    raise AssertionError("Stuck: the round does not end")


@pytest.mark.parametrize("seed", SEEDS)
def test_random_taps_find_no_error_stuck_state_or_lost_save(visitor, seed):
    player = visitor(reduced_motion="no-preference", script=UNPAINTED)
    tapper = RandomTapper(player, seed)
    try:
        tapper.open()
        tapper.open_the_guide()
        tapper.wander(6)
        explore(tapper, "welcome")
        for route in ("play", "", "studies", "study/1", "tutorial", "puzzles/run", "drill", "play"):
            explore(tapper, route)
        reload_at_the_table(tapper)
        finish_the_round(tapper)
        key = json.loads(player.storage()["escoba:current"])["key"]
        tapper.wander(12)
        explore(tapper, f"review/{key}")
        for route in (
            "new",
            _SENT_RULES,
            "train",
            "analyse",
            "daily",
            "daily-deal",
            "friends",
            "find",
            "scorekeeper",
            "scorekeeper/new",
            "tournament",
            "ladder",
            "ladder/shelf",
            "progress",
            "play",
        ):
            explore(tapper, route)
        tapper.reload()
        tapper.wander(10)
        resume_the_match(tapper)
    finally:
        print(f"ESCOBA_TAP_SEEDS={seed}", *tapper.trail, sep="\n")  # pytest shows it on failure

    touched = [before for before, after in pairwise(tapper.sights) if after.pressed]
    assert {"play", "new", "studies", "study/1"} <= {sight.route for sight in touched}
    assert any(sight.has_dialog for sight in touched)
    assert len({action for sight in tapper.sights for action in sight.pressed}) >= 15
