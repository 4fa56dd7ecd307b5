"""Relays with a low limit for each address, bans, and an eye on dates."""

from itertools import pairwise

import pytest

from escoba.online.nostr.refusals import Refusal, refusal_in
from escoba.online.room.envelopes import DAY, SIGNAL_KIND
from tests.support.fake_nostr import KhatruLimit, RateLimit, checking_dates
from tests.support.nostr_world import START, Phone, World
from tests.support.relay_load import TABLES, busiest_rate, play_at_a_pace, through_the_strict_relay
from tests.support.screens import on_show

FOUR = ("Ana", "Luis", "Eva", "Pau")
STRICT = "wss://relay0.test"


def with_a_limit(relays, **terms):
    world = World(relays=relays)
    world.relays[STRICT].refusal = RateLimit(world, **terms)
    return world, world.relays[STRICT]


def ten_minutes(world, seconds_to_think):
    """Gives the seconds that each play took to reach everyone."""
    phones, delays = world.table(*FOUR, target=31), []
    while world.now < START + 600:
        world.run(seconds_to_think)
        if any(phone.take_turn() for phone in phones):
            played = world.now
            world.until(lambda: len({len(phone.moves) for phone in phones}) == 1)
            delays.append(world.now - played)
    return delays


@pytest.mark.parametrize("seats", TABLES)
@pytest.mark.parametrize("seconds_each", [5, 12])
def test_at_a_human_pace_each_device_sends_at_most_seven_events_a_minute(seats, seconds_each):
    assert busiest_rate(seats, seconds_each) <= 7


@pytest.mark.parametrize("seconds_each", [3, 15])
def test_four_on_one_address_get_into_a_second_round_through_a_strict_relay_alone(seconds_each):
    _dealt_after, plays, strict = through_the_strict_relay(FOUR, seconds_each, minutes=16)
    assert (plays > 36, 0 < len(strict.refusals) < 100, strict.refusal.banned_until) == (True, True, 0)
    # Their heartbeats are held back, so nobody is said to be away.
    assert [text for phone in strict.world.phones for text in on_show(phone) if "ot connected" in text] == []


def test_a_room_says_when_its_relay_is_too_slow():
    world = World(relays=1)
    phones = world.table("Ana", "Luis")
    world.relays[STRICT].refusal = KhatruLimit(world)
    notices = set()
    for _ in range(10):
        play_at_a_pace(world, 5, seconds=30)
        notices |= {phone.notice.name for phone in phones if phone.notice}
    assert "slow-relay" in notices


def test_with_a_lenient_relay_beside_it_no_play_is_any_later():
    world, strict = with_a_limit(2)
    assert ten_minutes(world, 4) == ten_minutes(World(relays=1), 4)
    assert 0 < len(strict.refusals) < 40
    assert strict.refusal.banned_until == 0
    assert [phone.notice for phone in world.phones] == [None] * 4


@pytest.mark.parametrize("reason", ["banned: try again later", "blocked: your address is banned", ""])
@pytest.mark.parametrize("seconds", [100, 3600])
def test_a_ban_is_shown_seldom_tested_and_heals_on_the_same_connection(reason, seconds):
    world = World(relays=1)
    ana, luis = world.table("Ana", "Luis")
    relay, lifted = world.relays[STRICT], world.now + seconds
    relay.refusal = lambda _: (reason or "no") * (world.now < lifted)
    ana.take_turn()
    world.run(5)
    assert "turned away" in ana.notice.text
    assert f"refuses: {reason or 'no'}" in on_show(ana.press("pause"))
    world.until(lambda: luis.take_turn(), seconds + 610)
    world.until(lambda: len(ana.moves) == 2, 610)
    world.run(2)
    assert (ana.notice, luis.notice, len(ana.sockets.contacted)) == (None, None, 1)
    assert len(relay.refusals) < 20


def test_the_simulated_relay_bans_an_address_that_keeps_on_and_the_players_outlast_it():
    world, strict = with_a_limit(1)
    ana, luis = world.table("Ana", "Luis", target=1)
    others = [strict.refusal(None) for _ in range(20)]
    assert others[-1].startswith("banned")
    ana.take_turn()
    world.run(290)
    assert luis.moves == []
    world.finish()


