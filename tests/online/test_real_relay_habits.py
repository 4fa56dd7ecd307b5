"""strfry keeps ephemeral events for a while, and khatru takes very few events."""

import pytest

from escoba.online.nostr.events import Event
from escoba.online.room.envelopes import SIGNAL_KIND, STORED_KIND
from escoba.online.room.messages import Signal
from tests.support.fake_nostr import KhatruLimit, RateLimit, Sockets
from tests.support.nostr_world import World

URL = "wss://relay0.test"


def test_the_simulated_relay_gives_five_minutes_of_signals_newest_first_and_then_the_end():
    world = World(relays=1)
    relay, sockets, heard = world.relays[URL], Sockets(world), []
    for name, kind in zip(
        "abcde", [STORED_KIND, SIGNAL_KIND, SIGNAL_KIND, STORED_KIND, SIGNAL_KIND], strict=True
    ):
        relay.accept(Event(name, name, world.now, kind, (("t", "topic"),), "", ""))
        world.now += 75
    sockets.connect(URL)
    sockets.listen(heard.extend)
    world.delay = 5
    sockets.request(URL, "live", {"kinds": [STORED_KIND, SIGNAL_KIND], "#t": ["topic"], "limit": 9})
    assert [news[2]["id"] for _, news in sockets.inbox[:-1]] == list("edca")
    world.now += 5
    sockets.deliver()
    assert [news[0] for news in heard] == [*["event"] * 4, "end", "tick"]


def test_the_simulated_khatru_takes_ten_events_and_then_two_in_three_minutes():
    world = World()
    limit, taken = KhatruLimit(world), []
    for seconds in (0, 179, 1, 3600):
        world.now += seconds
        taken.append([limit(None) for _ in range(20)].count(""))
    assert (taken, limit(None)) == ([10, 0, 2, 10], "rate-limited: slow down, please")


def store_signal(world, phone, word, age):
    event = phone.opened.participant.envelopes.seal(Signal(word), world.now - age)
    world.relays[URL].ephemeral[event] = world.now


@pytest.mark.parametrize(
    ("signals", "is_there"), [({"here": 30}, False), ({"here": 2, "away": 1}, False), ({"here": 0}, True)]
)
def test_a_stored_signal_counts_only_if_it_is_new_and_its_authors_last(signals, is_there):
    world = World(relays=1)
    ana, luis = world.table("Ana", "Luis")
    luis.is_asleep = True
    world.run(100)
    for word, age in signals.items():
        store_signal(world, luis, word, age)
    ana.opened.connection.transport.read_again(world.now)
    world.run(2)
    assert ana.opened.connection.is_there(luis.room.own_key) is is_there


def test_signals_that_fill_a_capped_answer_do_not_hide_the_plays_behind_them():
    world = World(relays=1)
    ana, luis = world.table("Ana", "Luis")
    luis.sockets.is_online = False
    ana.take_turn()
    world.run(30)
    world.relays[URL].limit, ana.is_asleep = 20, True
    for age in range(25):
        store_signal(world, ana, "here", age)
    luis = luis.reloaded()
    world.run(5)
    assert len(luis.moves) == 1


def verdicts(world, limit):
    """Whether either of two players finds the relays too slow, every ten seconds for ten minutes."""
    phones, found = world.table("Ana", "Luis", target=31), []
    world.relays[URL].refusal = limit
    for _ in range(60):
        any(phone.take_turn() for phone in phones)
        world.run(10)
        found.append(any(phone.opened.connection.transport.is_too_slow(world.now) for phone in phones))
    return found


def test_khatru_alone_is_found_too_slow_and_not_hammered_until_its_limit_is_raised():
    world = World(relays=1)
    found, relay = verdicts(world, KhatruLimit(world)), world.relays[URL]
    since = found.index(True)
    assert 9 <= since <= 40
    assert all(found[since:])
    assert len(relay.refusals) <= 12
    relay.refusal = lambda _: ""
    world.run(250)
    assert [one.opened.connection.transport.is_too_slow(world.now) for one in world.phones] == [False] * 2


@pytest.mark.parametrize(
    ("relays", "limit"), [(1, RateLimit), (1, lambda world: RateLimit(world, per_minute=4)), (2, KhatruLimit)]
)
def test_a_limit_by_the_minute_or_one_beside_a_lenient_relay_is_not_too_slow(relays, limit):
    world = World(relays=relays)
    assert not any(verdicts(world, limit(world)))
    assert len(world.relays[URL].refusals) <= 12
