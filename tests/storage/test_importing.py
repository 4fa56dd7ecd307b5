"""An import only adds, and says what it did."""

import json
from dataclasses import replace

import pytest

from escoba.engine import fields
from escoba.engine.notation import format_move
from escoba.engine.rules import RULE_SETS
from escoba.game.deal_day import DealDay, Result
from escoba.game.record import format_game
from escoba.game.summary import summary_of
from escoba.slices import finish
from escoba.storage.matches.packed_match import pack
from escoba.storage.matches.saved_match import checksummed
from escoba.storage.saves import Saves
from escoba.storage.schema import DAILY_DEALS, PUZZLES
from tests.support.devices import TODAY, MemoryStorage
from tests.support.histories import backup_from, backup_of, games_in, history_of, played
from tests.support.paths import frozen
from tests.support.screens import on_show
from tests.support.solving import answer, opened, says
from tests.support.tabs import Tab


def solve(storage, count):
    tab = opened("puzzles/next", storage)
    for _ in range(count):
        answer(tab, is_right=True).press("next-round")
    return tab


def carry(source, target):
    return Tab(target, "").import_file("backup.json", backup_from(Tab(source, "")))


def family(rules):
    tab = Tab.dealing("person", "easy", rules=rules)
    tab.take_turns(2)
    return tab


def test_puzzles_that_two_phones_solved_are_all_counted():
    first, second = MemoryStorage(), MemoryStorage()
    carry(solve(first, 2).storage, second)
    solve(second, 3)
    for _ in range(2):
        answer(opened("puzzles/run", first), is_right=True)
    assert says(carry(second, first).navigate("train"), "7 of 7 solved")


def test_what_a_full_storage_refused_is_merged_with_what_another_tab_has_saved_since():
    storage = MemoryStorage()
    first, storage.full = opened("puzzles/coins", storage), True
    for _ in range(3):
        answer(first, is_right=True).press("next-round")
    first.navigate("scorekeeper").press("start")
    storage.full = False
    solve(storage, 5)
    first.navigate("play").take_turns(2)
    answer(first.navigate("puzzles/next").deliver_puzzles(), is_right=True)
    saves = Saves(storage)
    assert (len(saves[PUZZLES].get().answers), len(saves.scorepads.names()), first.notice) == (9, 1, None)


def test_two_tabs_that_import_one_file_at_once_add_each_match_once():
    content, first = backup_of([played(number) for number in range(20)]), Tab(route="history")
    first.press("import").device.take_file("backup.json", content)
    Tab(first.storage, "").import_file("backup.json", content)
    assert len(first.finish_job().saved_matches()) == 20


def test_a_device_keeps_its_rules_and_its_match_until_the_player_chooses_the_files():
    here, there = family("argentina"), family("italy")
    there.saves.matches.remove(there.saves.matches.current_key)
    there.saves.matches.start(replace(there.game, seed="ab" * 16))
    game = here.game
    here.import_file("backup.json", backup_from(there.navigate("")))
    assert here.outcome.endswith("Everything that was here is kept.\nLeft as they were here: your rules.")
    assert (Tab(here.storage).game, Tab(here.storage).saves.options.rules) == (game, RULE_SETS["argentina"])
    assert "Also brought in: your rules." in here.press("use-files-settings").outcome
    assert (Tab(here.storage).game, Tab(here.storage).saves.options.rules) == (game, RULE_SETS["italy"])
    assert "Continue the file's match" in on_show(here)
    here.press("open-match", there.saves.matches.current_key)
    assert (here.route, here.game) == ("play", there.saves.matches.current)


def test_a_device_with_nothing_takes_the_files_rules_and_match():
    there = family("italy")
    here = carry(there.storage, MemoryStorage())
    assert (here.saves.options.rules, here.saves.matches.current) == (RULE_SETS["italy"], there.game)
    assert not here.offers("use-files-settings")


def test_an_earlier_backup_does_not_take_back_an_undo():
    tab = family("classic")
    earlier = backup_from(tab)
    tab.press("undo").play(format_move(tab.match.round.legal_moves()[-1]))
    assert games_in(tab.import_file("backup.json", earlier).storage) == [tab.game]


