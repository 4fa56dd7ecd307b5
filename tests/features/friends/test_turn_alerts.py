"""A turn in a room is noticed from any screen, and friends need never be there together."""

import pytest

from escoba.online.room.envelopes import DAY
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show
from tests.support.sealed_world import strangers


def alerts(phone):
    return phone.device.turns_shown, [title for _route, title, _text in phone.device.notifications]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("route", ["", "play", "friends", "studies"])
@pytest.mark.parametrize("asks", [False, True])
def test_a_turn_shows_in_the_title_and_badge_and_is_notified_if_that_was_asked_for(route, reloads, asks):
    world = World()
    ana, luis = world.table("Ana", "Luis")
    if asks:
        luis.reach("notify").close_dialogs()
    luis.navigate(route)
    luis = luis.reloaded() if reloads else luis
    luis.device.notification_permission = "granted"
    world.run()
    assert alerts(luis) == (0, [])
    ana.take_turn()
    world.run()
    assert (alerts(luis), luis.device.title, luis.route) == (
        (1, ["Your turn"] * asks),
        "(1) Your turn · Escoba",
        route,
    )
    assert "Your turn" in on_show(luis.navigate(""))
    luis.navigate(ana.route)
    world.run()
    assert alerts(luis) == (1, [])
    luis.take_turn()
    assert alerts(luis) == (0, [])


def test_a_room_that_is_on_show_notifies_only_while_its_tab_is_hidden():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    luis.reach("notify").close_dialogs()
    world.play(2)
    assert alerts(luis) == (0, [])
    luis.device.is_hidden = True
    ana.take_turn()
    world.run()
    assert luis.device.notifications == [(luis.route, "Your turn", "With Ana")]
    luis.device.is_hidden = False
    world.run(2)
    assert alerts(luis) == (1, [])


def test_the_computers_play_on_while_the_host_is_on_another_screen_or_in_a_dialog():
    world = World()
    ana, luis = world.table("Ana", "Luis", "medium", "easy")
    ana.take_turn()
    ana.press("score")
    world.until(luis.take_turn, 5)
    world.until(lambda: len(luis.moves) == 4, 20)
    ana.close_dialogs().take_turn()
    ana.navigate("")
    world.until(luis.take_turn, 5)
    world.until(lambda: len(luis.moves) == 8, 5)
    assert ("Your turn" in on_show(ana), "Not connected. The match will wait." in on_show(luis)) == (
        True,
        True,
    )


def visit(world, phone, route):
    """With the game closed before and after. True if a card was played."""
    phone = phone.reloaded().navigate(route)
    world.run()
    phone.press_if_offered("deal-room")
    world.run()
    has_played = phone.take_turn()
    world.run(20)
    phone.is_asleep = True
    world.now += 3600
    return has_played


@pytest.mark.parametrize("seed", range(4))
def test_two_friends_who_are_never_there_together_play_a_card_within_five_visits(seed):
    world = World(seed, host_leads=False)
    link = (ana := Phone(world, "Ana")).make_room()
    route = ana.route
    visit(world, ana, route)
    visit(world, Phone(world, "Luis").join(link), route)
    assert not visit(world, world.phones[0], route)
    assert "Luis's turn" in on_show(world.phones[-1].navigate(""))
    assert any(visit(world, world.phones[0], route) for _fourth_and_fifth in range(2))


def test_the_menu_tells_the_host_when_everybody_has_sat_down():
    world = World()
    link = (ana := Phone(world, "Ana")).make_room()
    world.run()
    ana.navigate("")
    luis = Phone(world, "Luis").join(link)
    world.run()
    assert ("Your turn" in on_show(ana), "Ana's turn" in on_show(luis.navigate(""))) == (True, True)


def test_a_rematch_names_who_is_missing_calls_them_and_is_dealt_while_its_asker_is_elsewhere():
    world = World()
    ana, luis, eva, pau = world.table("Ana", "Luis", "Eva", "Pau")
    route = ana.route
    ana.resign()
    world.run()
    pau.navigate("")
    ana.press("rematch")
    luis.press("rematch")
    world.run()
    assert ("Waiting for Eva and Pau (not connected)." in on_show(ana), "Your turn" in on_show(pau)) == (
        True,
        True,
    )
    ana.press("menu")
    luis.is_asleep = True
    for phone in (eva, pau):
        phone.navigate(route).press("rematch")
    world.run(60)
    assert eva.room.stage == "playing" or "Shuffling together. Waiting for Luis (not connected)." in on_show(
        eva
    )
    luis.is_asleep = False
    world.until(lambda: eva.room.stage == pau.room.stage == "playing", 20)
    assert (ana.route, eva.room.number) == ("", 1)


def test_a_rematch_that_is_ignored_leaves_the_menu_and_the_badge_after_a_day():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    ana.resign()
    world.run()
    ana.press("rematch")
    luis.navigate("")
    world.run()
    assert alerts(luis) == (1, [])
    world.now += DAY
    luis = luis.reloaded().navigate("friends").navigate("")
    assert (alerts(luis), "Your turn" in on_show(luis)) == ((0, []), False)


def test_somebody_who_has_left_can_stop_waiting_for_a_shuffle_to_be_shown():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    luis.is_asleep = True
    ana.resign()
    ana.leave()
    world.run()
    assert {"Waiting for Luis.", "Stop waiting"} <= on_show(ana)
    assert ana.press("discard").press("confirm-discard").screen.rooms == []


def test_a_rematch_with_a_stranger_who_has_gone_to_the_menu_ends_in_a_new_search():
    world, ana, luis = strangers()
    ana.resign()
    world.run()
    assert ana.press("rematch").offers("find-another")
    world.run()
    ana.navigate("")
    luis.press("rematch")
    world.until(lambda: luis.route == "find", 50)
    assert len(ana.saves.matches.names()) == len(luis.saves.matches.names()) == 1
