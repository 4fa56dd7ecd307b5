"""What follows from the declarations, and the formats that they write."""

import json

import pytest

from escoba.cli.site.contents import shell_keys
from escoba.engine.fields import to_text
from escoba.game.studies import own_study
from escoba.storage import upgrades
from escoba.storage.collection import late
from escoba.storage.saves import Saves
from escoba.storage.schema import COLLECTIONS, OWN_STUDIES
from escoba.storage.tips import gets_tips
from tests.support.devices import LimitedStorage, MemoryStorage
from tests.support.histories import backup_from, backup_of, contents
from tests.support.paths import FROZEN_FILES, frozen
from tests.support.tabs import Tab

FROZEN = {part: saved | frozen("experience-1")[part] for part, saved in frozen("schema-1").items()}
FROZEN = {part: saved | frozen("tournaments-1")[part] for part, saved in FROZEN.items()}
# With whatever has had a new format since.
NEWEST = FROZEN["storage"] | frozen("sealed-2")["phones"]["Ana"]
NEWEST |= (
    frozen("preferences-4") | frozen("daily-deal-3") | frozen("settings-6") | frozen("honours-1")["storage"]
)


def storages(data):
    """Each set of saves, wherever it lies in a fixture."""
    if isinstance(data, dict):
        yield from [data] if any(key.startswith("escoba:") for key in data) else ()
        for value in data.values():
            yield from storages(value)


def values_in(storage):
    saves = Saves(storage)
    shelves = {collection.key: saves[collection] for collection in COLLECTIONS}
    found = {
        key: shelf.every() if key.endswith(":") else {"": shelf.find()} for key, shelf in shelves.items()
    }
    assert (saves.store.damage, saves.store.is_outdated, saves.store.failure) == ({}, False, None)
    return {(key, name): value for key in found for name, value in found[key].items() if value is not None}


@pytest.mark.parametrize("collection", COLLECTIONS, ids=lambda collection: collection.key)
def test_each_declaration_names_what_exists_and_has_a_frozen_sample_of_its_newest_format(collection):
    assert all(
        map(
            callable,
            [late(collection.merge), *(getattr(upgrades, step) for step in collection.upgrades.values())],
        )
    )
    values = {
        name: value
        for (key, name), value in values_in(MemoryStorage(NEWEST)).items()
        if key == collection.key
    }
    texts = (NEWEST["escoba:" + collection.key + name.removeprefix(collection.key)] for name in values)
    assert max(json.loads(text)["format"] for text in texts) == collection.version
    assert all(
        collection.parse(to_text(collection.write(value)), name) == value for name, value in values.items()
    )


def test_every_frozen_save_opens_in_a_full_storage_is_left_as_it_was_and_reads_back_when_written():
    count, by_key = 0, {collection.key: collection for collection in COLLECTIONS}
    for path in FROZEN_FILES.iterdir():
        for items in storages(json.loads(path.read_text("utf-8"))):
            values = values_in(storage := LimitedStorage(0, items))
            assert (len(values), storage.items) == (sum(":set-aside:" not in key for key in items), items)
            for (key, name), value in values.items():
                assert by_key[key].parse(to_text(by_key[key].write(value)), name) == value
            count += len(values)
    assert count > 100


def test_the_frozen_backup_holds_what_the_frozen_saves_do():
    restored = Tab(route="").import_file("backup.json", json.dumps(FROZEN["backup"]).encode())
    assert "could not" not in restored.outcome
    # Backups had no rooms then.
    assert contents(restored.close_dialogs()) == contents(Tab(MemoryStorage(FROZEN["storage"]), "")) | {
        "rooms": []
    }


def test_the_newest_frozen_backup_brings_its_stars_and_every_part_has_a_sample():
    saved, backup = frozen("honours-1")["storage"], frozen("honours-1")["backup"]
    restored = Tab(route="").import_file("backup.json", json.dumps(backup).encode()).saves
    assert restored.ladder.honours == Saves(MemoryStorage(saved)).ladder.honours
    assert (restored.ladder.honours.star_count, restored.ladder.honours.is_champion) == (20, True)
    assert (restored.preferences.back, restored.preferences.cloth) == ("oranges", "wine")
    assert {collection.backup for collection in COLLECTIONS} - {""} <= {*FROZEN["backup"], *backup}


@pytest.mark.parametrize("key", [key for key in FROZEN["storage"] if key.count(":") > 1 or "puzzles" in key])
def test_the_menu_the_tips_and_the_shell_agree_on_who_is_new(key):
    tab = Tab(MemoryStorage({key: FROZEN["storage"][key]}), "")
    is_new = not key.startswith(tuple(shell_keys()["play"]))
    assert (tab.saves.is_newcomer, gets_tips(tab.saves)) == (is_new, is_new)


def test_a_personal_study_keeps_its_name_and_its_progress_whatever_the_records_format():
    ((name, study),) = Saves(MemoryStorage(frozen("storage-2")))[OWN_STUDIES].every().items()
    assert own_study(study.record, study.on).name == name == "own/b383dde6"
    ((key, text),) = frozen("house-rules-study-1").items()
    backup = backup_of(
        [],
        format=4,
        own_studies=[json.loads(text)],
        studies={"own/7fc8fac8": frozen("backup-2")["studies"][name]},
    )
    for _ in range(2):
        tab = Tab(route="").import_file("backup.json", backup).navigate("studies")
        assert [(row.name, row.is_solved) for row in tab.screen.overview.own] == [(key[16:], True)]
        backup = backup_from(tab.navigate(""))
