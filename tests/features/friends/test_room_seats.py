"""Before the deal: seats, names and the list of relays."""

import pytest

from escoba.features.friends.room_troubles import seat_trouble
from escoba.online.profile import DEFAULT_RELAYS
from escoba.online.room.messages import Place
from escoba.online.room.seating import players_of
from escoba.storage.schema import PROFILE
from tests.support.devices import MemoryStorage
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show
from tests.support.tabs import Tab


def test_of_two_who_claim_one_seat_the_later_is_told_and_can_take_another():
    world = World()
    ana = Phone(world, "Ana")
    link = ana.make_room(players=3)
    world.run()
    guests = [Phone(world, name).join(link) for name in ("Luis", "Eva")]
    busy_until = world.now + 5  # so that neither has heard the other
    for relay in world.relays.values():
        relay.refusal = lambda _: "error: busy" * (world.now < busy_until)
    world.run(20)
    (winner,), (loser,) = ([one for one in guests if one.room.seat == seat] for seat in (1, None))
    assert seat_trouble(loser.opened) == f"{winner.name} got that seat first. Choose a free seat."
    loser.press("sit", "2")
    world.run(10)
    assert [place.name for place in ana.room.places] == ["Ana", winner.name, loser.name]
    assert seat_trouble(loser.opened) == ""


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_full_room_says_so_and_is_not_disturbed(is_dealt):
    world = World()
    ana = Phone(world, "Ana")
    link = ana.make_room()
    Phone(world, "Luis").join(link)
    world.run()
    if is_dealt:
        ana.press("deal-room")
    eva = Phone(world, "Eva").join(link)
    world.run()
    assert seat_trouble(eva.opened) == "This room is full. Ask Ana for a new one."
    assert (eva.state, [place.name for place in ana.room.places]) == ("menu", ["Ana", "Luis"])


def test_a_seat_is_freed_by_its_guest_or_the_host_and_a_closed_room_says_so():
    world = World()
    ana = Phone(world, "Ana")
    link = ana.make_room()
    luis = Phone(world, "Luis").join(link)
    world.run()
    ana.fill(1, "")
    assert not ana.offers("chair")
    ana.opened.fill(1, "easy")  # the room itself refuses to seat a computer for the only friend
    world.run()
    assert seat_trouble(luis.opened) == "Ana has taken you out of your seat. Choose a free seat."
    luis.press("sit", "1")
    world.run()
    assert ana.opened.participant.can_deal
    luis.leave()
    world.run()
    assert (ana.room.places[1], luis.route, luis.screen.rooms) == (None, "friends", [])
    ana.leave()
    luis.join(link)
    world.run()
    assert seat_trouble(luis.opened) == "Ana has closed this room."


def test_an_invitation_leads_back_to_ones_seat_and_the_host_is_told_whose_it_is():
    world = World()
    ana = Phone(world, "Ana")
    link = ana.make_room(players=3)
    luis = Phone(world, "Luis").join(link)
    world.run()
    assert (ana.trouble, luis.follow(link).room.seat, luis.trouble) == ("", 1, "")
    assert (ana.follow(link).room.seat, ana.trouble[:27]) == (0, "That is your own invitation")


def test_names_are_short_and_stay_text_and_namesakes_are_told_apart():
    world = World()
    ana, luis, _ = world.table("Ana", "Luis", "Ana")
    assert [ana.room.players.name(seat) for seat in range(3)] == ["Ana", "Luis", "Ana 2"]
    link = ana.make_room()
    luis.join(link)
    world.run()
    claim = {"v": 1, "type": "claim", "at": world.now + 1, "seat": 1, "bots": [], "levels": [], "freed": []}
    world.inject(luis.forged(claim | {"name": "<b>{0}\u202e\n" + "x" * 500}))
    assert "<b>{0} xxxxx" in on_show(ana)


@pytest.mark.parametrize(
    ("typed", "relay"),
    [
        (" Relay.Example.org/ ", "wss://relay.example.org"),
        ("https://example.org:8443/Nostr", "wss://example.org:8443/Nostr"),
        ("ws://127.0.0.1:7777", "ws://127.0.0.1:7777"),
        ("ws://example.org", None),
        ("wss://me:word@example.org", None),
        ("wss://example.org:99999", None),
        ("my relay", None),
    ],
)
def test_the_list_of_relays_is_edited_and_kept(typed, relay):
    tab = Tab(route="friends/new")
    tab.press("privacy").press("relays").press("remove-relay", DEFAULT_RELAYS[0])
    tab.type("type", "relay", typed)
    tab.press("add-relay")
    assert bool(tab.session.complaint) == (relay is None)
    later = Tab(tab.storage, "friends/new")
    assert later.saves[PROFILE].get().in_use == (*DEFAULT_RELAYS[1:], *filter(None, [relay]))
    later.press("privacy").press("relays").press("usual-relays")
    assert later.saves[PROFILE].get().in_use == DEFAULT_RELAYS


@pytest.mark.parametrize(
    "names",
    [
        ("Ana", "Ana 3", "Ana"),
        ("Olivo", None, "OLIVO"),
        ("Maximilianos", "maximilianos", "Maximilian 2", "Ana"),
    ],
)
def test_no_two_seats_share_a_name(names):
    places = [Place(f"{seat}" * 64, name) if name else Place(level="easy") for seat, name in enumerate(names)]
    players = players_of(places, 0)
    assert len({players.name(seat).lower() for seat in range(len(names))}) == len(names)


def test_a_players_own_relays_go_beside_the_defaults():
    own = [f"wss://own{number}.test" for number in range(4)]
    ana = Phone(World(), "Ana", MemoryStorage(), "friends/new").press("privacy").press("relays")
    for url in own:
        ana.type("type", "relay", url).press("add-relay")
    assert ana.trouble == "A room has at most 9 relays. Remove one first."
    luis = Phone(World(), "Luis").follow(ana.close_dialogs().make_room())
    assert (luis.screen.invitation.relays, len(DEFAULT_RELAYS)) == ((*DEFAULT_RELAYS, *own[:3]), 6)


def test_a_room_made_with_earlier_default_relays_still_meets_on_them():
    earlier = ["wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom"]
    world = World(urls=earlier)  # simulated, like all of a world's
    ana = Phone(world, "Ana")
    link = ana.make_room()
    del ana.storage.items["escoba:friends"]
    ana, luis = ana.reloaded(), Phone(world, "Luis", MemoryStorage()).join(link)
    world.run()
    assert ana.opened.participant.can_deal
    assert set(ana.sockets.contacted) == set(luis.sockets.contacted) == set(earlier)


def test_a_name_that_is_typed_for_a_room_is_cut_between_whole_characters():
    name = "Mª Ángeles " + "\N{REGIONAL INDICATOR SYMBOL LETTER A}\N{REGIONAL INDICATOR SYMBOL LETTER R}"
    world = World()
    _host, guest = world.table(name + " y más", "Luis")
    assert guest.game.players.name(0) == name
