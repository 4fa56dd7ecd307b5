"""Language, deck, light and switches: chosen, remembered and carried in a backup."""

import json

import pytest

from escoba.app.installation import Installation
from escoba.cli.site.translations import catalogue
from escoba.storage.preferences import Preferences
from escoba.storage.schema import PREFERENCES
from tests.support.devices import MemoryStorage
from tests.support.histories import unstamped
from tests.support.paths import FROZEN_FILES
from tests.support.positions import dealt
from tests.support.screens import nodes_in
from tests.support.tabs import Tab

CHOSEN = Preferences("es", "french", "dusk", sound=False, haptics=False, auto_select=True)


def choose_all(tab):
    tab.reach("settings")
    for choice in ("language:es", "deck:french", "theme:dusk"):
        tab.press("prefer", choice)
    for switch in ("sound", "haptics"):
        tab.press("switch", switch)
    return tab.press("way", "select")


def headline(tab):
    tab.wait()
    return tab.scene.prompt.headline


def test_the_language_is_the_browsers_until_one_is_chosen():
    tab = Tab(language="es")
    assert headline(tab) == "Te toca"
    tab.change_setting("prefer", "language:en")
    assert headline(tab) == headline(Tab(tab.storage, language="es")) == "Your turn"
    tab.change_setting("prefer", "language:auto")
    assert headline(tab) == "Te toca"


def test_choices_are_remembered_and_reach_other_tabs():
    other = Tab()
    choose_all(Tab(other.storage))
    other.session.follow_other_tabs()
    assert unstamped(other.saves.preferences) == unstamped(Tab(other.storage).saves.preferences) == CHOSEN


def test_the_way_to_play_a_card_is_one_choice_of_three_whatever_was_stored():
    both = {"escoba:preferences": json.dumps({"format": 3, "quick_play": True, "auto_select": True})}
    tab, stored = Tab(MemoryStorage(both), "").press("settings"), []
    for way in ("quick", "select", "confirm", "quick"):
        if stored:
            tab.press("way", way)
        answers = [node.attributes for node in nodes_in(tab.session.draw().dialog) if node.action]
        pressed = [one for one in answers if (one["data-action"], one.get("aria-pressed")) == ("way", "true")]
        assert [one["data-value"] for one in pressed] == [way]
        stored.append((tab.saves.preferences.quick_play, tab.saves.preferences.auto_select))
    assert stored == [(True, True), (False, True), (False, False), (True, False)]


def test_the_aids_are_in_settings():
    assert Tab(route="").change_setting("aid", "suggest").saves.options.aids == {"suggest"}


def test_a_newcomer_brings_a_backup_through_settings():
    tab = Tab(route="").press("settings").press("backups")
    assert "Backup restored" in tab.import_file("old", (FROZEN_FILES / "backup-2.json").read_bytes()).outcome
    assert not tab.close_dialogs().offers("welcome")


def test_a_change_of_language_leaves_no_old_words_on_the_table():
    tab = Tab.at(dealt("2c 3c 5c", "5o 1b 2b", table="10b 1c 9e 8e"))
    tab.press("play")
    tab.change_setting("prefer", "language:es")
    assert tab.scene.prompt.detail == catalogue("es")["Choose a card from your hand first."]
    tab.play("5c+10b")
    tab.change_setting("prefer", "language:en")
    assert [prompt.detail for prompt in tab.wait()[:2]] == [
        "You played the 5 of Cups.",
        "Inés is thinking…",
    ]


def test_a_backup_carries_them_and_an_older_backup_leaves_them():
    old, new = choose_all(Tab()), Tab(route="")
    old.reach("menu").press("settings").press("install").press("copy-progress")
    new.import_file("copied", old.device.shared[-1].encode())
    assert (unstamped(new.saves.preferences), new.saved_matches()) == (CHOSEN, old.saved_matches())
    new.device.installation = Installation(is_installed=True, is_ios=True)
    new.close_dialogs().press("settings").press("install")
    new.import_file("older", (FROZEN_FILES / "backup-2.json").read_bytes())
    new.wait()
    assert (unstamped(new.saves.preferences), new.dialog.importer.failure) == (CHOSEN, "")
    assert len(new.saved_matches()) > 1


def test_the_released_formats_open():
    stored = MemoryStorage({"escoba:preferences": (FROZEN_FILES / "preferences-1.json").read_text()})
    assert unstamped(Tab(stored).saves.preferences) == CHOSEN
    tab = Tab(route="")
    tab.import_file("backup", (FROZEN_FILES / "backup-2-preferences.json").read_bytes())
    assert (tab.saves.preferences, len(tab.saved_matches())) == (CHOSEN, 1)


def test_format_2_opens_and_the_newest_is_written():
    frozen = (FROZEN_FILES / "preferences-2.json").read_text()
    tab = Tab(MemoryStorage({"escoba:preferences": frozen}))
    assert unstamped(tab.saves.preferences) == Preferences(
        "es-AR", quick_play=True, table_talk=False, portrait="guest-3"
    )
    for code in ("es", "es-AR"):
        tab.change_setting("prefer", f"language:{code}")
        assert json.loads(tab.storage.items["escoba:preferences"])["format"] == 5


def test_a_choice_is_read_whatever_its_case():
    typed = {"format": 1, "language": "es-ar", "deck": " French", "theme": "DUSK"}
    assert PREFERENCES.read(typed) == Preferences("es-AR", "french", "dusk")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"deck": "tarot"}, "deck"), ({"sound": 1}, "sound"), ({"language": None}, "language")],
)
def test_damaged_preferences_are_set_aside_and_the_match_is_kept(damage, cause):
    tab = Tab()
    tab.take_turns(1)
    tab.storage.items["escoba:preferences"] = json.dumps({"format": 1} | damage)
    again = Tab(tab.storage)
    assert (again.saves.preferences, again.match) == (Preferences(), tab.match)
    assert cause in again.notice.text


def test_a_change_of_language_does_not_cost_a_second_hint():
    tab = Tab.in_study(19)
    tab.press("hint").change_setting("prefer", "language:es").press("hint")
    assert tab.source.hints_left == 1
