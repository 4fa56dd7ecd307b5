"""Who is given tips, and when."""

import json

import pytest

from escoba.engine.notation import format_move
from escoba.features.play.tips import TEXTS
from escoba.storage.schema import TIPS
from tests.support.devices import MemoryStorage
from tests.support.paths import frozen
from tests.support.positions import cut
from tests.support.screens import on_show
from tests.support.studies import UNLOCKED
from tests.support.tabs import Tab


def open_note(saves):
    tips = saves[TIPS].find()
    return None if tips is None or tips.ended else tips


def has_tip(tab):
    tab.wait()
    return tab.offers("no-tips")


def shown(tab):
    return json.loads(tab.storage.items.get("escoba:tips", '{"shown": []}'))["shown"]


def turns_with_a_tip(tab):
    """Plays the match out, with a look at the table before each play and before confirming it."""
    count = 0
    while tab.state != "match-over":
        is_tipped = has_tip(tab.press_if_offered("next-round"))
        if not tab.press_if_offered("uncover").scene.is_quick:
            tab.pick(format_move(tab.match.round.legal_moves()[0]))
            count += is_tipped or has_tip(tab)
            tab.press("play")
        else:
            count += is_tipped
            tab.play()
        tab.wait()
    return count


def one_round(tab):
    tab.navigate("new").choose(target=1, seat="1:beginner")
    return tab.press("new-deal").press_if_offered("confirm-new-deal")


def at_a_tip():
    tab = Tab()
    while not has_tip(tab):
        tab.play()
    return tab


@pytest.mark.parametrize("is_quick", [False, True])
def test_a_newcomer_sees_each_tip_once_whatever_the_reloads(is_quick):
    storage = MemoryStorage({"escoba:preferences": json.dumps({"format": 1, "quick_play": is_quick})})
    counts = [turns_with_a_tip(one_round(Tab(storage, ""))) for _match in range(3)]
    assert (sum(counts), sorted(shown(Tab(storage)))) == (len(TEXTS), sorted(TEXTS))


def test_tips_end_with_the_third_match_and_deleting_matches_does_not_bring_them_back():
    tab = Tab(route="")
    for is_open in (True, True, True, False):
        one_round(tab).take_turns(1)
        assert (open_note(tab.saves) is not None) == is_open
    assert len(shown(tab)) < len(TEXTS)
    for key in tab.saves.matches.names():
        tab.saves.matches.remove(key)
    assert turns_with_a_tip(one_round(tab)) == 0


def only(prefix, storage):
    return {key: text for key, text in storage.items() if key.startswith(f"escoba:{prefix}")}


@pytest.mark.parametrize(
    "history",
    [
        only("match:", frozen("storage-1")),
        only("room:", frozen("friends-1")["storage"]),
        only("cleared:", frozen("house-rules-1")["storage"]),
        UNLOCKED,
    ],
    ids=["matches", "a room", "cleared results", "studies"],
)
def test_someone_with_a_history_has_no_tips_and_no_switch_for_them(history):
    tab = Tab(MemoryStorage(history), "")
    assert not tab.press("settings").offers("switch", "tips")
    assert (turns_with_a_tip(one_round(tab)), "escoba:tips" in tab.storage.items) == (0, False)


@pytest.mark.parametrize("route", ["", "play"])
@pytest.mark.parametrize("file", [frozen("backup-1"), cut("classic-two", 1, 0)], ids=["backup", "record"])
def test_an_import_is_a_history_even_after_a_first_match_was_dealt(route, file):
    tab = Tab(route=route).import_file("file.json", json.dumps(file).encode())
    assert turns_with_a_tip(one_round(tab)) == 0


def test_people_who_share_a_device_have_no_tips_since_one_tells_of_a_hand():
    assert turns_with_a_tip(Tab.dealing("person", "person", target=1)) == 0


def test_a_tip_is_announced_lasts_its_turn_and_is_not_brought_back_by_undo():
    tab = at_a_tip()
    speech, position = tab.screen.advice(), tab.scene.position
    assert speech.removeprefix("Tip: ") in on_show(tab)
    tab.pick(format_move(position.legal_moves()[0]))
    assert (has_tip(tab), tab.screen.advice()) == (True, speech)
    assert not tab.press("play").offers("no-tips")
    tab.press("undo").wait()
    assert (tab.scene.position, tab.screen.advice() == speech) == (position, False)


def test_tips_are_switched_off_from_a_tip_and_on_again_in_settings():
    tab = at_a_tip().press("no-tips")
    assert ("You can turn tips back on in Settings." in on_show(tab), has_tip(tab)) == (True, False)
    tab = Tab(tab.storage)
    tab.take_turns(6)
    assert len(shown(tab)) == 1
    tab.change_setting("switch", "tips").close_dialogs().take_turns(10)
    assert len(shown(tab)) > 1


def test_a_tip_is_not_spent_unseen_or_by_drawing_or_in_two_tabs():
    tab = Tab()
    while not (tab.state == "your-turn" and tab.wait_ms and not tab.scene.shows_cut):
        if tab.wait_ms is None:
            tab.play()
        else:
            tab.advance()
    other, stored = Tab(tab.storage), dict(tab.storage.items)
    tab.press("pause").wait()
    tab.close_dialogs().device.is_hidden = True
    assert (has_tip(tab), tab.storage.items) == (False, stored)
    tab.device.is_hidden = False
    assert has_tip(tab)
    other.wait()
    assert other.screen.advice() != tab.screen.advice()


def test_the_released_format_opens():
    stored = frozen("tips-1")
    tab = Tab(MemoryStorage(stored), "")
    assert (tab.saves.preferences.tips, open_note(tab.saves), tab.notice) == (False, None, None)
    unended = {"escoba:tips": stored["escoba:tips"].replace(',"ended":true', "")}
    assert set(open_note(Tab(MemoryStorage(unended)).saves).shown) == set(TEXTS)
