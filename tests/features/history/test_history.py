from datetime import date

import pytest

from escoba.engine.rules import CLASSIC
from escoba.features.history.statistics import Results
from escoba.game.players import Seat
from escoba.game.record import parse_game
from escoba.storage.matches import saved_match
from escoba.storage.schema import OWN_STUDIES
from tests.support.devices import LimitedStorage, MemoryStorage
from tests.support.histories import backup_of, history_of, played, unpacked_saves
from tests.support.paths import FROZEN_FILES, frozen
from tests.support.positions import cut, record
from tests.support.screens import on_show, ways_on
from tests.support.tabs import Tab


def own(name, level, date="2026-01-01T00:00:00Z", **more):
    """A finished match, as if it had been played here."""
    levels = [None, *[level] * (record(name)["players"] - 1)]
    return record(name) | {"seed": "ab" * 16, "date": date, "levels": levels} | more


@pytest.mark.parametrize(
    ("actions", "causes"),
    [
        (["pause", "aid suggest", "close", "score", "proof", "close"], ()),
        (["undo"], ("undo",)),
        (["restart", "confirm-restart"], ("restart",)),
        (["history", "export-match"], ("export",)),
        (["history", "export-backup"], ()),
    ],
)
def test_what_makes_a_match_practice(actions, causes):
    tab = Tab.dealing("person", "easy", target=3)
    tab.take_turns(2)
    for action in actions:
        tab.reach(*action.split())
    tab = Tab(tab.storage).finish_match()
    tab.reach("history").press("export-backup")
    assert tab.game.practice == causes
    assert (
        tab.dialog.history.counting.answer.practice,
        len(list(tab.dialog.history.counting.answer.rows())),
    ) == (
        len(causes),
        not causes,
    )


def test_statistics_go_by_opponent_and_table():
    swapped = own("classic-two", "easy", levels=["easy", None])
    tab = history_of(
        [
            own("classic-two", "easy"),
            swapped,
            own("classic-two", "master"),
            own("classic-two", "master", "2026-01-02", practice=["undo"]),
            own("classic-two", None),
            own("setenta-three", "easy", levels=[None, "easy", "master"]),
            own("setenta-four", "master", levels=[None, "master", "easy", "master"]),
            own("classic-two", "medium") | cut("classic-two", 2, 3),
        ]
    )
    assert list(tab.dialog.history.counting.answer.rows()) == [
        Results("easy", 2, 2, 1, 0),
        Results("master", 2, 1, 1, 3 / 5),
        Results("master", 4, 1, 1, 4 / 8),
        Results("mixed", 3, 1, 1, 6.5 / 10),
    ]


def test_a_thousand_matches_are_listed_and_counted_without_replaying_one(monkeypatch):
    (text,) = (
        text
        for key, text in history_of([own("classic-two", "master")]).storage.items.items()
        if "match:" in key
    )
    tab = Tab(MemoryStorage({f"escoba:match:2026:{number:04}": text for number in range(1000)}), route="")
    monkeypatch.setattr(saved_match, "parse_game", None)
    tab.reach("history")
    assert (len(tab.dialog.history.summaries), tab.dialog.history.counting.answer) == (15, None)
    tab.wait()
    assert [row.matches for row in tab.dialog.history.counting.answer.rows()] == [1000]


def test_a_summary_is_not_believed_once_its_save_is_damaged():
    items = unpacked_saves([parse_game(own("classic-two", "master"))])
    storage = MemoryStorage({key: text.replace("[17,14]", "[99,14]") for key, text in items.items()})
    assert [found.totals for found in Tab(storage, "history").dialog.history.summaries.values()] == [(17, 14)]


