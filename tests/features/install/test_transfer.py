import json

import pytest
from hypothesis import given, settings

from escoba.engine.record import parse_record
from escoba.engine.seeds import is_seed
from tests.support.devices import MemoryStorage
from tests.support.histories import as_written_today, contents, history_of, played
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.positions import cut, record
from tests.support.screens import on_show
from tests.support.tabs import Tab

FROZEN = frozen("storage-1")
BACKUP = frozen("backup-1")


def test_backup_format_1_restores_everything_and_a_second_time_adds_nothing():
    tab, original = Tab(route=""), Tab(MemoryStorage(FROZEN))
    for added in ("3 matches", "0 matches"):
        tab.import_file("backup.json", json.dumps(BACKUP).encode())
        assert added in tab.outcome
        assert contents(Tab(MemoryStorage(tab.storage.items))) == contents(original)


def test_record_format_1_opens_whole():
    released = frozen("record-1")
    data = Tab.at(released).exported()
    assert data == as_written_today(released) | {
        "practice": ["import", "export"],
        "fair_play": data["fair_play"],
    }


def test_an_exported_record_keeps_foreign_keys_and_replays_in_the_engine():
    tab = Tab.at(cut("classic-two", 2, 4) | {"names": ["<b>Ana</b>", "Luis"]})
    data = tab.exported()
    assert (parse_record(data), data["names"]) == (tab.match, ["<b>Ana</b>", "Luis"])


@pytest.mark.parametrize("extras", [{}, {"seed": 7, "date": "yesterday", "levels": "strong"}])
def test_a_record_without_a_usable_seed_gets_a_fresh_one_for_later_rounds(extras):
    tabs = [Tab.at(cut("classic-two", 1, 36) | extras) for _ in range(2)]
    for tab in tabs:
        tab.press("next-round")
        assert is_seed(tab.game.seed)
    assert tabs[0].match.round.deck != tabs[1].match.round.deck


def test_importing_a_record_twice_keeps_one_copy():
    tab = Tab.at(record("classic-two"))
    tab.import_file("again.json", json.dumps(record("classic-two")).encode())
    assert (tab.state, len(tab.saved_matches())) == ("match-over", 1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (record("classic-two") | {"format": 4}, "newer version"),
        (record("classic-two") | {"note": "x" * 1_100_000}, "limit of 1 MB"),
        (BACKUP | {"format": 99}, "newer version"),
        ({"shopping": []}, '"format" is missing'),
    ],
)
def test_a_bad_file_changes_nothing_and_is_told_why(data, cause):
    tab = Tab()
    before = dict(tab.storage.items), tab.scene
    tab.import_file("file.json", json.dumps(data).encode())
    assert (tab.storage.items, tab.scene) == before
    assert cause in tab.outcome


@settings(max_examples=200)
@given(mangled(BACKUP))
def test_a_mangled_backup_is_refused_or_has_each_match_taken_in_or_named(text):
    tab = Tab(route="")
    tab.import_file("backup.json", text.encode())
    if tab.dialog.importer.failure:
        assert tab.storage.items == {}
    else:
        matches = json.loads(text).get("matches", [])
        if not isinstance(matches, list) or len(tab.saved_matches()) != len(matches):
            assert "could not be read" in tab.outcome
            assert len(tab.saved_matches()) == (len(matches) - 1 if isinstance(matches, list) else 0)


def test_copying_progress_from_the_table_changes_nothing():
    tab = Tab()
    tab.take_turns(1)
    before = dict(tab.storage.items)
    tab.reach("settings").press("install").press("copy-progress")
    assert (tab.storage.items, "practice" in tab.device.shared[0]) == (before, False)


@pytest.mark.parametrize(("fault", "opened"), [("blocked", 3), ("full", 0)])
def test_a_backup_that_could_not_be_stored_is_not_called_restored(fault, opened):
    tab = Tab(route="")
    setattr(tab.storage, fault, True)
    tab.import_file("backup.json", json.dumps(BACKUP).encode())
    assert (len(tab.saved_matches()), tab.storage.items) == (opened, {})
    assert "could not be saved" in tab.outcome
    assert "restored" not in tab.outcome


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Hola, ¿jugamos?", "What you copied is not your progress"),
        ("612345678", "What you copied is not your progress"),
        ('{"shopping": []}', "What you copied is not your progress"),
        (json.dumps(BACKUP)[:900], "Only part of your progress"),
        (json.dumps(BACKUP | {"format": 99}), "Cannot import what was copied: it has format 99"),
        (json.dumps(BACKUP), "Backup restored"),
    ],
)
def test_pasting_says_in_plain_words_what_the_text_was(text, answer):
    tab = Tab(route="")
    tab.device.installation = tab.device.installation._replace(is_installed=True)
    tab.device.shared.append(text)
    assert any(line.startswith(answer) for line in on_show(tab.press("install").press("paste-progress")))


def test_a_long_history_is_copied_by_a_second_tap_where_only_a_tap_may_copy():
    tab = (
        history_of([played(number) for number in range(20)])
        .close_dialogs()
        .press("settings")
        .press("install")
    )
    tab.device.copy = lambda _text, done: done("failed")
    tab.press("copy-progress").finish_job()
    assert "Your progress is ready. Tap Copy my progress once more." in on_show(tab)
    del tab.device.copy
    assert len(json.loads(tab.press("copy-progress").device.shared[0])["matches"]) == 20