def test_a_match_that_cannot_be_read_is_named_and_set_aside_and_the_rest_arrive():
    bad = format_game(played(1)) | {"players": 3}
    tab = history_of([played(0), bad, played(2)])
    assert "1 part could not be read, and was set aside (match 2: round 1, move" in tab.outcome
    assert (games_in(tab.storage), [*map(json.loads, tab.saves.unread_texts())]) == (
        [played(0), played(2)],
        [bad],
    )


def test_a_large_file_that_is_no_backup_is_refused_unread(monkeypatch):
    tab = Tab(route="history")
    monkeypatch.setattr(fields, "_check_nesting", None)
    assert "limit of 1 MB" in tab.import_file("film.json", b'{"a": [' + b"1," * 2_000_000 + b"1]}").outcome


def test_names_lose_their_control_characters():
    tab = history_of([format_game(played(0)) | {"names": ["A\x00na\u202e\tMaría\x1b", None]}])
    assert tab.exported("export-backup")["matches"][0]["names"] == ["Ana María", None]


@pytest.mark.parametrize("change", [{"plays": "a"}, {"plays": 7}, {"rest": {}}, {"decks": "b"}, {"rest": []}])
def test_a_packed_match_that_is_nonsense_under_a_right_checksum_is_set_aside(change):
    saved = json.loads(finish(pack(played(0))))
    body = {"rest": saved["rest"], "plays": saved["plays"]} | change
    text = fields.to_text({"format": 9, **checksummed(summary_of(played(0)), body)})
    backup = Tab(MemoryStorage({"escoba:match:2020:1": text}), "").exported("export-backup")
    assert (backup["matches"], backup["set_aside"]) == ([], [text])


def test_another_phones_finished_run_does_not_end_this_ones():
    here, there = answer(opened("puzzles/run"), is_right=True), opened("puzzles/run")
    there.device.now()  # or the two would begin in the same second
    for _ in range(3):
        answer(there, is_right=False).press("next-round")
    run = here.saves[PUZZLES].get().run
    assert carry(there.storage, here.storage).saves[PUZZLES].get().run == run


@pytest.mark.parametrize(
    ("here", "there", "standing"),
    [
        (([[1, 3, 4], [2, 1, 2]], 2), ([[1, 1, 2, 3, 4]], 2), ({1: 2, 2: 2, 3: 1, 4: 1}, 2)),
        (([[1, 1, 2, 6, 7]], 4), ([[1, 1, 2, 3, 4, 5]], 5), (dict.fromkeys(range(1, 8), 1), 7)),
        (([[1, 1, 2, 3]], 2), ([[1, 1, 2]], 2), ({1: 1, 2: 1, 3: 1}, 2)),
    ],
)
def test_counts_of_puzzles_from_before_answers_were_kept_meet_without_inventing_any(here, there, standing):
    storages = [
        MemoryStorage(
            {"escoba:puzzles": json.dumps(frozen("puzzle-progress-1") | {"tries": tries, "solved": solved})}
        )
        for tries, solved in (there, here)
    ]
    assert carry(*storages).saves[PUZZLES].get().standing == (*standing, 968)


def test_a_friends_first_result_of_the_day_stands():
    phones = MemoryStorage(), MemoryStorage()
    for storage, margin in zip(phones, (5, -2), strict=True):
        Saves(storage)[DAILY_DEALS].put(DealDay(TODAY).with_friends(Result("Ana", margin, 0)), str(TODAY))
    tab = carry(*phones)
    assert tab.saves[DAILY_DEALS].get(str(TODAY)).friends == (Result("Ana", -2, 0),)


def test_the_record_of_a_match_that_was_then_restarted_brings_it_back_once():
    tab = family("classic")
    match, content = tab.match, json.dumps(tab.exported()).encode()
    tab.reach("restart").press("confirm-restart")
    for _ in range(2):
        assert (tab.import_file("match.json", content).match, len(tab.saved_matches())) == (match, 2)


def test_a_backup_carries_what_a_newer_release_saved():
    tab = Tab(MemoryStorage({"escoba:match:2030:1": '{"format":99}'}), "")
    assert tab.exported("export-backup")["set_aside"] == ['{"format":99}']


def test_a_deletion_waits_for_a_blocked_storage():
    tab = family("classic")
    tab.storage.blocked = True
    tab.saves.matches.remove(tab.saves.matches.current_key)
    tab.storage.blocked = False
    assert Tab(tab.navigate("").storage, "").saved_matches() == []
