import json
from datetime import date

import pytest
from hypothesis import given, settings

from escoba.game.studies import Solved
from escoba.storage.schema import STUDIES
from tests.support.devices import MemoryStorage
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.screens import on_show
from tests.support.tabs import Tab

FROZEN = frozen("studies-1")
BACKUP = frozen("backup-1-studies")


def restore(tab, backup):
    tab.import_file("backup.json", json.dumps(backup).encode())


def assert_has_the_frozen_progress(tab):
    tab.navigate("studies")
    overview = tab.screen.overview
    assert [entry.status for entry in overview.entries[:6]] == ["solved"] * 4 + ["open", "locked"]
    assert (overview.next_entry.number, overview.next_entry.is_under_way) == (5, True)
    assert "2-day streak" in on_show(tab.navigate("train"))
    assert tab.saves[STUDIES].get("daily/2027-01-15").solved == Solved(date(2027, 1, 15), hints=1, slips=1)
    tab.navigate("study/5")
    assert (len(tab.match.round.moves), tab.source.hints_left, tab.state) == (34, 1, "your-turn")
    tab.navigate("daily")
    assert tab.deliver_pool().source.attempt.is_solved
    tab.navigate("practice")
    assert ("1 of 172 solved" in on_show(tab.press("theme", "hold-back")), tab.notice) == (True, None)


def test_study_format_1_opens_whole():
    tab = Tab(MemoryStorage(FROZEN), "")
    assert_has_the_frozen_progress(tab)
    assert tab.storage.items == FROZEN


def test_a_backup_carries_the_studies():
    tab = Tab(route="")
    restore(tab, BACKUP)
    assert "Also brought in: studies." in tab.outcome
    assert_has_the_frozen_progress(tab)
    assert tab.navigate("").exported("export-backup")["studies"] == BACKUP["studies"]


def test_an_older_backup_neither_unsolves_a_study_nor_returns_a_hint():
    tab = Tab(MemoryStorage(FROZEN), "study/5")
    tab.reach("restart").press("hint").reach("restart").solve()
    progress = tab.source.progress
    restore(tab, BACKUP)
    assert (tab.source.progress, progress.hints, bool(progress.solved)) == (progress, 2, True)


@pytest.mark.parametrize(
    ("studies", "cause"),
    [
        ([], "studies must be a JSON object"),
        ({"../settings": BACKUP["studies"]["1"]}, "there is none of that name"),
        ({"1": BACKUP["studies"]["1"] | {"hints": 3}}, 'studies "1": hints must be'),
        ({"1": BACKUP["studies"]["1"] | {"format": 2}}, "newer version"),
    ],
)
def test_a_backup_with_bad_studies_sets_them_aside_and_names_them(studies, cause):
    tab = Tab(route="")
    restore(tab, BACKUP | {"studies": studies})
    assert (tab.saves[STUDIES].names(), len(tab.saves.store.unread_texts()), cause in tab.outcome) == (
        [],
        1,
        True,
    )


def test_a_damaged_study_is_set_aside_and_locks_no_other():
    tab = Tab(MemoryStorage(FROZEN | {"escoba:study:2": "<oops>"}), "studies")
    assert [entry.status for entry in tab.screen.overview.entries[:5]] == [
        "solved",
        "open",
        "solved",
        "solved",
        "open",
    ]
    assert (tab.notice.name, "<oops>" in tab.storage.items.values()) == ("invalid-save", True)


def test_an_impossible_attempt_is_set_aside_but_its_success_stands():
    text = json.dumps(json.loads(FROZEN["escoba:study:1"]) | {"moves": ["7o"]})
    tab = Tab(MemoryStorage(FROZEN | {"escoba:study:1": text}), "study/1")
    assert (tab.state, "7o is not in the hand" in tab.notice.text) == ("your-turn", True)
    assert text in tab.storage.items.values()
    assert Tab(tab.storage, "study/1").source.progress.solved


def test_a_study_saved_by_a_newer_version_is_left_untouched():
    newer = '{"format": 2}'
    tab = Tab(MemoryStorage({"escoba:study:1": newer}), "study/1")
    tab.solve()
    tab.press("next-round")
    assert (tab.route, tab.notice.name, tab.storage.items) == (
        "study/2",
        "newer-save",
        {"escoba:study:1": newer},
    )


@settings(max_examples=150)
@given(mangled(json.loads(FROZEN["escoba:study:5"])))
def test_a_mangled_study_never_stops_play_and_is_kept_if_unreadable(text):
    tab = Tab(MemoryStorage(FROZEN | {"escoba:study:5": text}), "study/5")
    was_unreadable = tab.notice is not None
    tab.reach("restart")
    tab.solve()
    assert tab.source.attempt.is_solved
    assert not was_unreadable or text in tab.storage.items.values()


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_the_course_goes_on_without_storage_and_is_saved_when_it_returns(fault):
    tab = Tab(route="study/1")
    setattr(tab.storage, fault, True)
    tab.solve()
    tab.press("next-round")
    assert (tab.route, tab.notice.name.startswith("storage-")) == ("study/2", True)
    setattr(tab.storage, fault, False)
    tab.solve()
    assert Tab(tab.storage, "study/3").route == "study/3"
    assert Tab(tab.storage, "study/1").source.progress.solved


def test_two_tabs_share_two_hints_and_one_attempt():
    first = Tab.in_study(20)
    second = Tab(first.storage, "study/20")
    first.press("hint")
    first.press("play")
    first.wait()
    second.press("hint")  # meant for a position that has gone
    assert (second.match, second.source.hints_left, second.notice.name) == (first.match, 1, "other-tab")
    second.press("hint")
    first.session.follow_other_tabs()
    assert first.source.hints_left == 0


def test_a_success_that_could_not_be_saved_survives_another_tabs_write():
    first = Tab(route="study/1")
    second = Tab(first.storage, "study/1")
    first.storage.full = True
    first.solve()
    first.storage.full = False
    second.press("hint")
    first.session.follow_other_tabs()
    progress = Tab(first.storage, "study/1").source.progress
    assert (progress.hints, bool(progress.solved)) == (1, True)


def test_a_match_in_another_tab_does_not_interrupt_a_study():
    playing = Tab()
    studying = Tab(playing.storage, "study/1")
    studying.pick("5b")
    playing.take_turns(1)
    studying.pick("10o")
    studying.press("play")
    studying.wait()
    assert (studying.source.attempt.is_solved, studying.notice) == (True, None)
