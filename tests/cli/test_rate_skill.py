"""A small run of the command that shows the rating to be honest."""

import pytest

from escoba.cli.rate_skill import is_within_a_rung, main


def test_a_few_rounds_put_a_weak_and_a_strong_level_within_a_rung(capsys):
    assert main(["beginner", "counter", "--rounds", "7"]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert [row.split("|")[1:3] for row in rows[:2]] == [[" `beginner` ", " 830 "], [" `counter` ", " 1250 "]]


def test_a_rung_reaches_to_each_neighbour():
    assert [is_within_a_rung("easy", rating) for rating in (930, 940, 1060, 1070)] == [
        False,
        True,
        True,
        False,
    ]
    assert [is_within_a_rung("beginner", rating) for rating in (710, 720)] == [False, True]
    assert [is_within_a_rung("master", rating) for rating in (1240, 1290)] == [False, True]


@pytest.mark.parametrize("arguments", [["--rounds", "0"], ["nobody"], ["--table", "5"]])
def test_bad_arguments_are_refused_at_once(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
