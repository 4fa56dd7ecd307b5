import json
import subprocess
import sys

import pytest

from escoba.cli.main import main
from escoba.engine.record import format_record
from escoba.engine.rules import RULE_SETS
from tests.support.paths import RECORDS
from tests.support.positions import cut, random_play, record
from tests.support.requests import ask


def test_replay_describes_a_round_under_way():
    assert ask(op="replay", record=cut("classic-two", 1, 1)) == {
        "to_play": 0,
        "legal": ["3c", "4c", "9c"],
        "table": ["10o"],
        "hands": [["3c", "4c", "9c"], ["1e", "5b"]],
        "points": [],
        "totals": [0, 0],
        "winner": None,
    }


@pytest.mark.parametrize(("rounds", "totals", "winner"), [(1, [0, 4], None), (5, [17, 14], 0)])
def test_replay_has_nobody_to_play_after_a_round(rounds, totals, winner):
    reply = ask(op="replay", record=cut("classic-two", rounds, 36))
    assert (reply["to_play"], reply["legal"], reply["table"], reply["hands"]) == (None, [], [], [[], []])
    assert (reply["totals"], reply["winner"]) == (totals, winner)


def test_score_takes_partial_piles():
    assert ask(op="score", rules="classic", piles=[["7o"], ["7C", "1e"], []], sweeps=[0, 0, 2]) == {
        "points": [3, 2, 2]
    }


@pytest.mark.parametrize(
    ("rules", "points"),
    [("bonus", [4, 0, 0, 1]), ("brazil", [2, 0, 0, 1]), ({"fourth": "countback"}, [3, 0, 0, 1])],
)
def test_score_follows_the_house_rules_for_four_sides(rules, points):
    piles = [["7o", "7c", "7e", "7b"], ["1c"], [], ["1o", "2o"]]
    assert ask(op="score", rules=rules, piles=piles) == {"points": points}


def test_move_answers_for_the_seat_to_play():
    assert ask(op="move", record=cut("classic-two", 1, 2), level="easy", seed=1) == {"move": "1e+10o+4c"}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({}, '"op" is missing'),
        ({"op": "dance"}, "op must be one of"),
        ({"op": "score", "piles": [["7o"], ["7o"]]}, "7o appears twice"),
        ({"op": "score", "piles": [["7o"]]}, "two to four sides"),
        ({"op": "score", "piles": [[], []], "sweeps": [1]}, "one number for each"),
        ({"op": "score", "piles": [[], []], "sweeps": [-1, 0]}, "whole number from 0"),
        ({"op": "move", "record": record("classic-two"), "level": "easy"}, "the match is over"),
        ({"op": "move", "record": record("crowded-table"), "level": "wizard"}, "level must be one of"),
        ({"op": "move", "record": record("crowded-table"), "level": "easy", "seed": "x"}, "seed must be"),
    ],
)
def test_a_bad_request_gets_its_cause(request_, cause):
    assert cause in ask(**request_)["error"]


def test_the_engine_answers_each_line_at_once_and_goes_on_after_bad_ones():
    good = b'{"op": "score", "piles": [["7o"], []]}'
    command = [sys.executable, "-m", "escoba", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:

        def exchange(line):
            engine.stdin.write(line + b"\r\n")
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        for bad in (b"{", b"", b"\xff\xfe\x00", b"[" * 9999, good + b" " * 3_000_000):
            assert list(exchange(bad)) == ["error"]
            assert exchange(b"\xef\xbb\xbf" + good) == {"points": [4, 0]}
    assert engine.returncode == 0


def test_replay_prints_a_score_sheet(capsys):
    assert main(["replay", str(RECORDS / "setenta-three.json")]) == 0
    sheet = capsys.readouterr().out
    assert sheet.count("Most Coins") == 10
    assert sheet.endswith("Side 0 wins 21-13-16\n")


def test_replay_has_a_line_for_each_category_in_force_and_a_column_for_each_side(tmp_path, capsys):
    rules = RULE_SETS["brazil"]._replace(target=1, partners=False)
    *_, match = random_play(rules, 4, 0)
    (path := tmp_path / "match.json").write_text(json.dumps(format_record(match)))
    assert main(["replay", str(path)]) == 0
    heading, _, _, sides, *rows = capsys.readouterr().out.splitlines()
    assert heading == (
        "Brazil rules, 4 players, to 1"
        " (fourth: none, ties: none, opening: total, bonuses: all-coins, partners: false)"
    )
    assert sides.split()[1::2] == ["0", "1", "2", "3"]
    titles = [row[: sides.index("side")].strip() for row in rows[:6]]
    assert titles == ["Sweeps", "Seven of Coins", "Most cards", "Most Coins", "All the Coins", ""]


def test_replay_of_a_bad_or_absent_file_fails_with_one_line(tmp_path, capsys):
    path = tmp_path / "match.json"
    assert main(["replay", str(path)]) == 1
    assert capsys.readouterr().err == f"escoba: {path}: No such file or directory\n"
    path.write_text(json.dumps(record("classic-two")).replace('"4c", "5b+10o"', '"4c", "5b"'))
    assert main(["replay", str(path)]) == 1
    assert (
        capsys.readouterr().err
        == f'escoba: {path}: round 1, move 3 ("5b"): 5b can make 15, so it must capture\n'
    )


@pytest.mark.parametrize("command", [["build", "--out", "site"], ["serve"]])
def test_a_missing_or_old_node_gets_a_clear_message(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ESCOBA_CACHE", str(tmp_path / "cache"))
    assert main(command) == 1
    assert "needs Node.js 20 or newer with npm, and `node` is not on PATH" in capsys.readouterr().err
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.1.0\n")
    (tmp_path / "node").chmod(0o755)
    assert main(command) == 1
    assert "needs Node.js 20 or newer, and this is v18.1.0" in capsys.readouterr().err
