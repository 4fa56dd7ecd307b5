from itertools import pairwise

import pytest

from escoba.bots.solver import SLICE
from escoba.engine.errors import WorkLimitError
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import CLASSIC, SETENTA
from escoba.game.analysis import best_move, choices, deciding_categories, margins, solver_for
from escoba.slices import finish
from tests.support.brute_force import Game
from tests.support.positions import SOME_RULES, cut, last_hand, record
from tests.support.requests import ask
from tests.support.studies import COURSE

CROWDED = parse_record(record("crowded-last-hand"))


def assert_agrees_to_the_end(match):
    while match.to_play is not None:
        found = ask(op="solve", record=format_record(match))["margins"]
        assert found == Game(format_record(match)).margins()
        match = match.play(parse_move(max(found)))


@pytest.mark.parametrize("rules", SOME_RULES, ids=lambda rules: "-".join(rules[2:5]))
def test_the_solver_agrees_with_brute_force_under_every_option(rules):
    first = 100 * SOME_RULES.index(rules)
    for seed in range(first, first + 20):
        assert_agrees_to_the_end(last_hand(rules, 2, seed, evens=seed % 8))
    for seed in range(first, first + 6):
        match = last_hand(rules, 4, seed, evens=seed % 3)
        for _ in range(4):
            match = match.play(match.round.legal_moves()[0])
        assert_agrees_to_the_end(match)


@pytest.mark.parametrize("rules", [CLASSIC, SETENTA], ids=lambda rules: rules.base)
def test_a_whole_last_hand_of_four_agrees_with_brute_force(rules):
    assert_agrees_to_the_end(last_hand(rules, 4, 0))


@pytest.mark.parametrize("seed", range(20))
def test_each_line_is_best_play_and_ends_on_its_margin(seed):
    start = last_hand(SETENTA if seed % 3 else CLASSIC, 2, seed, evens=seed % 8)
    for choice in choices(start):
        assert sum(choice.leads(start.to_play).values()) == choice.margin
        match = start.play(choice.move)
        for move in choice.end.moves[len(match.round.moves) :]:
            assert move == best_move(match)
            match = match.play(move)


def test_only_the_categories_that_change_the_result_decide():
    assert deciding_categories(choices(parse_record(COURSE[0]))) == ["coins"]
    assert deciding_categories(choices(parse_record(COURSE[2]))) == ["seven-of-coins", "coins"]
    assert deciding_categories(choices(parse_record(cut("classic-two", 1, 35)))) == []


def test_the_crowded_last_hand_is_solved_in_even_slices():
    solver = solver_for(CROWDED)
    work = [0, *(solver.work for _ in solver.margins())]
    assert len(work) > 5
    assert max(later - earlier for earlier, later in pairwise(work)) < 2 * SLICE
    found = margins(CROWDED)
    assert list(found) == CROWDED.round.legal_moves()
    assert {format_move(move): margin for move, margin in found.items() if margin != -2} == {
        "9c+2o+4o": -1,
        "9e+2o+4o": -1,
    }


def test_crowded_tables_agree_with_brute_force_where_it_can_follow():
    match = CROWDED
    for _ in range(3):
        match = match.play(max(match.round.legal_moves(), key=lambda move: move.taken.bit_count()))
    assert match.round.table.bit_count() > 8
    assert_agrees_to_the_end(match)


def test_past_its_work_limit_the_solver_says_so():
    with pytest.raises(WorkLimitError, match="limit is 3,000 steps"):
        finish(solver_for(CROWDED, 3000).margins())
    freak = last_hand(SETENTA._replace(fourth="setenta-points"), 2, 119, evens=20)
    assert "limit is 1,000,000 steps" in ask(op="solve", record=format_record(freak))["error"]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (cut("classic-two", 1, 29), "empty stock, and 6 cards are left"),
        (cut("setenta-three", 1, 30), "needs two sides"),
        (cut("classic-two", 1, 36), "nobody is to play"),
        (record("classic-two") | {"rounds": []}, "nobody is to play"),
    ],
)
def test_what_cannot_be_solved_is_told_why(position, cause):
    assert cause in ask(op="solve", record=position)["error"]
