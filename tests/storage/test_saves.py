import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escoba.engine.notation import format_deck, format_move
from escoba.engine.rules import SETENTA
from escoba.game.players import against
from escoba.storage.match_options import MatchOptions
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_of, played, unstamped
from tests.support.mangling import mangled
from tests.support.paths import frozen
from tests.support.positions import cut
from tests.support.screens import on_show, ways_on
from tests.support.tabs import Tab

FROZEN = frozen("storage-1")
CURRENT = json.loads(FROZEN["escoba:current"])["key"]
KEYS = ["escoba:settings", "escoba:current", f"escoba:{CURRENT}"]


def test_storage_format_1_opens_whole():
    tab = Tab(MemoryStorage(FROZEN))
    assert unstamped(tab.saves.options) == MatchOptions(SETENTA, 2, against("easy", 4).seats, "slow")
    assert (tab.match.rules.target, len(tab.match.round.moves), tab.game.players) == (
        21,
        4,
        against("easy", 2),
    )
    assert [match.totals for match in tab.saved_matches()] == [(0, 0), (0, 0), (17, 14)]
    assert list(tab.saves.store.unread_texts()) == ["{broken"]
    assert (tab.notice, tab.storage.items) == (None, FROZEN)
    tab.reach("history").press("open-match", tab.saves.matches.names()[1])
    assert format_deck(tab.game.known_decks[1]) == cut("classic-two", 2, 0)["rounds"][1]["deck"]


def test_a_reload_after_any_step_resumes_exactly():
    tab = Tab.at(cut("classic-two", 1, 0) | {"rules": {"base": "setenta", "target": 4}})
    while tab.state != "match-over":
        if tab.state == "your-turn":
            tab.play()
        elif tab.state == "waiting":
            tab.advance()
        else:
            tab.press("next-round")
        reloaded = Tab(MemoryStorage(tab.storage.items)).game
        assert (reloaded.match, reloaded.seed) == (tab.match, tab.game.seed)
        assert reloaded.undone().match == tab.game.undone().match


@pytest.mark.parametrize("key", KEYS)
def test_an_invalid_save_is_set_aside_and_the_rest_loads(key):
    tab = Tab(MemoryStorage(FROZEN | {key: "<oops>"}))
    assert tab.notice.name == "invalid-save"
    assert tab.saves.options.pace == ("normal" if key == KEYS[0] else "slow")
    assert len(tab.match.round.moves) == (0 if key == KEYS[2] else 4)
    tab.take_turns(2)
    tab.change_setting("pace", "quick")
    later = Tab(tab.storage)
    later.reach("history").press("export-set-aside")
    assert sorted(later.device.downloads[0].split("\n")) == ["<oops>", "{broken"]
    assert later.saved_matches()[-1].totals == (17, 14)


@pytest.mark.parametrize("key", KEYS)
def test_an_invalid_save_stays_in_place_when_there_is_no_room_to_set_it_aside(key):
    storage = MemoryStorage(FROZEN | {key: "<oops>"})
    storage.full = True
    tab = Tab(storage)
    storage.full = False
    tab.change_setting("pace", "quick")
    tab.reach("new-deal").press_if_offered("confirm-new-deal")
    assert "<oops>" in storage.items.values()


@pytest.mark.parametrize("key", KEYS)
def test_a_tab_that_finds_newer_data_stops_writing_and_offers_to_reload(key):
    tab = Tab(MemoryStorage(FROZEN))
    tab.storage.items[key] = '{"format": 99, "shape": "unknown"}'
    before = dict(tab.storage.items)
    tab.session.follow_other_tabs()
    assert (tab.notice.name, ways_on(tab.notice)) == ("newer-save", (("Reload", "reload"),))
    tab.press("reload").press("dismiss").navigate("play").change_setting(
        "pace", "quick"
    ).close_dialogs().take_turns(2)
    tab.import_file("backup.json", backup_of([played(0)])).close_dialogs().idle()
    assert (tab.storage.items, tab.device.requests[-1:]) == (before, ["update"])
    assert "Not saved: reload the game" in on_show(tab)


@settings(max_examples=250)
@given(st.sampled_from(KEYS).flatmap(lambda key: st.tuples(st.just(key), mangled(json.loads(FROZEN[key])))))
def test_a_mangled_save_never_stops_play_and_is_kept_if_unreadable(damage):
    key, text = damage
    tab = Tab(MemoryStorage(FROZEN | {key: text}))
    was_unreadable = tab.notice is not None
    tab.take_turns(1)
    assert tab.game.has_begun
    assert not was_unreadable or text in tab.storage.items.values()


