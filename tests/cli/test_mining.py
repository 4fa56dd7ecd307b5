import subprocess
import sys

import pytest

from escoba.app.training.themes import THEMES
from escoba.cli.mining.__main__ import SEED, entry
from escoba.cli.mining.candidates import MOST_TABLE_CARDS, appraise, last_hand_turns, mine_round
from escoba.cli.mining.selection import SYLLABUS, Picker
from escoba.cli.mining.themes import THEME_TESTS
from escoba.engine.errors import EscobaError
from escoba.engine.record import parse_record
from escoba.game.analysis import margins
from tests.support.studies import COURSE, POOL

TURNS = [start for index in range(150) for start in last_hand_turns(SEED, index)]


def test_shipped_targets_and_themes_are_what_the_miner_finds():
    assert THEME_TESTS.keys() == THEMES.keys()
    for study in COURSE + POOL:
        assert entry(appraise(parse_record(study))).items() <= study.items()


def test_the_seed_gives_shipped_positions_again():
    found = [entry(candidate) for index in range(150) for candidate in mine_round(SEED, index)]
    assert sum(study in POOL for study in found) >= 3
    assert [entry(candidate) for index in range(150) for candidate in mine_round("other", index)] != found


def test_each_study_of_the_course_fits_its_lesson():
    for lesson, study in zip(SYLLABUS, COURSE, strict=True):
        found = appraise(parse_record(study))
        assert (found.cards, sum(found.pitfalls), found.solutions) == (
            lesson.cards,
            lesson.pitfalls,
            lesson.solutions,
        )
        assert set(lesson.themes.split()) <= set(found.themes)


@pytest.mark.parametrize(
    "flaw",
    [
        lambda found, _: len(found) == 1,
        lambda found, _: len(found) > 1 and min(found) == max(found) >= 0,
        lambda found, _: min(found) < max(found) < 0,
        lambda found, _: min(found) < max(found) >= 0 and found.count(max(found)) > len(found) / 2,
        lambda found, table: min(found) < max(found) >= 0 and table > MOST_TABLE_CARDS,
    ],
    ids=["forced", "nothing-fails", "lost-anyway", "most-plays-work", "crowded"],
)
def test_what_is_not_a_puzzle(flaw):
    flawed = [start for start in TURNS if flaw(list(margins(start).values()), start.round.table.bit_count())]
    assert flawed
    assert not any(map(appraise, flawed))


@pytest.mark.parametrize(
    ("number", "themes"),
    [
        (1, ("tip-majority",)),  # the computer captures last either way
        (2, ("tie-majority",)),  # the right capture is the bigger one
        (5, ("deny-sweep",)),  # no capture was there to decline
        (7, ("set-up-sweep",)),  # the last capture changes hands, but the leftovers decide nothing
        (12, ("deny-sweep", "hold-back")),
        (16, ("deny-sweep", "take-fewer")),  # the tempting play wins the seven of Coins too
    ],
)
def test_a_theme_is_given_only_if_it_makes_the_difference(number, themes):
    assert appraise(parse_record(COURSE[number - 1])).themes == themes


def test_the_picker_finds_the_course_and_gives_nothing_twice():
    candidates = [appraise(parse_record(study)) for study in COURSE]
    picker = Picker(candidates * 2)
    assert picker.course() == candidates
    with pytest.raises(EscobaError, match="none is left"):
        picker.course()


def test_too_few_rounds_write_nothing_and_say_why(tmp_path):
    command = [sys.executable, "-m", "escoba.cli.mining", "--rounds", "20", "--out", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "too few rounds were played" in result.stderr
