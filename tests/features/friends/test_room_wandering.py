"""Friends who press whatever is on show, on a bad network. ESCOBA_TAP_SEEDS="7 8" tries other seeds."""

import json
import os

import pytest

from tests.support.nostr_world import Phone, World

SEEDS = [int(seed) for seed in os.environ.get("ESCOBA_TAP_SEEDS", "0 1 2 3").split()]
# The last would reach for relays that are not the world's.
_LEFT_ALONE = ("review", "usual-relays")
# Before the deal, these would end the room or its waiting.
_LEFT_FOR_LATER = ("leave", "deal-room", "make-room", "use-links")


def _step(world, phone, route, left_alone):
    random, chance = world.random, world.random.random()
    others = [other for other in world.phones if other is not phone and other.opened]
    if chance < 0.45:
        phone.take_turn()
    elif chance < 0.8:
        phone.use(*random.choice([one for one in phone.within_reach() if one[0] not in left_alone]))
    elif chance < 0.87 and others:
        phone.follow(random.choice(others).opened.link)
        if phone.offers("accept"):
            phone.type("type", "name", phone.name).press("accept")
    elif chance < 0.95 or not phone.opened:
        phone.navigate(route)
    elif chance < 0.98:
        phone.reloaded()
    else:
        relay = random.choice(list(world.relays.values()))
        relay.stop()
        relay.is_up, relay.events = random.random() < 0.6, {}


def _wander(world, route, steps, left_alone=_LEFT_ALONE):
    """Gives the most plays that any match reached."""
    furthest = 0
    for _ in range(steps):
        _step(world, world.random.choice(world.phones), route, left_alone)
        world.run(1)
        rooms = [phone.room for phone in world.phones if phone.opened]
        assert [room.findings for room in rooms if room.findings.fouls or room.findings.stop] == []
        matches = [room.progress for room in rooms if room.progress]
        for one in matches:
            furthest = max(furthest, len(one.moves))
            same = (other.moves for other in matches if other.game.seed == one.game.seed)
            assert all(moves[: len(one.moves)] == one.moves[: len(moves)] for moves in same)
    return furthest


def _gather(world, route):
    """Mends the relays, and gives the phones that still have the room, once they agree on it."""
    for relay in world.relays.values():
        relay.is_up = True
    phones = [phone for phone in world.phones if phone.navigate(route).opened]

    def agree():
        rooms = [phone.room for phone in phones]
        # A guest who was left without a seat does not follow the match.
        inside = (room for room in rooms if room.stage != "full")
        matches = {(room.number, *(room.progress.moves if room.progress else ())) for room in inside}
        return len({tuple(room.places) for room in rooms}) <= 1 and len(matches) <= 1

    world.until(lambda: agree() and not any(phone.opened.saved.unsent for phone in phones), 400)
    return phones


def _deal_after_wandering(world, seat_count):
    link = Phone(world, "Ana").make_room(players=seat_count, target=1)
    for name in ("Luis", "Eva"):
        route = Phone(world, name).join(link).route
    _wander(world, route, 100, (*_LEFT_ALONE, *_LEFT_FOR_LATER))
    while None in (phones := _gather(world, route))[0].room.places:
        guest = next(phone for phone in phones if phone.room.seat is None)
        guest.opened.sit(guest.room.places.index(None))
    next(phone for phone in phones if phone.room.is_host).press("deal-room")
    world.until(lambda: sum(phone.room.stage == "playing" for phone in phones) >= 2, 400)
    return route


@pytest.mark.parametrize("seed", SEEDS)
def test_no_tap_breaks_a_room_or_parts_its_devices(seed):
    world = World(seed, loss=0.1, repeats=0.1, delay=2, shares_deck=seed % 6 == 3)
    seats = [("Ana", "Luis"), ("Ana", "easy", "Luis"), ("Ana", "Luis", "Eva")][seed % 3]
    route = world.table(*seats, target=1)[0].route if seed % 2 else _deal_after_wandering(world, len(seats))
    # Nobody gives up until everyone has had a play.
    staying = (*_LEFT_ALONE, "leave", "resign")
    assert any(_wander(world, route, 25, staying) >= len(seats) for _ in range(60))
    _wander(world, route, 350)
    _gather(world, route)
    assert [key for phone in world.phones for key in phone.storage.items if "set-aside" in key] == []


def test_a_seed_fixes_the_whole_run():
    def events():
        world = World(1, loss=0.1, repeats=0.1, delay=2)
        _wander(world, world.table("Ana", "Luis", target=1)[0].route, 30)
        return [event.id for relay in world.relays.values() for event in relay.received]

    assert events() == events() != []


def test_a_wanderer_who_strays_into_any_form_can_fill_it_in():
    phone = Phone(World(), "Luis", route="tournament").use("entrants", "")
    assert "Ana" in json.dumps(phone.screen.view().shape)