@pytest.mark.parametrize(("fault", "notice"), [("blocked", "storage-unavailable"), ("full", "storage-full")])
def test_play_goes_on_without_storage_and_is_saved_when_it_returns(fault, notice):
    storage = MemoryStorage()
    setattr(storage, fault, True)
    tab = Tab(storage)
    tab.take_turns(2)
    assert (tab.notice.name, storage.items) == (notice, {})
    tab.press("export-backup")
    assert len(json.loads(tab.device.downloads[0])["matches"][0]["rounds"][0]["moves"]) == 4
    setattr(storage, fault, False)
    tab.take_turns(1)
    assert (tab.notice, Tab(storage).match) == (None, tab.match)


def test_a_dismissed_notice_returns_only_with_new_trouble():
    tab = Tab()
    for _ in range(2):
        tab.storage.full = True
        tab.take_turns(1)
        assert tab.notice.name == "storage-full"
        tab.press("dismiss")
        tab.take_turns(1)
        assert tab.notice is None
        tab.storage.full = False
        tab.take_turns(1)


def test_a_stale_tab_catches_up_rather_than_overwrite():
    first = Tab()
    second = Tab(first.storage)
    second.wait()
    second.press("next-capture")
    first.take_turns(3)
    second.press("play")
    assert second.match == first.match == Tab(first.storage).match
    assert (len(second.match.round.moves), second.notice.name) == (6, "other-tab")


def test_a_question_asked_before_another_tab_played_is_withdrawn():
    first = Tab()
    first.take_turns(1)
    second = Tab(first.storage)
    pause, _question = second.reach("restart").dialogs
    first.take_turns(1)
    second.press("confirm-restart")
    assert (len(Tab(first.storage).match.round.moves), second.dialogs) == (4, [pause])


def test_the_unseen_cards_are_those_of_the_new_position_once_another_tab_has_played():
    first = Tab.dealing("person", "easy", aid="unseen")
    second = Tab(first.storage).press("score")
    first.take_turns(1)
    second.session.follow_other_tabs()
    assert f"{first.scene.view.unseen.bit_count()} cards in the other hands and the stock." in on_show(second)


def test_a_new_deal_in_one_tab_keeps_the_others_match():
    first = Tab()
    second = Tab(first.storage, route="")
    first.take_turns(2)
    played = first.match
    second.session.follow_other_tabs()
    second.press("new-deal").press("confirm-new-deal")
    first.session.follow_other_tabs()
    assert first.saved_matches() == [second.match, played]


def test_plays_that_could_not_be_saved_survive_another_tabs_plays():
    first = Tab()
    second = Tab(first.storage)
    first.storage.full = True
    first.take_turns(3)
    first.storage.full = False
    second.play(format_move(second.match.round.legal_moves()[-1]))
    second.wait()
    first.take_turns(1)
    assert sorted(len(match.round.moves) for match in Tab(first.storage).saved_matches()) == [2, 8]


def test_two_tabs_keep_each_others_settings():
    first = Tab(route="new")
    second = Tab(first.storage, route="").press("settings")
    first.choose(rules="setenta")
    second.change_setting("pace", "slow")
    assert unstamped(Tab(first.storage).saves.options) == MatchOptions(SETENTA, pace="slow")


def test_deleting_a_match_asks_first_and_removes_only_that_one():
    tab = Tab(MemoryStorage(FROZEN))
    tab.reach("history")
    history = tab.dialog
    tab.press("delete-match", CURRENT)
    assert tab.storage.items == FROZEN
    tab.press("confirm-delete-match")
    assert FROZEN.keys() - tab.storage.items.keys() == {KEYS[2]}
    assert (tab.state, tab.dialogs) == ("menu", [history])


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_no_notice_invites_a_reload_while_plays_are_unsaved(fault):
    tab = Tab(MemoryStorage(FROZEN))
    tab.device.is_update_ready = True
    setattr(tab.storage, fault, True)
    tab.take_turns(1)
    tab.reach("menu")
    while tab.notice:
        assert "update" not in dict(ways_on(tab.notice)).values()
        tab.press("dismiss")
    setattr(tab.storage, fault, False)
    tab.press("continue")
    tab.take_turns(1)
    tab.reach("menu")
    assert (tab.notice.name, ways_on(tab.notice)[0][1]) == ("update", "update")


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_a_mark_stays_on_every_screen_for_as_long_as_play_is_unsaved(fault):
    tab, mark = Tab(), f"Not saved: storage is {fault}"
    setattr(tab.storage, fault, True)
    tab.take_turns(1)
    tab.press("dismiss").take_turns(1)
    for route in ("", "studies", "play"):
        assert mark in on_show(tab.navigate(route))
    setattr(tab.storage, fault, False)
    tab.take_turns(1)
    assert mark not in on_show(tab)
