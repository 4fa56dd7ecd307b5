import copy
import json
from hashlib import sha256

import pytest

from escoba.bots import levels
from escoba.bots.registry import BOTS, at_once
from escoba.cli.main import main
from escoba.engine.notation import format_move
from escoba.engine.record import parse_record
from tests.support.paths import frozen
from tests.support.positions import cut
from tests.support.tabs import Tab

PROVEN = frozen("record-1-proofs")


@pytest.fixture
def replay(tmp_path, capsys):
    def run(record):
        (tmp_path / "match.json").write_text(json.dumps(record))
        status = main(["replay", str(tmp_path / "match.json")])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def played():
    tab = Tab.dealing("person", "master")
    tab.take_turns(20)
    return tab.exported()


def test_a_record_keeps_each_computers_level_version_and_seed(played):
    assert (played["levels"], played["bot_versions"]) == ([None, "master"], [None, 1])
    seeds = [entry["bot_seeds"] for entry in played["fair_play"]]
    assert [(person, type(bot)) for person, bot in seeds] == [(None, int)] * 2
    assert seeds[0] != seeds[1]


def test_a_fingerprint_is_the_hash_of_the_salt_and_the_deck(played):
    for entry, position in zip(played["fair_play"], played["rounds"], strict=True):
        assert entry["fingerprint"] == sha256(f"{entry['salt']} {position['deck']}".encode()).hexdigest()


def test_replay_verifies_an_export_without_needing_the_match_seed(replay, played):
    status, output = replay({key: value for key, value in played.items() if key != "seed"})
    assert status == 0
    assert "Fingerprints: verified for 2 rounds\nSeat 1, master: 21 moves verified from its view\n" in output


def test_each_levels_moves_are_those_of_its_version(replay):
    """If this fails, a bot has changed: raise its version, and freeze a new record beside this one."""
    status, output = replay(PROVEN)
    assert (status, output.count("moves verified"), output.count("unchecked")) == (0, 3, 0)


@pytest.mark.parametrize("level", [level for level in levels.LEVELS if level != "master"])
def test_replay_verifies_each_regular_and_tells_it_from_another(replay, level):
    tab = Tab.dealing("person", level)
    tab.take_turns(20)
    record = tab.exported()
    assert replay(record)[0] == 0
    other = "counter" if level == "beginner" else "beginner"
    assert replay(record | {"format": 3, "levels": [None, other]})[0] == 1


def test_a_deck_changed_after_its_fingerprint_is_caught(replay, played):
    forged = copy.deepcopy(played)
    *top, last_but_one, last = forged["rounds"][1]["deck"].split()
    forged["rounds"][1]["deck"] = " ".join([*top, last, last_but_one])
    status, output = replay(forged)
    assert (status, "round 2: the fingerprint does not match" in output) == (1, True)


def with_another_first_reply(played):
    forged = copy.deepcopy(played)
    del forged["rounds"][1:]
    moves = forged["rounds"][0]["moves"]
    options = map(format_move, parse_record(played).rewound(0, 1).round.legal_moves())
    moves[1:] = [next(move for move in options if move != moves[1])]
    return forged


def test_a_computer_move_that_does_not_follow_from_its_view_is_caught(replay, played):
    status, output = replay(with_another_first_reply(played))
    assert (status, "round 1, move 2" in output, "does not follow" in output) == (1, True, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bot_versions": [None, 7]}, "made by bot version 7"),
        ({"bot_versions": "first"}, "the record lacks the bot's version"),
        ({"levels": [None, "grandmaster"]}, "this release has no such level"),
        ({"unchecked_plays": 2}, "made before an import or an update"),
    ],
)
def test_moves_that_this_bot_cannot_vouch_for_are_unchecked_and_not_false(replay, played, change, cause):
    status, output = replay(with_another_first_reply(played) | change)
    assert (status, f"1 move unchecked ({cause}" in output) == (0, True)


def test_an_imported_match_is_verified_from_where_our_bot_took_over(replay):
    tab = Tab.at(cut("classic-two", 1, 9))
    tab.take_turns(3)
    assert (
        "5 moves unchecked (made before an import or an update); 3 moves verified"
        in replay(tab.exported())[1]
    )
    for _ in range(5):
        tab.press("undo")
    tab.take_turns(1)
    assert (
        "3 moves unchecked (made before an import or an update); 1 move verified" in replay(tab.exported())[1]
    )


def test_a_match_that_spans_a_bots_update_is_never_called_false(replay, monkeypatch):
    tab = Tab.dealing("person", "medium")
    tab.take_turns(9)
    monkeypatch.setitem(levels.VERSIONS, "medium", 2)
    changed = at_once(lambda view, _: view.legal_moves()[-1])
    monkeypatch.setitem(BOTS, "medium", BOTS["medium"]._replace(version=2, think=changed))
    tab = Tab(tab.storage)
    tab.take_turns(4)
    status, output = replay(tab.exported())
    assert (status, "9 moves unchecked" in output, "4 moves verified" in output) == (0, True, True)
