"""A seat that a backup has taken to another phone."""

import json

import pytest

from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show
from tests.support.tabs import Tab

HOLDS_SEATS = "A backup also holds your seats in rooms. Whoever has it can see your cards and play for you."


def backup_of(phone):
    route, file = phone.route, json.dumps(phone.navigate("").exported("export-backup")).encode()
    phone.navigate(route)
    return file


def restored(world, file, route):
    phone = Phone(world, "Ana", route="").import_file("backup.json", file)
    assert "your seats in rooms" in phone.outcome
    return phone.navigate(route)


def signed_by(world, phone):
    key = phone.room.own_key
    return {one for relay in world.relays.values() for one in relay.events.values() if one.pubkey == key}


def test_history_says_that_a_backup_holds_the_seats_only_when_it_does():
    ana, _luis = World().table("Ana", "Luis")
    assert [HOLDS_SEATS in on_show(tab.navigate("history")) for tab in (ana, Tab())] == [True, False]


def test_a_backup_that_is_made_from_a_notice_says_so_too():
    ana, _luis = World().table("Ana", "Luis")
    ana.storage.full = True
    ana.take_turn()
    assert ana.press("export-backup").notice.text == HOLDS_SEATS


@pytest.mark.parametrize(
    ("plays_since", "shares_deck"), [(0, False), (34, False), (260, False), (3, True), (75, True)]
)
def test_it_plays_only_once_it_has_caught_up_however_old_the_backup(plays_since, shares_deck):
    world = World(relays=1, shares_deck=shares_deck)
    ana, luis = world.table("Ana", "Luis", target=60)
    world.play(2)
    file = backup_of(ana)
    world.until(lambda: len(luis.moves) >= 2 + plays_since, playing=True)
    world.run(20)
    world.phones.remove(ana)
    before, (relay,) = signed_by(world, ana), world.relays.values()
    relay.stop()
    new = restored(world, file, luis.route)
    world.run(20)
    assert (new.scene, "Catching up" in on_show(new), new.opened.saved.unsent) == (None, True, ())
    relay.is_up = True
    world.until(lambda: new.scene, 40)
    assert (new.moves, signed_by(world, new)) == (luis.moves, before)
    world.until(lambda: len(luis.moves) > plays_since + 8, 500, playing=True)
    assert (new.room.stage, luis.room.stage) == ("playing", "playing")


def test_it_finds_a_later_match_and_the_old_phone_can_stay_on_beside_it():
    world = World(relays=1)
    ana, luis = world.table("Ana", "easy", "Luis", target=1)
    file = backup_of(ana)
    for number in (1, 2, 3):
        luis.resign()
        world.run()
        for phone in (ana, luis):
            phone.press("rematch")
        world.until(lambda number=number: (luis.room.number, luis.room.stage) == (number, "playing"), 20)
    ana.navigate("")
    new = restored(world, file, luis.route)
    world.until(lambda: new.state == luis.state == "match-over", playing=True)
    world.run()
    assert (new.room.number, new.room.ending, luis.room.ending, len(ana.saves.matches.names())) == (
        3,
        None,
        None,
        4,
    )


def test_relays_cannot_vouch_for_a_seat_that_had_turned_to_links():
    world = World(shares_deck=True)
    ana, luis = world.table("Ana", "Luis")
    luis.navigate("")
    world.run()
    ana.reach("use-links")
    new = restored(world, backup_of(ana), ana.route)
    luis.navigate(ana.route)
    world.run(20)
    assert (new.scene, new.press("play-here").take_turn()) == (None, True)


def test_importing_an_older_copy_of_a_room_that_is_here_changes_nothing():
    world = World()
    ana, _luis = world.table("Ana", "Luis")
    file, route = backup_of(ana), ana.route
    world.play(4)
    assert "seats" not in ana.navigate("").import_file("backup.json", file).outcome
    assert ana.navigate(route).state == "your-turn"


@pytest.mark.parametrize("has_played_since", [False, True])
def test_by_link_the_player_says_whether_they_have_played_since_unless_a_link_shows_it(has_played_since):
    world = World()
    ana = Phone(world, "Ana")
    ana.follow((luis := Phone(world, "Luis").join(ana.make_room("link"))).opened.link)
    file = backup_of(ana)
    new = restored(world, file, ana.route)
    if has_played_since:
        ana.take_turn()
        luis.follow(ana.opened.link).take_turn()
        new.follow(luis.opened.link)
    assert (new.scene, new.offers("play-here")) == (None, not has_played_since)
    assert new.press_if_offered("play-here").take_turn() != has_played_since