@pytest.mark.parametrize("by_back", [False, True])
def test_a_long_backup_is_imported_in_slices_and_stopping_it_is_reported(by_back):
    tab = Tab(route="history").press("import")
    tab.device.take_file("backup.json", backup_of([played(number) for number in range(20)]))
    assert ("Importing the backup" in on_show(tab), tab.wait_ms) == (True, 0)
    tab.session.go_back() if by_back else tab.press("close")
    assert "The import was stopped. Import the file again to bring in the rest." in on_show(tab)
    assert 0 < len(tab.dialog.history.summaries) == len(tab.storage.items) < 20
    assert len(history_of([played(number) for number in range(20)], tab.storage).saved_matches()) == 20


def test_a_long_export_that_is_stopped_makes_no_match_practice():
    tab = history_of([played(number) for number in range(20)]).close_dialogs().press("new-deal")
    tab.take_turns(1)
    tab.reach("history").press("export-backup").press("close")
    assert (tab.device.downloads, Tab(tab.storage).game.practice) == ([], ())


@pytest.mark.parametrize(
    ("action", "name"),
    [("export-match", "escoba-match-2019-12-31.json"), ("export-backup", "escoba-backup-2027-01-14.json")],
)
def test_a_file_is_named_after_the_players_own_day(action, name):
    tab = Tab(MemoryStorage(unpacked_saves([played(0)])), today=date(2027, 1, 14))
    tab.device.hours_ahead_of_utc = -9
    tab.exported(action)
    assert tab.device.file_name == name


def test_a_backup_adds_no_second_copy_of_a_match_saved_in_format_1():
    tab = Tab(MemoryStorage(frozen("storage-1")), route="history")
    tab.import_file("backup.json", (FROZEN_FILES / "backup-1.json").read_bytes())
    assert ("0 matches added" in tab.outcome, next(tab.dialog.history.counting.answer.rows()).wins) == (
        True,
        1,
    )


def test_storage_that_runs_short_is_announced_before_anything_is_lost():
    tab, deals = Tab(LimitedStorage(220_000)), 1
    while not tab.notice:
        tab.take_turns(1)
        tab.reach("new-deal").press("confirm-new-deal")
        deals += 1
    assert (tab.notice.name, ways_on(tab.notice)[0][1]) == ("storage-short", "export-backup")
    assert len(Tab(tab.storage).saved_matches()) == deals
    for key in tab.saves.matches.names()[1:4]:
        tab.reach("history").press("delete-match", key).press("confirm-delete-match")
    assert tab.notice is None


def test_storage_and_backup_format_2_open_whole():
    released = frozen("storage-2")
    stored, restored = Tab(MemoryStorage(released), "history"), Tab(route="history")
    restored.import_file("backup.json", (FROZEN_FILES / "backup-2.json").read_bytes())
    for tab in (stored, restored):
        settings, game = tab.saves.options, tab.saves.matches.current
        assert (settings.seat_count, settings.rules.target, settings.aids) == (4, 4, {"unseen"})
        assert game.players.seats == (Seat(None, "Ana"), Seat("master"), Seat(None, "Luis"), Seat("easy"))
        assert (game.practice, len(game.match.round.moves), tab.notice) == (("undo", "export"), 4, None)
        assert len(tab.saves[OWN_STUDIES].names()) == 1
    assert list(stored.dialog.history.summaries.values()) == list(restored.dialog.history.summaries.values())
    assert (stored.saved_matches(), stored.storage.items) == (restored.saved_matches(), released)


@pytest.mark.parametrize("is_packed", [False, True])
def test_adjusted_rules_are_marked_with_no_replay(is_packed, monkeypatch):
    adjusted = played(0, CLASSIC._replace(ties="none", target=3))
    storage = MemoryStorage(unpacked_saves([adjusted, played(1)]))
    if is_packed:
        Tab(storage, "").do_chores()
    assert any(map(saved_match.is_packed, storage.items.values())) == is_packed
    tab = Tab(storage, "")
    monkeypatch.setattr(saved_match, "parse_game", None)
    lines = [text.split(" · ")[1] for text in on_show(tab.reach("history")) if text.count(" · ") == 2]
    assert sorted(lines) == ["Classic to 15", "Classic to 3, with changes"]
