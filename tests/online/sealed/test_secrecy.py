"""What a device could open, if its player dug into all that it has received and stored."""

import json
import re
from functools import cache
from itertools import combinations, product
from math import prod

import pytest

from escoba.engine.cards import cards_in, set_of
from escoba.engine.notation import format_card
from escoba.online.nostr.events import GROUP_ORDER
from escoba.online.room.sealed_messages import Pass, Sheet
from escoba.online.sealed.card_points import CARD_POINTS
from escoba.online.sealed.locks import locks_of
from escoba.online.sealed.places import Layout
from escoba.online.sealed.reading import deck_of
from tests.support.fake_nostr import times
from tests.support.nostr_world import Phone, World
from tests.support.sealed_world import sealed_table, secret_of


@cache
def opened_by(point, lock):
    point = times(point, pow(lock, -1, GROUP_ORDER))
    return CARD_POINTS.index(point) if point in CARD_POINTS else None


def within_reach(world, phone, index):
    """The cards of one round, from every event that any relay was ever sent.

    At each place of each pass it tries every choice of the keys that it has for that place.
    """
    read = phone.opened.participant.envelopes.read
    said = {(event.pubkey, read(event)) for event in world.relays["wss://relay0.test"].received}
    # The host's first pass is under its own lock alone, in an order that the others then shuffle.
    passes = [
        word.points for _key, word in said if isinstance(word, Pass) and word[:2] == (0, index) and word.step
    ]
    sheets = [word for _key, word in said if isinstance(word, Sheet) and word[:2] == (0, index)]
    locks = [locks_of(secret) for secret in {secret_of(phone, index), *(one.secret for one in sheets)} - {""}]
    cards = set()
    for place in range(40):
        keys = {key for sheet in sheets for at, key in sheet.keys if at == place}
        keys |= {key for one in locks for key in (one.card_keys[place], one.deck_key)}
        choices = (choice for size in range(len(keys) + 1) for choice in combinations(keys, size))
        cards |= {
            opened_by(points[place], prod(choice) % GROUP_ORDER) for choice in choices for points in passes
        }
    return set_of(cards - {None})


@pytest.mark.parametrize(
    "seats",
    [("Ana", "Luis"), ("Ana", "Luis", "Eva"), ("Ana", "Luis", "Eva", "Pau"), ("Ana", "Luis", "easy", "Eva")],
)
def test_nothing_received_or_stored_opens_a_card_before_its_holder_may_see_it(seats):
    world = World(relays=1)
    phones = world.table(*seats, target=40)
    # Every play of the first hand and the deal after it, and then up to the first secret.
    for plays in [*range(3 * len(seats) + 2), 36 - len(seats)]:
        world.play(plays)
        world.run(16)
        for phone in phones[: 1 if plays > 14 else None]:
            view, held = phone.scene.position, phone.room.deal.match.layout.seats_of(phone.room.seat)
            hands = [phone.room.deal.as_seen(phone.match.view(seat), 0).hand for seat in held]
            seen = set_of(range(40)) ^ view.unseen | sum(hands)
            assert view.hand.bit_count() == view.hand_sizes[view.seat]
            assert within_reach(world, phone, 0) == seen
            stored = "".join(phone.storage.items.values())
            room = json.loads(phone.storage.items[f"escoba:{phone.route.replace('/', ':')}"])
            assert set(room["opened"][0].split()) - {"-"} == set(map(format_card, cards_in(seen)))
            others = [other for other in phones if other is not phone]
            hidden = {word for other in others for word in (other.opened.saved.private_key, secret_of(other))}
            assert hidden.isdisjoint(re.findall("[0-9a-f]{64}", stored))
    # The next deck is shuffled by now, and shut.
    assert deck_of(phones[0].room, 0, 1, arithmetic=None).next_maker is None
    assert within_reach(world, phones[1], 1) == 0


@pytest.mark.parametrize(
    "owners", [(0, 1), (0, 1, 2), (0, 0, 2), (0, 1, 2, 3), (0, 1, 0, 3), (0, 0, 0, 3), (0, 0, 2, 0)]
)
def test_a_hand_is_unlocked_for_its_device_when_it_is_dealt_and_a_card_for_nobody_else(owners):
    layout, seats = Layout(owners), range(len(owners))
    for dealer, plays, seat in product(seats, range(37), seats):
        due = {person: layout.keys_due(person, plays, dealer) for person in set(owners)}
        own = due.pop(owners[seat])
        hands = [set(layout.hand(seat, deal)) for deal in range(0, 36, layout.plays_in_a_hand)]
        unlocked = [all(hand <= keys for keys in due.values()) for hand in hands]
        assert unlocked == [deal <= plays // layout.plays_in_a_hand for deal in range(len(hands))]
        assert all(own.isdisjoint(hand) for hand in hands)


def test_an_answer_to_another_pass_is_made_with_another_secret():
    """Two under one secret would give its order away, and before the deal the seats can change."""
    world = World(relays=1)
    link = Phone(world, "Ana").make_room(players=3)
    phones = []
    for name in ("Luis", "Eva"):
        phones.append(Phone(world, name).join(link))
        world.run()
    first = secret_of(phones[1])
    phones[0].leave()
    world.run()
    phones[1].press("sit", "1")
    world.run()
    assert len([one for key, one in phones[1].room.log.said(Pass) if key == phones[1].room.own_key]) == 2
    assert secret_of(phones[1]) != first


def test_each_round_and_each_seat_has_keys_of_its_own():
    _world, ana, luis = sealed_table()
    locks = [
        locks_of(secret_of(phone, index, match))
        for phone in (ana, luis)
        for match in (0, 1)
        for index in (0, 1)
    ]
    assert len({key for one in locks for key in (one.deck_key, *one.card_keys)}) == 8 * 41
    assert len({one.order for one in locks}) == 8
