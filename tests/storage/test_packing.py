import json
from dataclasses import replace

import pytest

from escoba.engine.rules import CLASSIC, SETENTA
from escoba.game.game import Rival
from escoba.game.players import Players, Seat, against
from escoba.game.record import format_game, parse_game
from escoba.game.summary import summary_of
from escoba.slices import finish
from escoba.storage.matches import packed_match
from escoba.storage.matches.packed_match import pack, unpack
from escoba.storage.matches.saved_match import is_packed, peek
from tests.support.devices import LimitedStorage, MemoryStorage
from tests.support.histories import (
    as_written_today,
    games_in,
    played,
    statistics_of,
    unpacked_saves,
)
from tests.support.paths import frozen
from tests.support.positions import SOME_RULES, record
from tests.support.tabs import Tab

FAMILY = Players((Seat(None, "Mª Ángeles"), Seat("master"), Seat(None, " Luis\n"), Seat("easy")))
ONLINE = Players((Seat(None, "Ana"), Seat(None, "Luis")), 1)
UNUSUAL = {
    "decks of its own": parse_game(
        record("setenta-four") | {"seed": "ab" * 16, "date": "2026-01-01", "levels": [None] * 4}
    ),
    "names": played(1, SETENTA, FAMILY),
    "practice and foreign keys": replace(
        played(2), practice=("undo",), foreign={"names": 7, "note": {"<b>": [1.5, None]}}, unchecked_plays=9
    ),
    "a rival": replace(played(3), rival=Rival("Ana", ((3, 1),), False)),
    "online": played(4, CLASSIC, ONLINE),
    "resigned": replace(played(4, CLASSIC, ONLINE).rewound(1, 7), resigned=0),
    "resigned at once": replace(played(4, CLASSIC, ONLINE).rewound(0, 0), resigned=1),
}
FOUL = {"a foul": replace(UNUSUAL["resigned"], has_fouled=True)}
EVERY_TABLE = {
    f"rules {number}": played(number, rules._replace(target=6), against("easy", 2 + number % 3))
    for number, rules in enumerate(SOME_RULES)
}


def match_texts(storage):
    return [text for key, text in storage.items.items() if key.startswith("escoba:match:")]


@pytest.mark.parametrize("name", UNUSUAL | FOUL | EVERY_TABLE)
def test_a_packed_match_gives_back_its_record_and_summary(name):
    game = (UNUSUAL | FOUL | EVERY_TABLE)[name]
    text = finish(pack(game))
    assert finish(unpack(json.loads(text))) == format_game(game)
    assert peek(text) == summary_of(game)


@pytest.mark.parametrize(("rules", "players"), [(CLASSIC, against("medium", 2)), (SETENTA, FAMILY)])
def test_five_thousand_matches_fit_in_five_megabytes_of_utf_16_with_room_to_play(rules, players):
    some = MemoryStorage(unpacked_saves([played(number, rules, players) for number in range(21)]))
    Tab(some, "").do_chores()
    saves = [item for item in some.items.items() if is_packed(item[1])]
    storage = LimitedStorage(5_000_000)
    for number in range(5000):
        key, text = saves[number % 20]
        storage.set(f"{key[:-8]}{number:08x}", text)
    tab = Tab(storage, "").press("new-deal")
    tab.take_turns(2)
    assert (tab.notice, Tab(storage).match) == (None, tab.match)


def test_a_finished_match_is_packed_once_it_leaves_the_table():
    tab = Tab.dealing("person", "easy", target=3).finish_match().do_chores()
    game = tab.game
    assert json.loads(*match_texts(tab.storage))["record"] == format_game(game)
    tab.press("new-deal").do_chores()
    assert [is_packed(text) for text in match_texts(tab.storage)] == [True, False]
    assert games_in(tab.storage)[0] == game


def test_older_saves_are_packed_in_a_full_storage_and_the_waiting_plays_are_then_saved():
    games = [played(number) for number in range(12)]
    storage = LimitedStorage(0, unpacked_saves(games))
    storage.room = storage.used
    tab = Tab(storage, "").press("new-deal")
    assert tab.notice.name == "storage-full"
    tab.do_chores()
    assert games_in(storage) == [*games, tab.game]
    assert (sum(map(is_packed, match_texts(storage))), tab.saves.store.failure) == (12, None)


def test_packing_can_be_cut_short_at_any_slice():
    games = [played(number) for number in range(3)]
    tab = Tab(MemoryStorage(unpacked_saves(games)), "")
    while tab.session.chore():
        tab.advance()
        assert games_in(MemoryStorage(tab.storage.items)) == games
    assert sum(map(is_packed, match_texts(tab.storage))) == 2


def test_a_match_that_would_not_unpack_to_itself_is_left_as_it_was(monkeypatch):
    items = unpacked_saves([played(0), played(1)])
    real = packed_match.pack_plays
    monkeypatch.setattr(packed_match, "pack_plays", lambda _match: real(played(5).match))
    assert Tab(MemoryStorage(items), "").do_chores().storage.items == items


def test_a_match_deleted_while_it_is_being_packed_stays_deleted():
    first = Tab(MemoryStorage(unpacked_saves([played(0), played(1)])), "")
    first.advance()
    second = Tab(first.storage, "history")
    second.press("delete-match", second.saves.matches.names()[1]).press("confirm-delete-match")
    assert games_in(first.do_chores().storage) == [played(1)]


def test_any_damaged_character_of_a_packed_match_is_noticed_and_the_text_is_kept():
    text = finish(pack(played(0)))
    for place, letter in enumerate(text):
        damaged = text[:place] + ("1" if letter != "1" else "2") + text[place + 1 :]
        if damaged.startswith('{"format":1,'):
            continue  # the number is outside the check, and every format reads alike
        tab = Tab(MemoryStorage({"escoba:match:2026:1": damaged}), "history")
        assert (tab.dialog.history.summaries, damaged in tab.storage.items.values()) == ({}, True)


@pytest.mark.parametrize("name", ["storage-1", "storage-2", "friends-1"])
def test_the_saves_of_every_release_are_the_same_once_packed(name):
    items = frozen(name).get("storage", frozen(name))
    storage = MemoryStorage(items)
    before = games_in(MemoryStorage(items))
    Tab(storage, "").do_chores()
    assert before and games_in(storage) == before


def test_storage_format_4_and_its_backup_open_whole():
    backup = frozen("backup-2-cleared")
    records = json.loads(
        json.dumps(backup["matches"]).replace("Luis\\n", "Luis ")
    )  # a name loses its controls
    stored = Tab(MemoryStorage(frozen("storage-4")), "")
    restored = Tab(route="").import_file("backup.json", json.dumps(backup).encode()).close_dialogs()
    assert sum(map(is_packed, match_texts(stored.storage))) == len(UNUSUAL)
    for tab in (stored, restored):
        assert tab.exported("export-backup")["matches"] == list(map(as_written_today, records))
        rows, practice = statistics_of(tab)
        assert (sum(row.matches for row in rows), practice) == (6, 1)
