"""The puzzles' file, and what is promised of the one that ships."""

import json
from collections import Counter
from hashlib import sha256
from random import Random
from statistics import fmean

import pytest

from escoba.bots.levels import choose
from escoba.bots.master.playouts import play_kind
from escoba.bots.registry import BOTS
from escoba.cli.study_files import PUZZLES_FILE, read_puzzles
from escoba.engine.cards import cards_in, value_of
from escoba.engine.notation import format_move
from escoba.engine.record import format_record
from escoba.engine.rules import CLASSIC
from escoba.game.coach.habits import HABITS
from escoba.game.coach.weighing import sample, weigh
from escoba.game.puzzle import format_puzzles, parse_puzzles
from escoba.slices import finish
from tests.support.brute_force import Game
from tests.support.paths import FROZEN_FILES, frozen
from tests.support.requests import ask

PUZZLES = read_puzzles()
HIDDEN = [puzzle for puzzle in PUZZLES if not puzzle.is_last_hand]
LAST = [puzzle for puzzle in PUZZLES if puzzle.is_last_hand]
RELEASED, RELEASED_HASH = 1200, "e76ace9e30bc7264"


@pytest.fixture(scope="module")
def solved():
    return {puzzle: (puzzle.start().view(0), puzzle.answers()) for puzzle in PUZZLES}


def test_there_are_enough_in_a_small_file():
    assert (len(PUZZLES) >= 1000, len(HIDDEN) >= 600, len(LAST) >= 300) == (True, True, True)
    assert PUZZLES_FILE.stat().st_size <= 100_000


def test_a_released_id_keeps_its_position():
    positions = [(puzzle.seed, puzzle.id, puzzle.play_places) for puzzle in PUZZLES[:RELEASED]]
    assert sha256(json.dumps(positions).encode()).hexdigest()[:16] == RELEASED_HASH


def test_each_is_a_choice_for_seat_0_against_a_hand_that_it_cannot_see(solved):
    for puzzle, (view, answers) in solved.items():
        assert (view.to_play, puzzle.is_last_hand) == (0, view.stock_size == 0)
        assert view.hand_sizes[1] > 0
        assert view.table.bit_count() <= 8
        kinds = {play_kind(move, CLASSIC) for move in answers}
        assert answers == [move for move in view.legal_moves() if play_kind(move, CLASSIC) in kinds]
        assert len(kinds) == 1 or (kinds and puzzle.is_last_hand)


def test_no_two_have_the_same_values_in_hand_and_on_the_table(solved):
    shapes = {
        tuple(tuple(sorted(map(value_of, cards_in(cards)))) for cards in (view.hand, view.table))
        for view, _answers in solved.values()
    }
    assert len(shapes) == len(json.loads(PUZZLES_FILE.read_bytes())["puzzles"])


@pytest.mark.parametrize("part", [HIDDEN, LAST, PUZZLES[:100]], ids=["hidden", "last", "first-hundred"])
def test_neither_guessing_nor_greed_does_well(solved, part):
    positions = [solved[puzzle] for puzzle in part]
    assert fmean(len(answers) / len(view.legal_moves()) for view, answers in positions) <= 0.25
    assert fmean(choose("easy", view, 0) in answers for view, answers in positions) < 0.35

    def takes_most(view, answers):
        most = max(move.taken.bit_count() for move in view.legal_moves())
        return any(move.taken.bit_count() == most for move in answers)

    assert fmean(takes_most(*position) for position in positions) < 0.45


def test_every_habit_and_every_rung_has_plenty():
    themes = Counter(theme for puzzle in PUZZLES for theme in puzzle.themes)
    # By the weakest opponent that is rated above it.
    rungs = Counter(next(level for level, bot in BOTS.items() if bot.rating > one.rating) for one in PUZZLES)
    assert all(puzzle.themes for puzzle in PUZZLES)
    assert min(themes[habit] for habit in HABITS) >= 40
    assert min(rungs[level] for level in BOTS) >= 40


def test_a_hidden_hands_answer_is_well_ahead_under_samples_that_the_miner_never_drew(solved):
    for puzzle in Random(1).sample(HIDDEN, 20):
        view, answers = solved[puzzle]
        for search in (weigh(view), sample(view, seed=1000 + puzzle.id)):
            weighing = finish(search)
            margins = {move: weighing.option_for(move).margin for move in view.legal_moves()}
            right = min(margins.pop(move) for move in answers)
            assert right - max(margins.values()) >= 0.4


def test_a_last_hands_answers_are_the_best_plays_by_brute_force():
    for puzzle in Random(1).sample(LAST, 60):
        margins = Game(format_record(puzzle.start())).margins()
        best = {move for move, margin in margins.items() if margin == max(margins.values())}
        assert best == set(map(format_move, puzzle.answers()))


def test_the_engine_lists_them_as_records_that_it_can_replay():
    listed = ask(op="puzzles")["puzzles"]
    assert [(one["id"], one["rating"], one["themes"]) for one in listed] == [
        (puzzle.id, puzzle.rating, list(puzzle.themes)) for puzzle in PUZZLES
    ]
    for one in listed[::20]:
        assert one.keys() == {"id", "record", "answers", "rating", "themes"}
        position = ask(op="replay", record=one["record"])
        assert position["to_play"] == 0
        assert set() < set(one["answers"]) < set(position["legal"])


def test_the_first_format_still_gives_the_same_positions():
    text = (FROZEN_FILES / "puzzle-file-1.json").read_text()
    puzzles = parse_puzzles(text).values()
    assert [
        [format_record(puzzle.start()), [format_move(move) for move in puzzle.answers()], list(puzzle.themes)]
        for puzzle in puzzles
    ] == [[record | {"format": 3}, *rest] for record, *rest in frozen("puzzle-file-1-positions")]
    assert format_puzzles("puzzles", puzzles) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<html>",
        "[]",
        '{"format":2,"seed":"a","puzzles":[]}',
        '{"format":1,"seed":"a"}',
        '{"format":1,"seed":"a","puzzles":["1 900 0 00"]}',
        '{"format":1,"seed":"a","puzzles":["1 hard 0 00 1"]}',
        '{"format":1,"seed":"a","puzzles":["1 900 z 00 1"]}',
    ],
)
def test_any_other_text_is_refused(text):
    with pytest.raises(ValueError):
        parse_puzzles(text)
