"""The engine's `analyse` request."""

from statistics import fmean, stdev

import pytest

from escoba.engine.record import format_record, parse_record
from tests.support.analysing import both_answers, described, first_plays_of_deals, gaps_and_errors
from tests.support.brute_force import Game
from tests.support.positions import record
from tests.support.requests import ask


def test_with_two_players_and_everything_given_it_answers_just_as_evaluate_does():
    exact = 0
    for match in first_plays_of_deals(2, 200):
        analysed, evaluated = both_answers(match)
        assert analysed == evaluated
        exact += analysed["exact"]
    assert exact == 200 // 6


@pytest.mark.parametrize("players", [3, 4])
def test_with_more_players_it_differs_from_evaluate_only_as_another_sample_would(players):
    gaps, errors = gaps_and_errors(players, 50)
    assert stdev(gaps) < 1.3 * stdev(errors)
    assert abs(fmean(gaps)) < 0.4 * stdev(errors)
    assert max(map(abs, gaps)) < 5 * stdev(errors)


def test_a_last_hand_too_crowded_for_evaluate_is_still_exact():
    data = record("crowded-last-hand") | {"rules": {"base": "classic", "fourth": "setenta-points"}}
    analysed, evaluated = both_answers(parse_record(data))
    assert (analysed["exact"], evaluated["exact"]) == (True, False)
    assert analysed["margins"].items() <= ask(op="solve", record=data)["margins"].items()


def test_every_play_of_a_last_hand_agrees_with_brute_force():
    match = first_plays_of_deals(2, 6)[-1]
    while match.to_play is not None:
        expected = {"margins": Game(format_record(match)).margins(), "exact": True}
        assert ask(op="analyse", **described(match)) == expected
        match = match.play(match.round.legal_moves()[-1])


@pytest.mark.parametrize("more", [{}, {"players": 3}, {"players": 4, "rules": "setenta", "sweeps": [1, 0]}])
def test_a_hand_and_a_table_are_enough(more):
    reply = ask(op="analyse", hand=["5c", "8c"], table=["10b", "7o", "9e"], **more)
    assert (reply["exact"], [*reply["margins"]]) == (False, ["5c+10b", "8c+7o"])
    assert reply["margins"]["8c+7o"] > reply["margins"]["5c+10b"]


# Two plays have been made: the mover took the 6 and the 9, and the rival left a card.
SOUND = {"hand": ["5o", "7c"], "table": ["10b", "8e", "1c", "2c"], "piles": [["6b", "9b"], []]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": None}, "hand must be a list"),
        ({"hand": [], "piles": None}, "one, two or three cards, not 0"),
        ({"hand": ["1o", "2o", "3o", "4o"], "piles": None}, "one, two or three cards, not 4"),
        ({"hand": ["5o", "10b"]}, "10b appears twice"),
        ({"hand": ["5o", "6b"]}, "6b appears twice"),
        ({"hand": ["5o", "11c"]}, "is not a card"),
        ({"hand": ["5o"]}, "2 plays have been made, so the hand must hold 2, not 1"),
        ({"players": 5}, "players must be"),
        ({"players": 3}, "each of the 3 sides, not 2"),
        ({"piles": [["6b", "8b"], []]}, "a pile adds up to 14"),
        ({"table": ["10b"], "piles": [[], []]}, "fewer cards than the four"),
        (
            {"table": ["10b", "8e"], "piles": [["6b", "9b", "6e", "9e"], []]},
            "more captures than its side has had",
        ),
        ({"sweeps": [0, 1]}, "more sweeps than captures"),
        ({"sweeps": [19, 0], "piles": None}, "more sweeps than it has had turns"),
        ({"sweeps": [0]}, "sweeps must hold one entry"),
        ({"totals": [15, 3]}, "already won"),
        ({"totals": [-1, 3]}, "each of the totals must be"),
        ({"last_capturer": 1}, "captured last has an empty pile"),
        ({"last_capturer": 2}, "last_capturer must be"),
        ({"table": [], "piles": None, "sweeps": [1, 0]}, "the table is empty"),
        (
            {"hand": ["5o", "7c", "7e"], "table": ["1c", "2c", "3c", "9c"], "piles": [[], []]},
            "would have swept",
        ),
    ],
)
def test_an_impossible_position_is_an_error_that_names_the_cause(change, cause):
    assert "margins" in ask(op="analyse", **SOUND)
    assert cause in ask(op="analyse", **SOUND | change)["error"]
