"""Nobody is left waiting for a friend who has gone, or for a seat that they will not get."""

import pytest

from escoba.features.friends.room_troubles import seat_trouble
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show, ways_on


def seated(world, *guests):
    ana = Phone(world, "Ana")
    link, phones = ana.make_room(players=1 + len(guests)), [ana]
    for name in guests:
        phones.append(Phone(world, name).join(link))
        world.run()
    return phones


def test_a_seat_that_was_left_offline_is_freed_when_a_relay_is_back():
    world = World()
    ana, luis = seated(world, "Luis")
    luis.sockets.is_online = False
    luis.leave()
    world.run(30)
    luis.navigate("").sockets.is_online = True
    world.until(lambda: ana.room.places[1] is None, 40)


@pytest.mark.parametrize("guests", [("Luis",), ("Luis", "Eva")])
def test_a_host_who_has_dealt_meanwhile_is_told_and_no_match_is_filed(guests):
    world = World()
    ana, luis, *_ = seated(world, *guests)
    luis.sockets.is_online = False
    luis.leave()
    ana.press("deal-room").take_turn()
    world.run(10)
    luis.sockets.is_online = True
    world.run(40)
    assert "Luis has left the room." in on_show(ana)
    assert (luis.screen.rooms, luis.saves.matches.names(), ana.screen.is_live) == ([], [], False)
    ana.leave()
    world.run()
    assert (ana.screen.rooms, ana.saves.matches.names()) == ([], [])


@pytest.mark.parametrize("is_dealt", [False, True])
def test_someone_whose_departure_is_unsent_can_come_back_by_the_invitation(is_dealt):
    world = World()
    ana, luis = seated(world, "Luis")
    link, route = ana.opened.link, ana.route
    luis.sockets.is_online = False
    luis.leave()
    assert luis.navigate(route).route == "friends"
    if is_dealt:
        ana.press("deal-room")
    luis.join(link).sockets.is_online = True
    world.run(30)
    assert (luis.room.seat, ana.room.people, ana.room.departed) == (1, luis.room.people, [])
    assert ana.room.claims[luis.room.own_key].seat == 1


def test_a_rematch_does_not_wait_for_someone_who_has_left():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    luis.resign()
    world.run()
    assert "Waiting for Luis." in on_show(ana.press("rematch"))
    luis.navigate("friends").leave()
    world.run()
    assert {"Waiting for Luis.", "Luis has left the room."} & on_show(ana) == {"Luis has left the room."}
    assert (ana.offers("leave"), ana.offers("rematch"), len(ana.saves.matches.names())) == (True, False, 1)


@pytest.mark.parametrize(
    ("seats", "told"),
    [
        (("Ana", "Luis"), ["Luis wins the match", "You win the match"]),
        (("Ana", "Luis", "Eva", "Pau"), ["Luis and Pau win the match", "You and Pau win the match"]),
    ],
)
def test_a_resignation_says_who_won(seats, told):
    world = World()
    phones = world.table(*seats)
    phones[0].resign()
    world.run()
    assert all(text in on_show(phone) for text, phone in zip(told, phones, strict=False))


def test_a_second_guest_by_link_is_not_promised_the_seat_and_is_told_that_it_has_gone():
    world = World()
    ana = Phone(world, "Ana")
    invitation = ana.make_room("link")
    luis, eva = (Phone(world, name).join(invitation) for name in ("Luis", "Eva"))
    assert {"you", "not yet confirmed"} <= on_show(eva)
    ana.follow(luis.opened.link)
    assert ana.follow(eva.opened.link).trouble.startswith("Eva has answered too, but the seat is taken.")
    ana.press(ways_on(ana.notice)[0][1])
    eva.follow(ana.device.shared[-1])
    assert seat_trouble(eva.opened).startswith("Luis got that seat first. This room is full.")


def test_play_by_link_ends_for_each_when_the_relays_carry_the_match_again():
    world = World(shares_deck=True)
    ana, luis = world.table("Ana", "Luis")
    route = ana.route
    luis.navigate("")
    ana.sockets.is_online = False
    ana.take_turn()
    world.run(45)
    ana.press("use-links")
    luis.follow(ana.opened.link).take_turn()
    world.run()
    assert (ana.opened.carrier.is_by_link, luis.opened.carrier.is_by_link) == (True, True)
    luis.navigate("")
    ana.sockets.is_online = True
    world.run(40)
    assert ana.take_turn()
    world.run()
    assert "Not connected. The match will wait." in on_show(ana)
    assert not ana.navigate(route).opened.carrier.is_by_link
    ana.navigate("")
    luis.navigate(route)
    world.run()
    assert (len(luis.moves), luis.opened.carrier.is_by_link) == (3, False)


def test_links_go_on_with_a_friend_who_has_never_reached_the_relays():
    world = World(shares_deck=True)
    ana = Phone(world, "Ana")
    ana.sockets.is_online = False
    ana.make_room()
    world.run(10)
    luis = Phone(world, "Luis").join(ana.press("use-links").opened.link)
    ana.follow(luis.opened.link).sockets.is_online = True
    world.run(60)
    assert (ana.opened.connection.is_working, ana.opened.carrier.is_by_link) == (True, True)


def test_a_room_is_live_only_while_friends_are_there_and_it_is_moving():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    world.run(60)
    assert luis.screen.is_live
    world.run(300)
    assert not luis.screen.is_live
    world.play(1)
    assert luis.screen.is_live
    ana.reach("menu")
    world.run(2)
    assert not luis.screen.is_live
    ana.navigate(luis.route).resign()
    world.run()
    assert (len(luis.opened.connection.connected), luis.screen.is_live) == (2, False)
