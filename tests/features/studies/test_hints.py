import json

import pytest
from hypothesis import given

from escoba.engine.notation import format_move
from tests.support.devices import MemoryStorage
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.studies import COURSE
from tests.support.tabs import Tab

FROZEN = frozen("study-notes-1")


def selected(tab):
    move = tab.scene.selection.move
    return move and format_move(move)


def with_both_spent():
    """Study 20 at its start, with a hint spent in each of its first two turns."""
    tab = Tab.in_study(20)
    tab.press("hint").press("play").wait()
    return tab.press("hint").reach("restart")


def test_hints_select_without_playing_and_stay_spent():
    tab = Tab.in_study(20)
    tab.press("hint")
    assert (selected(tab), tab.source.attempt.moves, tab.source.hints_left) == ("2o", (), 1)
    tab.press("play").wait()
    tab.press("hint")
    assert (selected(tab), tab.source.hints_left) == ("10o", 0)
    for forget in ("undo", "restart"):
        tab.reach(forget)
        assert (tab.source.hints_left, Tab(tab.storage, "study/20").source.hints_left) == (0, 0)
    assert tab.navigate("study/19").source.hints_left == 2


def test_a_third_position_gets_no_hint():
    spent = {"format": 1, "moves": [], "hints": 2, "slips": 0, "solved": None}
    tab = Tab(MemoryStorage({"escoba:study:1": json.dumps(spent)}), "study/1").press("hint")
    assert (selected(tab), tab.scene.prompt.headline) == (None, "No hints left")


def test_a_double_tap_spends_one_hint_and_none_is_spent_out_of_turn():
    tab = Tab.in_study(20)
    for action in ("pause", "hint", "close", "hint", "hint", "play", "hint"):
        tab.press_if_offered(action)
    assert (tab.state, tab.source.hints_left) == ("waiting", 1)


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda tab: tab.press("card", "7o"),
        lambda tab: tab.press("next-capture"),
        lambda tab: tab.press("play").press("undo"),
        lambda tab: tab.reach("restart"),
        lambda tab: tab.navigate("study/19").press("hint").navigate("study/20"),
        lambda tab: Tab(tab.storage, tab.route),
    ],
    ids=["another card", "next capture", "undo", "restart", "another study", "reload"],
)
def test_a_hint_is_shown_again_for_nothing(meanwhile):
    tab = meanwhile(Tab.in_study(20).press("hint")).press("hint")
    assert (selected(tab), tab.source.hints_left) == ("2o", 1)


def test_a_hint_is_shown_again_even_when_none_is_left():
    tab = with_both_spent().press("hint")
    assert (selected(tab), tab.source.hints_left) == ("2o", 0)


def test_a_hint_is_spent_only_where_a_play_can_go_wrong():
    free = set()
    for number, study in enumerate(COURSE, 1):
        tab = Tab.in_study(number)
        while tab.state == "your-turn":
            margins, before = tab.margins(), tab.source.hints_left
            can_go_wrong = min(margins.values()) < study["target"]
            tab.press("hint")
            assert tab.source.hints_left == max(before - can_go_wrong, 0)
            if not can_go_wrong:
                assert selected(tab) in margins
                free.add((len(margins) == 1, tab.scene.prompt.detail))
            if not selected(tab):
                tab.pick(max(margins, key=margins.get))
            tab.press("play").wait()
    assert free == {
        (True, "This is your only play. No hint spent."),
        (False, "Any play will do. No hint spent."),
    }


@pytest.mark.parametrize("left", [2, 0])
def test_a_hint_after_the_target_is_lost_says_so_offers_undo_and_is_free(left):
    tab = Tab.in_study(20) if left else with_both_spent()
    tab.play("10o")
    tab.wait()
    tab.press("hint")
    assert "out of reach" in tab.scene.prompt.headline
    assert (selected(tab), tab.source.offers_undo, tab.source.hints_left) == (None, True, left)
    tab.press("undo")
    assert (tab.source.offers_undo, tab.source.attempt.is_lost) == (False, False)


def test_notes_format_1_opens_whole():
    tab = Tab(MemoryStorage(FROZEN), "daily").deliver_pool()
    assert (tab.press("hint").source.hints_left, tab.storage.items) == (1, FROZEN)
    assert tab.navigate("daily").source.attempt.is_solved


@given(mangled(json.loads(FROZEN["escoba:study-notes:daily/2027-01-15"])))
def test_mangled_notes_never_stop_play_or_cost_a_success(text):
    tab = Tab(MemoryStorage(FROZEN | {"escoba:study-notes:daily/2027-01-15": text}), "studies")
    tab.navigate("daily").deliver_pool().reach("restart").press("hint")
    assert selected(tab) in tab.margins()
    assert tab.source.progress.solved
