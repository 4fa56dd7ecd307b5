"""The shipped positions, checked by a solver that shares no code with the engine."""

import ast
import gzip
import json
import re
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from escoba.app.training.themes import THEMES
from escoba.bots import easy
from escoba.cli.mining.selection import SYLLABUS
from escoba.cli.study_files import compact_text
from escoba.engine.cards import cards_in
from escoba.engine.notation import format_move
from escoba.engine.record import parse_record
from escoba.features.studies.catalogue import Pool
from escoba.features.studies.texts import explanation
from escoba.game.analysis import choices
from escoba.ui.words import card_name
from tests.support import brute_force
from tests.support.brute_force import Game
from tests.support.requests import ask
from tests.support.studies import COURSE, POOL

each_of_the_twenty = pytest.mark.parametrize("study", COURSE, ids=lambda study: str(study["id"]))


def assert_every_line_agrees(study, game, moves=()):
    """Every legal move of both sides, to the round's end."""
    (position,) = study["rounds"]
    here = study | {"rounds": [position | {"moves": [*position["moves"], *moves]}]}
    assert ask(op="solve", record=here)["margins"] == game.margins()
    for move in game.moves():
        if any((after := game.after(move)).hands):
            assert_every_line_agrees(study, after, (*moves, move))


def assert_is_a_study(study):
    game = Game(study)
    found = game.margins()
    assert (study["rules"], study["players"], len(study["rounds"]), game.turn) == ("classic", 2, 1, 0)
    assert study["target"] == max(found.values()) >= 0
    assert min(found.values()) < study["target"]
    assert ask(op="solve", record=study)["margins"] == found


def greedy_fails(study):
    return Game(study).margins()[format_move(easy.choose(parse_record(study).view(0), 0))] < study["target"]


def test_the_second_solver_imports_nothing_of_ours():
    nodes = ast.walk(ast.parse(Path(brute_force.__file__).read_text()))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports == ["from functools import cache, lru_cache", "from itertools import combinations"]


@each_of_the_twenty
def test_the_target_and_every_alternative_are_exact(study):
    assert_is_a_study(study)
    assert_every_line_agrees(study, Game(study))


def test_every_pool_position_is_a_study_in_which_greed_fails():
    assert len(POOL) >= 366
    for study in POOL:
        assert_is_a_study(study)
        assert greedy_fails(study)


def test_the_engine_lists_the_twenty_in_order():
    studies = ask(op="studies")["studies"]
    assert [study["id"] for study in studies] == list(range(1, 21))
    for listed, study in zip(studies, COURSE, strict=True):
        assert (listed["title"], listed["target"]) == (study["title"], study["target"])
        assert max(ask(op="solve", record=listed["record"])["margins"].values()) == listed["target"]


def test_the_course_grows_and_covers_every_theme():
    assert [len(Game(study).hands[0]) for study in COURSE] == [1] * 4 + [2] * 7 + [3] * 9
    assert all(map(greedy_fails, COURSE[3:]))
    assert {theme for study in COURSE for theme in study["themes"]} == set(THEMES)
    difficulty = [(lesson.cards, lesson.pitfalls) for lesson in SYLLABUS]
    assert difficulty == sorted(difficulty)


def test_no_two_positions_are_alike_even_with_suits_swapped():
    games = map(Game, COURSE + POOL)
    shapes = {
        str([sorted(map(brute_force.value, place)) for place in (*game.hands, game.table)]) for game in games
    }
    assert len(shapes) == len(COURSE + POOL)


def test_the_pool_has_plenty_of_each_theme_and_is_small():
    counts = Counter(theme for study in POOL for theme in study["themes"])
    assert min(counts[theme] for theme in THEMES) >= 50
    assert len(gzip.compress(compact_text(POOL).encode())) < 100_000


def test_each_study_has_words_of_its_own():
    for key in ("title", "intro", "explanation"):
        assert len({study[key] for study in COURSE} - {""}) == 20


@each_of_the_twenty
def test_an_explanation_names_only_cards_in_play_and_counts_that_the_solvers_lines_reach(study):
    start = parse_record(study)
    in_play = {
        re.sub(r" \(\d+\)", "", card_name(card))
        for card in cards_in(start.view(0).unseen | start.round.hands[0] | start.round.table)
    }
    named = re.findall(r"(?:\d+|Sota|Caballo|Rey) of (?:Coins|Cups|Swords|Batons)", study["explanation"])
    assert set(named) <= in_play
    reached = {category.measures for choice in choices(start) for category in choice.end.score()}
    cited = re.findall(r"(\d+) to (\d+)", study["explanation"])
    assert {(int(yours), int(theirs)) for yours, theirs in cited} <= reached
    assert named or cited


def test_a_pool_position_is_explained_from_its_lines():
    study = Pool(json.dumps([COURSE[2]])).study(1, "practice/1", "", "")
    assert explanation(study) == (
        "Whoever captures last takes the leftovers too. The tempting play, taking the Caballo (9) of Swords"
        " with the 6 of Batons, would only end level against the best defence. Where it costs you: Seven of"
        " Coins and Most Coins."
    )


def test_released_positions_never_change_because_saves_refer_to_them():
    positions = json.dumps([[study["rounds"], study["target"]] for study in COURSE + POOL])
    assert sha256(positions.encode()).hexdigest()[:16] == "e8d2dde215744c82"
