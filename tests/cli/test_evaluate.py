"""The engine's `evaluate` request."""

import random

import pytest

from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import CLASSIC, SETENTA
from tests.support.brute_force import Game
from tests.support.positions import cut, dealt, last_hand, record, with_hidden_cards_shuffled
from tests.support.requests import ask


@pytest.mark.parametrize("rules", [CLASSIC, SETENTA])
def test_a_last_hand_of_two_is_exact_and_agrees_with_brute_force(rules):
    for seed in range(6):
        position = format_record(last_hand(rules, 2, seed))
        assert ask(op="evaluate", record=position) == {"margins": Game(position).margins(), "exact": True}


@pytest.mark.parametrize("name", ["classic-two", "setenta-three", "setenta-four"])
def test_an_estimate_covers_every_legal_play_and_goes_by_the_view_alone(name):
    match = parse_record(cut(name, 1, 7))
    found = ask(op="evaluate", record=format_record(match))
    assert not found["exact"]
    assert found["margins"].keys() == set(ask(op="replay", record=format_record(match))["legal"])
    shuffled = with_hidden_cards_shuffled(match, random.Random(1))
    assert ask(op="evaluate", record=format_record(shuffled)) == found


def test_a_sweep_is_worth_about_a_point():
    match = dealt("8c 10c 3e", "6o 6c 6e", table="1e 2e 3c 1b")
    margins = ask(op="evaluate", record=format_record(match))["margins"]
    assert max(margins, key=margins.get) == "8c+3c+1e+2e+1b"
    assert margins["8c+3c+1e+2e+1b"] - margins["10c+3c+2e"] > 0.8


def test_a_crowded_table_always_includes_the_play_that_is_asked_about():
    position = record("crowded-table")
    weighed = ask(op="evaluate", record=position)["margins"]
    left_out = next(move for move in ask(op="replay", record=position)["legal"] if move not in weighed)
    assert left_out in ask(op="evaluate", record=position, move=left_out)["margins"]


def test_an_illegal_play_and_a_finished_round_are_refused():
    position = format_record(dealt("8c 10c 3e", "6o 6c 6e", table="1e 2e 3c 1b"))
    assert "error" in ask(op="evaluate", record=position, move="7o")
    assert "nobody is to play" in str(ask(op="evaluate", record=cut("classic-two", 1, 36))["error"])
