"""Seekers who cannot be played: they have left, declined, have another time, or are oneself."""

import pytest

from escoba.online.find.pairing import LONGEST_WAIT
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show
from tests.support.sealed_world import is_playing, looking

NOBODY, NOBODY_FREE = "Nobody else is looking just now.", "Nobody else is free to play just now."
WAITING = "1 other person is looking. Waiting for an answer…"
CLOCKS = "Someone is looking, but their clock and yours disagree. Check the date and time."


def test_someone_who_has_left_does_not_turn_up_when_a_relay_is_read_again():
    world = World()
    luis = looking(world, "Luis")
    world.run(3)
    luis.press("cancel")
    ana = looking(world, "Ana").press("play-computer")
    for _ in range(70):
        world.run(1)
        assert ana.dialogs == []


def with_a_fast_clock(world):
    phone = Phone(world, "Fast", route="find")
    phone.device.clock_error = 100
    return phone.press("find")


def test_both_are_told_when_their_clocks_differ_and_pair_once_it_is_put_right():
    world = World()
    luis = looking(world, "Luis")
    world.run(6)
    ana = with_a_fast_clock(world)
    world.run(6)
    assert (CLOCKS in on_show(ana), CLOCKS in on_show(luis)) == (True, True)
    ana.device.clock_error = 0
    world.until(lambda: ana.opened and luis.opened, 20)


def test_the_clocks_are_mentioned_only_while_that_person_is_the_only_one_there():
    world = World()
    luis, ana = looking(world, "Luis"), with_a_fast_clock(world)
    eva = looking(world, "Eva").press("play-computer")
    world.run(20)
    assert WAITING in on_show(luis)
    eva.press("stop")
    world.run(3)
    assert CLOCKS in on_show(luis)
    ana.press("cancel")
    world.run(3)
    assert NOBODY in on_show(luis)


def test_old_offers_in_a_relays_store_are_not_taken_for_a_wrong_clock():
    world = World()
    luis = looking(world, "Luis")
    world.run(3)
    luis.is_asleep = True
    world.run(100)
    ana = looking(world, "Ana")
    world.run(30)
    assert NOBODY in on_show(ana)


def asked():
    world = World()
    ana, luis = looking(world, "Ana").press("play-computer"), looking(world, "Luis")
    world.run(8)
    assert ("Someone has turned up" in on_show(ana), WAITING in on_show(luis)) == (True, True)
    return world, ana, luis


@pytest.mark.parametrize("decline", [lambda tab: tab.press("close"), lambda tab: tab.session.go_back()])
def test_not_now_ends_the_others_wait_until_the_player_comes_back(decline):
    world, ana, luis = asked()
    decline(ana)
    world.run(2)
    for _ in range(5):
        assert (NOBODY_FREE in on_show(luis), luis.offers("go", "friends/new")) == (True, True)
        world.run(20)
    ana.navigate("find")
    world.until(lambda: ana.opened and luis.opened, 10)


def test_the_wait_for_an_answer_ends_by_itself_and_a_late_yes_still_pairs():
    world, ana, luis = asked()
    world.run(LONGEST_WAIT)
    assert NOBODY_FREE in on_show(luis)
    ana.press("find")
    world.until(lambda: is_playing(ana) and is_playing(luis), 15)


def test_a_question_that_was_withdrawn_unanswered_is_asked_again():
    world, ana, luis = asked()
    for is_hidden in (True, False):
        luis.device.is_hidden = is_hidden
        world.run(3)
        assert len(ana.dialogs) == (not is_hidden)


@pytest.mark.parametrize("searches", [1, 12])
def test_two_tabs_of_one_browser_neither_count_nor_ask_each_other(searches):
    world = World()
    first = looking(world, "Ana")
    second = Phone(world, "Ana", first.storage, "find").press("find")
    for _ in range(searches - 1):
        second.press("cancel").press("find")
    world.run(20)
    assert (NOBODY in on_show(first), NOBODY in on_show(second)) == (True, True)
    assert {event.content for relay in world.relays.values() for event in relay.received} == {"offer"}
    luis = looking(world, "Luis")
    world.until(lambda: is_playing(luis), 20)
