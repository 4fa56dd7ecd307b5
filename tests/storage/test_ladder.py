import json
from collections import Counter
from dataclasses import replace

from escoba.engine.fields import to_text
from escoba.game.ladder.feats import feats_in
from escoba.game.players import Players, Seat, against
from escoba.game.record import format_game
from escoba.game.summary import result_of, summary_of
from escoba.slices import finish
from escoba.storage.feats import look_back
from escoba.storage.matches import shelf
from escoba.storage.schema import CLEARED, MATCHES
from tests.support.climbing import climbed, decided, full_win
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_from, date_of_match, history_of, played, unpacked_saves
from tests.support.paths import ROOT
from tests.support.skills import skill, storage_with
from tests.support.tabs import Tab


def tab_with(games):
    return Tab(MemoryStorage(unpacked_saves(games)), "")


def beaten(tab):
    return tab.do_chores().saves.ladder.honours.beaten


def test_it_counts_the_record_the_run_and_the_rungs():
    saves = tab_with(climbed("+beginner -sweeper -sweeper +beginner +sweeper")).saves
    climb = saves.ladder.record()
    assert (climb.wins, climb.losses) == ({"beginner": 2, "sweeper": 1}, {"sweeper": 2})
    assert (saves.ladder.honours.beaten, saves.ladder.next_match.level, climb.run) == (
        ["beginner", "sweeper"],
        "easy",
        2,
    )
    earned = [
        [name for name, date in saves.ladder.honours.earned.items() if date == date_of_match(number)]
        for number in range(5)
    ]
    assert earned == [["beginner/1", "first-win"], [], [], [], ["sweeper/1"]]


def test_only_a_fair_win_between_two_gains_a_rung():
    (win,) = climbed("+master")
    others = [
        win.as_practice("undo"),
        win.rewound(0, 20),
        decided(1, against("master", 3), is_won=True),
        decided(2, Players((Seat(), Seat())), is_won=True),
        decided(3, Players((Seat(), Seat()), here=0), is_won=True),
    ]
    climb = tab_with(others).saves.ladder.record()
    assert ([*climb.earned], climb.losses, climb.run) == (["first-win"], {}, 1)
    from_the_second_seat = decided(4, Players((Seat("easy"), Seat())), is_won=True)
    assert beaten(tab_with([from_the_second_seat])) == ["easy"]


def test_a_record_from_elsewhere_gains_no_rung_and_ones_own_counts_once():
    record = format_game(climbed("+medium")[0])
    assert beaten(Tab.at({key: record[key] for key in record.keys() - {"seed"}})) == []
    tab = Tab.at(record).import_file("again.json", json.dumps(record).encode())
    assert tab.saves.ladder.record().wins == {"medium": 1}


def test_progress_survives_clearing_and_backups_and_nothing_counts_twice():
    tab = history_of(climbed("+beginner +sweeper " + "-easy " * 30))
    whole, before = backup_from(tab), tab.saves.ladder.record()[:3]
    tab.reach("history").press("export-and-clear").finish_job().press("confirm-clear").finish_job()
    assert len(tab.saves.matches.names()) == 30
    elsewhere = Tab(route="").import_file("backup.json", backup_from(tab))
    assert tab.saves.ladder.record()[:3] == elsewhere.saves.ladder.record()[:3] == before
    assert tab.import_file("whole.json", whole).saves.ladder.record()[:3] == before
    assert before == ({"beginner": 1, "sweeper": 1}, {"easy": 30}, 0)


def test_two_devices_progress_merges():
    first, second = climbed("+beginner +easy")
    tab = tab_with([first]).do_chores().import_file("backup.json", backup_from(tab_with([second])))
    assert beaten(tab.do_chores().close_dialogs()) == ["beginner", "easy"]


def test_deleting_matches_takes_no_rung_away():
    tab = history_of(climbed("+easy +easy -master"))
    for key in tab.saves.matches.names():
        tab.press("delete-match", key).press("confirm-delete-match")
    restored = Tab(route="").import_file("backup.json", backup_from(tab))
    assert not restored.saves.matches.names()
    assert (restored.saves.ladder.record()[:2], beaten(restored)) == (({}, {}), ["easy"])


def test_another_tabs_win_is_counted():
    (win,) = climbed("+sevens")
    here = tab_with([win.rewound(0, 20)]).do_chores()
    there = Tab(here.storage, "")
    there.saves.matches.change(win)
    there.do_chores()
    assert (here.saves.ladder.honours.beaten, here.saves.ladder.record().wins) == (["sevens"], {"sevens": 1})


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
    assert tab.saves.ladder.record().wins == {"easy": 5000}
    read.clear()
    tab.saves.matches.add(replace(climbed("-easy")[0], date=date_of_match(5000)))
    assert (tab.saves.ladder.record().run, len(read)) == (0, 1)


def test_the_released_note_gives_way_to_a_count_and_an_older_tab_that_writes_it_again_takes_nothing_away():
    note = json.loads((ROOT / "tests/frozen/ladder-1.json").read_text("utf-8"))
    for text in (note["escoba:ladder"], "{", "[1]"):
        tab = Tab(MemoryStorage(unpacked_saves(climbed("+easy")) | {"escoba:ladder": text}), "")
        assert (tab.press("new-deal").game.players, tab.notice) == (against("hoarder", 2), None)
        tab.storage.items |= note
        assert Tab(tab.storage, "").saves.ladder.honours.beaten == ["easy"]


def test_stored_wins_earn_their_stars_from_the_ratings_that_were_kept_even_once_cleared():
    well, badly = full_win("easy", 1), full_win("medium", 2)
    storage = storage_with(
        [skill(1, len(well.match.rounds)), skill(2, len(badly.match.rounds), {"cards": 300})]
    )
    Tab(storage, "").saves[CLEARED].add(
        Counter(result_of(summary_of(one)) for one in (well, badly)), "2020-01"
    )
    honours = Tab(storage, "").do_chores().saves.ladder.honours
    assert (honours.stars("easy"), honours.stars("medium"), honours.star_count) == (3, 2, 5)


def test_the_ladder_judges_an_old_win_and_finds_old_feats_which_outlast_clearing_and_go_into_backups():
    losses = [decided(number, against("master", 2), is_won=False) for number in range(4, 34)]
    games = [full_win("beginner", 0, by="counter"), played(1), played(2), played(3), *losses]
    feats = {name for game in games for name in feats_in(game)}
    assert feats - {name for game in losses for name in feats_in(game)}
    looked = tab_with(games[:1]).navigate("ladder").idle().saves.ladder.honours
    assert (looked.stars("beginner"), feats_in(games[0]) <= looked.earned.keys()) == (3, True)
    tab = history_of(games).do_chores()
    tab.reach("history").press("export-and-clear").finish_job().press("confirm-clear").finish_job()
    elsewhere = Tab(route="").import_file("backup.json", backup_from(tab))
    assert feats <= elsewhere.saves.ladder.honours.earned.keys()
    assert elsewhere.saves.ladder.honours == tab.saves.ladder.honours


def test_a_month_is_searched_for_feats_again_only_when_its_matches_change(monkeypatch):
    tab, replayed = tab_with([played(1), played(400)]), []
    monkeypatch.setattr("escoba.storage.feats.feats_in", lambda game: replayed.append(game.date) or set())
    for _ in range(2):
        finish(look_back(Tab(tab.storage, "").saves))
    tab.saves.matches.add(played(2))
    finish(look_back(tab.saves))
    assert replayed == [date_of_match(number) for number in (1, 400, 1, 2)]
