import sys

import pytest

from escoba.bots.registry import BOTS
from escoba.cli.puzzles import __main__ as command
from escoba.cli.puzzles import appraisal, audit
from escoba.cli.puzzles.appraisal import is_sure, rating_of
from escoba.cli.study_files import read_puzzles
from escoba.game.puzzle import format_puzzles, places_of

PUZZLES = read_puzzles()
HIDDEN = next(puzzle for puzzle in PUZZLES if not puzzle.is_last_hand)
LAST = next(puzzle for puzzle in PUZZLES if puzzle.is_last_hand)


@pytest.fixture
def run(monkeypatch):
    def run(module, *arguments):
        monkeypatch.setattr(sys, "argv", ["command", *map(str, arguments)])
        try:
            module.main()
        except SystemExit as stop:
            return stop.code
        return 0

    return run


def wrong_play(puzzle):
    return next(move for move in puzzle.start().round.legal_moves() if move not in puzzle.answers())


def test_the_seed_gives_the_shipped_bytes_again_even_if_the_run_is_stopped(run, tmp_path):
    path = tmp_path / "new/puzzles.json"
    for count in (2, 4, 1):
        assert run(command, "--out", path, "--count", count) == 0
    assert path.read_bytes() == format_puzzles(command.SEED, PUZZLES[:4]).encode()
    assert list(path.parent.iterdir()) == [path]


def test_another_seed_gives_other_puzzles(run, tmp_path):
    assert run(command, "--out", tmp_path / "other", "--count", 1, "--seed", "other") == 0
    (puzzle,) = read_puzzles(tmp_path / "other")
    assert puzzle.start() != PUZZLES[0].start()


@pytest.mark.parametrize("text", ["my notes", format_puzzles("other", [HIDDEN])])
def test_a_file_that_it_cannot_continue_is_left_alone(run, tmp_path, capsys, text):
    path = tmp_path / "file"
    path.write_text(text)
    assert (run(command, "--out", path), path.read_text()) == (1, text)
    assert str(path) in capsys.readouterr().err


def test_only_the_right_play_is_confirmed():
    view = HIDDEN.start().view(0)
    assert is_sure(view, HIDDEN.answers())
    assert not is_sure(view, [wrong_play(HIDDEN)])


@pytest.mark.parametrize("missing", range(len(BOTS) + 1))
def test_a_rating_lies_between_the_opponents_that_miss_and_those_that_solve(monkeypatch, missing):
    monkeypatch.setattr(appraisal, "choose", lambda level, *_: level in list(BOTS)[missing:])
    rungs = [700, *(bot.rating for bot in BOTS.values()), 1400]
    assert rungs[missing] < rating_of(None, [True]) < rungs[missing + 1]


def test_shipped_ratings_come_from_the_opponents():
    for puzzle in PUZZLES[::100]:
        assert rating_of(puzzle.start().view(0), puzzle.answers()) == puzzle.rating


def test_the_audit_names_the_puzzles_whose_answers_are_wrong(run, tmp_path, capsys):
    path = tmp_path / "file"
    path.write_text(format_puzzles(command.SEED, [HIDDEN, LAST]))
    assert run(audit, "--file", path) == 0
    assert "1 with a hidden hand" in capsys.readouterr().out
    spoilt = [
        one._replace(answer_places=places_of([wrong_play(one)], one.start().round.legal_moves()))
        for one in (HIDDEN, LAST)
    ]
    path.write_text(format_puzzles(command.SEED, spoilt))
    assert run(audit, "--file", path) == 1
    assert f": {HIDDEN.id}, {LAST.id}\n" in capsys.readouterr().err
