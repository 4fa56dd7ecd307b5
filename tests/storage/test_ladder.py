import json
from dataclasses import replace

import pytest

from escoba.engine.fields import to_text
from escoba.game.ladder import next_level
from escoba.game.players import Players, Seat, against
from escoba.game.record import format_game
from escoba.game.regulars import REGULARS
from escoba.storage.matches import shelf
from escoba.storage.schema import MATCHES
from tests.support.climbing import climbed, decided
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_from, date_of_match, history_of, unpacked_saves
from tests.support.paths import ROOT
from tests.support.tabs import Tab


def tab_with(games):
    return Tab(MemoryStorage(unpacked_saves(games)), "")


@pytest.mark.parametrize(
    ("beaten", "level"),
    [
        ("", "beginner"),
        ("beginner sweeper", "easy"),
        ("medium", "sevens"),
        ("counter master", "sevens"),
        (" ".join([*REGULARS][1:]), "beginner"),
        (" ".join(REGULARS), None),
    ],
)
def test_next_is_above_the_highest_win_and_then_whoever_was_passed_over(beaten, level):
    assert next_level(beaten.split()) == level


def test_it_counts_the_record_the_run_and_the_rungs():
    saves = tab_with(climbed("+beginner -sweeper -sweeper +beginner +sweeper")).saves
    climb = saves.results.ladder()
    assert (climb.wins, climb.losses) == ({"beginner": 2, "sweeper": 1}, {"sweeper": 2})
    assert (climb.beaten, climb.next, climb.run) == (("beginner", "sweeper"), "easy", 2)
    assert [climb.gained(key) for key in saves.matches.names()] == ["sweeper", None, None, None, None]


def test_only_a_fair_win_between_two_gains_a_rung():
    (win,) = climbed("+master")
    others = [
        win.as_practice("undo"),
        win.rewound(0, 20),
        decided(1, against("master", 3), is_won=True),
        decided(2, Players((Seat(), Seat())), is_won=True),
        decided(3, Players((Seat(), Seat()), here=0), is_won=True),
    ]
    climb = tab_with(others).saves.results.ladder()
    assert (climb.beaten, climb.losses, climb.run) == ((), {}, 1)
    from_the_second_seat = decided(4, Players((Seat("easy"), Seat())), is_won=True)
    assert tab_with([from_the_second_seat]).saves.results.ladder().beaten == ("easy",)


def test_a_record_from_elsewhere_gains_no_rung_and_ones_own_counts_once():
    record = format_game(climbed("+medium")[0])
    assert Tab.at({key: record[key] for key in record.keys() - {"seed"}}).saves.results.ladder().beaten == ()
    tab = Tab.at(record).import_file("again.json", json.dumps(record).encode())
    assert tab.saves.results.ladder().wins == {"medium": 1}


def test_progress_survives_clearing_and_backups_and_nothing_counts_twice():
    tab = history_of(climbed("+beginner +sweeper " + "-easy " * 30))
    whole, before = backup_from(tab), tab.saves.results.ladder()[:3]
    tab.reach("history").press("export-and-clear").finish_job().press("confirm-clear").finish_job()
    assert len(tab.saves.matches.names()) == 30
    elsewhere = Tab(route="").import_file("backup.json", backup_from(tab))
    assert tab.saves.results.ladder()[:3] == elsewhere.saves.results.ladder()[:3] == before
    assert tab.import_file("whole.json", whole).saves.results.ladder()[:3] == before
    assert before == ({"beginner": 1, "sweeper": 1}, {"easy": 30}, 0)


def test_two_devices_progress_merges():
    first, second = climbed("+beginner +easy")
    tab = tab_with([first]).do_chores().import_file("backup.json", backup_from(tab_with([second])))
    assert tab.do_chores().close_dialogs().do_chores().saves.results.beaten == {"beginner", "easy"}


def test_deleting_matches_takes_no_rung_away():
    tab = history_of(climbed("+easy +easy -master"))
    for key in tab.saves.matches.names():
        tab.press("delete-match", key).press("confirm-delete-match")
    restored = Tab(route="").import_file("backup.json", backup_from(tab))
    assert not restored.saves.matches.names()
    assert restored.saves.results.ladder()[:2] == ({"easy": 1}, {})


def test_another_tabs_win_is_counted():
    (win,) = climbed("+sevens")
    here = tab_with([win.rewound(0, 20)]).do_chores()
    there = Tab(here.storage, "")
    there.saves.matches.change(win)
    there.do_chores()
    assert (here.saves.results.beaten, here.saves.results.ladder().beaten) == ({"sevens"}, ("sevens",))


def test_of_5000_matches_the_menu_reads_none_and_each_is_read_once(monkeypatch):
    text = to_text(MATCHES.write(climbed("+easy")[0]))
    items = {f"escoba:match:{date_of_match(number)}:{number:08x}": text for number in range(5000)}
    read, peek = [], shelf.peek
    monkeypatch.setattr(shelf, "peek", lambda text: read.append(text) or peek(text))
    tab = Tab(MemoryStorage(items), "")
    tab.session.draw()
    assert len(read) <= 1  # in finding the current match
    tab.advance()
    assert 1 < len(read) < 50
    assert tab.saves.results.ladder().wins == {"easy": 5000}
    read.clear()
    tab.saves.matches.add(replace(climbed("-easy")[0], date=date_of_match(5000)))
    assert (tab.saves.results.ladder().run, len(read)) == (0, 1)


def test_the_menus_note_is_read_as_it_was_released_and_put_right_when_it_is_wrong():
    note = json.loads((ROOT / "tests/frozen/ladder-1.json").read_text("utf-8"))
    assert Tab(MemoryStorage(note), "").saves.results.beaten == {"beginner", "sweeper"}
    for wrong in (note["escoba:ladder"], "{", "[1]"):
        tab = Tab(MemoryStorage(unpacked_saves(climbed("+easy")) | {"escoba:ladder": wrong}), "").do_chores()
        assert (Tab(tab.storage, "").saves.results.beaten, tab.notice) == ({"easy"}, None)
    assert Tab(MemoryStorage(note), "").do_chores().saves.results.beaten == set()
