"""The table of a new room and of its lobby, and the line about what others can see."""

import pytest

from tests.support.nostr_world import Phone, World
from tests.support.screens import nodes_in, on_show, text_of

SERVERS = "Servers see your internet address, not your cards."
SHARED = "Shared deck: every device holds all the cards."


def footer(phone):
    return text_of(next(node for node in nodes_in(phone.session.draw().page) if node.identity[0] == "footer"))


def test_a_new_room_for_four_has_at_most_twelve_controls():
    assert len(Phone(World(), "Ana", route="friends/new").press("preset", "pairs").within_reach()) <= 12


def test_regulars_who_are_seated_beforehand_are_in_the_room():
    world = World()
    ana = Phone(world, "Ana", route="friends/new").press("preset", "pairs").seat(1, "easy").seat(3, "master")
    assert not ana.press("chair", 2).offers("seat", "easy")  # it is the last friend's
    link = ana.press("close").type("type", "name", "Ana").press("make-room").opened.link
    luis = Phone(world, "Luis").join(link)
    world.run()
    assert [place.level or place.name for place in luis.room.places] == ["Ana", "easy", "Luis", "master"]
    assert "escoba:settings" not in ana.storage.items


def test_a_smaller_table_still_has_a_chair_for_a_friend():
    ana = Phone(World(), "Ana", route="friends/new").press("preset", "pairs").seat(1, "easy")
    ana.press("preset", "two").type("type", "name", "Ana").press("make-room")
    assert ana.room.places[1] is None


def test_a_friend_who_sits_down_while_the_host_is_choosing_keeps_the_seat():
    world = World()
    ana = Phone(world, "Ana")
    link = ana.make_room(players=3)
    ana.press("chair", 1).session.draw()
    Phone(world, "Luis").join(link)
    world.until(lambda: ana.room.places[1])
    ana.press_if_offered("fill", "easy")
    assert (ana.room.places[1].name, ana.dialogs) == ("Luis", [])


@pytest.mark.parametrize("route", ["friends", "friends/new", "find", "invitation"])
def test_one_line_says_what_others_see_before_anything_is_contacted(route):
    world = World()
    if route == "invitation":
        route = Phone(world, "Ana").make_room().partition("#")[2]
    luis = Phone(world, "Luis", route=route)
    assert SERVERS in footer(luis)
    assert not any("other people's servers" in text for text in on_show(luis))
    assert any("other people's servers" in text for text in on_show(luis.press("privacy")))
    world.run()
    assert (luis.sockets.contacted, "load_nostr" in luis.device.requests) == ([], False)


def test_the_line_does_not_promise_hidden_cards_where_the_deck_is_shared():
    ana = Phone(World(), "Ana", route="friends/new").choose(carrier="link")
    assert SHARED in footer(ana)
    assert SERVERS in footer(ana.press("preset", "pairs"))
    assert SHARED in footer(Phone(World(), "Luis").follow(ana.make_room("link")))
    older = Phone(World(shares_deck=True), "Eva").make_room()
    assert "every device holds all the cards" in footer(Phone(World(), "Luis").follow(older))


@pytest.mark.parametrize("carrier", [None, "link"])
def test_a_link_that_cannot_be_sent_is_shown_for_copying(carrier):
    ana = Phone(World(), "Ana")
    link = ana.make_room(carrier)
    ana.device.share = lambda _text, done: done("failed")
    assert link in on_show(ana.press("send"))
