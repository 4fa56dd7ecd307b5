import json
import re
import shlex
import sys

import pytest

from escoba.bots.levels import LEVELS
from escoba.cli.arena.contest import Tally
from escoba.cli.arena.players import disguised
from escoba.cli.arena.results import margin_interval, wins_interval
from escoba.cli.main import main
from escoba.engine.record import parse_record
from tests.support.positions import cut

ENGINE = f"{shlex.quote(sys.executable)} -m escoba engine"


def program(source):
    return shlex.join([sys.executable, "-c", source])


def arena(capsys, *arguments):
    assert main(["arena", *arguments]) == 0
    return capsys.readouterr().out.splitlines()[2:]


def lowest_margin(lines):
    return float(re.search(r"interval (\S+) to", lines[1])[1])


@pytest.mark.parametrize("players", ["2", "3", "4"])
def test_equal_bots_come_out_exactly_level_on_swapped_seats(capsys, players):
    _, points, wins = arena(capsys, "easy", "easy", "--matches", "12", "--players", players)
    assert "0.00 ± 0.00" in points
    assert ("33.3%" if players == "3" else "50.0%") in wins


def test_with_four_sides_it_takes_each_seat_against_three(capsys):
    rules = json.dumps({"base": "brazil", "target": 5, "fourth": "countback", "partners": False})
    assert main(["arena", "easy", "easy", "--matches", "8", "--players", "4", "--rules", rules]) == 0
    title, heading, _, _, wins = capsys.readouterr().out.splitlines()
    assert title == "easy against three of easy"
    assert heading.endswith(
        "(fourth: countback, ties: none, opening: total, bonuses: all-coins, partners: false)"
    )
    assert re.fullmatch(r"Matches won: 2, or 25.0% .* an equal player wins a quarter\)", wins)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("peru", "rules must be one of classic, setenta, bonus, argentina, brazil, italy"),
        ('{"fourth": "most"}', "fourth must be one of sevens, setenta, setenta-points, countback, none"),
        ('{"bonuses": ["all-cups"]}', "a bonus must be one of all-coins, all-sevens, under-ten"),
        ('{"bonuses": "all-coins"}', "bonuses must be a list"),
        ('{"partners": "no"}', "partners must be true or false"),
    ],
)
def test_bad_rules_are_refused_with_the_choices(capsys, rules, cause):
    assert main(["arena", "easy", "easy", "--rules", rules]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("table", [[], ["--players", "3"], ["--players", "4"], ["--rules", "setenta"]])
def test_medium_beats_easy_outside_the_interval(capsys, table):
    assert lowest_margin(arena(capsys, "medium", "easy", "--rounds", "900", *table)) > 0


def test_master_beats_easy_outside_the_interval(capsys):
    assert lowest_margin(arena(capsys, "master", "easy", "--rounds", "70")) > 0.3


def test_the_result_depends_on_the_seed_and_not_on_the_cores(capsys):
    one, two, other = (
        arena(capsys, "medium", "easy", "--matches", "10", "--jobs", jobs, "--seed", seed)[1:]
        for jobs, seed in (("1", "a"), ("2", "a"), ("2", "b"))
    )
    assert one == two != other


def test_an_outside_program_plays_as_the_level_that_it_stands_for(capsys):
    options = ["--matches", "4", "--rules", json.dumps({"target": 4}), "--level", "medium"]
    assert arena(capsys, ENGINE, "easy", *options) == arena(capsys, "medium", "easy", *options)


def test_an_outside_program_is_told_nothing_of_the_hidden_cards():
    match = parse_record(cut("setenta-four", 2, 5))
    told = disguised(match, match.to_play)
    assert told.view(match.to_play) == match.view(match.to_play)
    assert told.round.hands != match.round.hands
    assert told.round.deck[16:] != match.round.deck[16:]


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("wizard", f"neither a level ({', '.join(LEVELS)}) nor a program"),
        ('"unclosed', "no closing quotation"),
        (program("pass"), "it ended without a reply"),
        (program("import time; time.sleep(60)"), "no reply within 1 s"),
        (program("input(); print('hello')"), "not valid JSON"),
        (program("""input(); print('{"error": "tired"}')"""), 'replied with the error "tired"'),
        (program("""input(); print('{"move": "1o+2o"}')"""), "failed in round 1, move"),
    ],
)
def test_a_player_that_fails_is_named_with_the_cause(capsys, player, cause):
    assert main(["arena", "easy", player, "--timeout", "1", "--jobs", "1"]) == 1
    assert cause in capsys.readouterr().err


def test_the_intervals_match_a_worked_example():
    results = [Tally(2, 2, 10, 15), Tally(2, 1, 10, 5)] * 50
    assert margin_interval(results) == pytest.approx((1, 1.96 * 0.5025 / 10), rel=1e-3)
    assert wins_interval(results) == pytest.approx((0.75, 0.698, 0.796), abs=1e-3)
    assert wins_interval([Tally(2, 2, 8, 9)] * 10)[1:] == pytest.approx((0.722, 1), abs=1e-3)