@pytest.mark.parametrize(
    ("reason", "meaning"),
    [
        ("rate-limit: slow down", Refusal.LIMIT),
        ("ERROR: rate-limited: slow down", Refusal.LIMIT),
        ("ERROR: too many concurrent REQs", Refusal.FAULT),
        ("ERROR: auth-required: sign in", Refusal.POLICY),
        ("banned: try again later", Refusal.BAN),
    ],
)
def test_a_reason_is_read_in_each_relays_dialect(reason, meaning):
    assert refusal_in(reason) is meaning


def test_a_query_that_is_closed_for_its_rate_is_asked_again_after_a_minute():
    world = World(relays=1)
    world.relays[STRICT].denial = "ERROR: rate-limit: slow down"
    ana = Phone(world, "Ana")
    ana.make_room()
    world.run(55)
    assert (len(ana.sockets.contacted), ana.notice) == (1, None)
    world.relays[STRICT].denial = ""
    world.until(lambda: ana.opened.connection.is_working, 15)


def test_presence_is_sparing_yet_never_silent_for_the_fifty_seconds_that_every_release_allows():
    world = World(relays=1)
    phones, relay = world.table(*FOUR, target=31), world.relays[STRICT]
    world.run(10)

    def signals_during(seconds, act):
        relay.received = []
        for _ in range(seconds // 5):
            act()
            world.run(5)
            assert all(len(phone.opened.connection.connected) >= 3 for phone in phones)
        return [event for event in relay.received if event.kind == SIGNAL_KIND]

    idle = signals_during(240, lambda: None)
    times = [event.created_at for event in idle if event.pubkey == phones[0].room.own_key]
    assert (len(idle), max(later - time for time, later in pairwise(times))) == (24, 40)
    assert len(signals_during(120, lambda: any(phone.take_turn() for phone in phones))) <= 4


def test_someone_alone_greets_each_relay_once_and_then_says_little():
    world = World(relays=6)
    Phone(world, "Ana").make_room()
    world.run(150)
    assert {sum(one.kind == SIGNAL_KIND for one in relay.received) for relay in world.relays.values()} == {1}


def dated_table():
    world = World()
    for relay in world.relays.values():
        relay.refusal = checking_dates(world)
    return world, *world.table("Ana", "Luis", target=1)


@pytest.mark.parametrize("then", ["stays", "reloads", "goes to the menu"])
def test_a_play_made_with_the_clock_an_hour_fast_goes_out_once_it_is_put_right(then):
    world, ana, luis = dated_table()
    ana.device.clock_error = 3600
    world.run()
    ana.take_turn()
    world.run()
    assert (luis.moves, ana.notice.text[-24:]) == ([], "Check the date and time.")
    ana.device.clock_error = 0
    if then == "reloads":
        ana = ana.reloaded()
    elif then == "goes to the menu":
        ana.reach("menu")
    world.until(lambda: luis.moves, 10)
    ana.navigate(luis.route)
    world.finish()
    assert (ana.notice, world.now < START + 600) == (None, True)


def test_a_fast_clocks_play_that_a_relay_has_taken_is_still_followed():
    world, ana, _ = dated_table()
    world.relays[STRICT].refusal = lambda _: ""
    ana.device.clock_error = 3600
    world.play(1)
    ana.device.clock_error = 0
    world.finish()
    assert world.now < START + 600


@pytest.mark.parametrize("seconds", [61, 500])
def test_a_player_whose_clock_is_a_little_slow_is_seen_to_be_there(seconds):
    world, ana, luis = dated_table()
    ana.device.clock_error = -seconds
    world.run(20)
    for _ in range(150):
        world.run(1)
        assert (ana.room.own_key in luis.opened.connection.connected, ana.notice) == (True, None)


def test_one_whose_clock_is_far_too_slow_is_told_until_it_is_put_right():
    world, ana, luis = dated_table()
    ana.device.clock_error = -DAY
    world.run(60)
    assert ana.notice.text.endswith("Check the date and time.")
    ana.device.clock_error = 0
    world.run(5)
    assert (ana.room.own_key in luis.opened.connection.connected, ana.notice) == (True, None)
