import json
from dataclasses import replace

from hypothesis import given, settings

from escoba.features.history.clearing import MATCHES_KEPT
from escoba.game.coach.skill import deal_of
from escoba.storage.coaching import latest_skills
from tests.support.climbing import climbed
from tests.support.devices import LimitedStorage, MemoryStorage
from tests.support.histories import backup_from, backup_of, games_in, history_of, played, statistics_of
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.screens import on_show
from tests.support.skills import skill, storage_with
from tests.support.tabs import Tab

# Over several months, with practice and an unfinished match among the oldest.
GAMES = [
    played(0).rewound(1, 4),
    played(1).as_practice("undo"),
    *(played(number) for number in range(2, 2000, 50)),
]
OLDER = len(GAMES) - MATCHES_KEPT
FILLED = history_of(GAMES).storage.items


def device():
    return Tab(MemoryStorage(FILLED), "")


def asked(tab):
    return tab.reach("history").press("export-and-clear").finish_job()


def cleared(tab):
    return asked(tab).press("confirm-clear").finish_job().close_dialogs()


def test_the_older_matches_go_into_a_file_and_the_statistics_stay():
    tab = device()
    before = statistics_of(tab)
    cleared(tab)
    assert (games_in(tab.storage), statistics_of(Tab(tab.storage, ""))) == (GAMES[OLDER:], before)
    assert not tab.reach("history").offers("export-and-clear")
    elsewhere = Tab(route="").import_file("older.json", tab.device.downloads[0].encode())
    assert games_in(elsewhere.storage) == GAMES[:OLDER]
    assert json.loads(tab.device.downloads[0]).keys() == {"format", "kind", "current", "matches"}


def test_nothing_is_cleared_until_the_player_has_the_file():
    tab = asked(device()).press("close")
    assert (len(tab.device.downloads), len(games_in(tab.storage))) == (1, len(GAMES))


def test_the_match_on_the_table_is_neither_cleared_nor_made_practice():
    tab = device()
    tab.saves.matches.open(tab.saves.matches.names()[-1])
    assert games_in(cleared(tab).storage) == [GAMES[0], *GAMES[OLDER:]]


def test_a_match_that_was_played_after_the_export_is_not_cleared():
    tab = asked(device())
    key = tab.saves.matches.names()[-1]
    Tab(tab.storage, "").saves.matches.put(further := played(0).rewound(1, 6), key)
    tab.press("confirm-clear").finish_job()
    assert games_in(tab.storage) == [further, *GAMES[OLDER:]]


def test_no_match_is_counted_twice_however_the_files_are_carried():
    phone, tablet = device(), device()
    right, whole = statistics_of(device()), backup_from(device())
    older = cleared(phone).device.downloads[0].encode()
    lean = backup_from(phone)
    for tab, files in ((phone, [older, whole, lean]), (tablet, [lean]), (Tab(route=""), [lean, lean, older])):
        for content in files:
            assert statistics_of(tab.import_file("backup.json", content).close_dialogs()) == right
        assert statistics_of(cleared(tab.close_dialogs())) == right


def test_results_that_are_alike_to_the_second_are_all_counted():
    twins = [replace(played(0), seed=f"{number:064x}") for number in range(MATCHES_KEPT + 3)]
    rows, _practice = statistics_of(cleared(history_of(twins).close_dialogs()))
    assert [row.matches for row in rows] == [len(twins)]


def test_clearing_works_in_a_full_storage_and_play_is_saved_again():
    storage = LimitedStorage(0, FILLED)
    storage.room = storage.used
    tab = Tab(storage, "")
    before = statistics_of(tab)
    tab.close_dialogs().press("new-deal").take_turns(1)
    assert tab.notice.name == "storage-full"
    cleared(tab)
    assert (Tab(storage).match, statistics_of(Tab(storage, ""))) == (tab.match, before)


@settings(max_examples=150)
@given(mangled(frozen("backup-2-cleared")["cleared"]))
def test_mangled_results_never_stop_history(text):
    tab = Tab(MemoryStorage({"escoba:cleared:2020-01": text}), "")
    rows, _practice = statistics_of(tab)
    assert all(0 <= row.wins <= row.matches for row in rows)
    assert text in tab.storage.items.values()


def test_a_backup_with_a_broken_result_sets_it_aside():
    table = {"levels": [None, "easy"], "rules": "classic", "results": [["2020-01-01", 5, 0]]}
    tab = Tab(route="").import_file(
        "b.json", backup_of(GAMES[:1], format=4, cleared={"format": 1, "tables": [table]})
    )
    assert ("result is incomplete" in tab.outcome, games_in(tab.storage)) == (True, GAMES[:1])


def test_a_match_that_was_cleared_imported_and_deleted_counts_nowhere():
    games = climbed("+easy +easy " + "-master " * MATCHES_KEPT)
    tab = history_of(games, storage_with([skill(date=game.date, deal=deal_of(game.seed)) for game in games]))
    tab.import_file("older.json", cleared(tab).device.downloads[0].encode())

    def after_deleting():
        tab.close_dialogs().reach("history").press("more-matches").press("more-matches")
        question = " ".join(on_show(tab.press("delete-match", tab.saves.matches.names()[-1])))
        rows, _practice = statistics_of(tab.press("confirm-delete-match"))
        counts = (
            tab.saves.ladder.record().wins["easy"],
            sum(row.matches for row in rows) - 30,
            len(latest_skills(tab.saves, 99)) - 30,
        )
        return counts, "no longer count" in question, tab.saves.ladder.honours.stars("easy")

    assert [after_deleting(), after_deleting()] == [((1, 1, 1), True, 1), ((0, 0, 0), True, 1)]
