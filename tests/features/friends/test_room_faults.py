"""Bad networks and bad relays."""

import pytest

from escoba.online.room.envelopes import DAY, STORED_KIND
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show, ways_on


@pytest.mark.parametrize("seed", range(8))
def test_matches_end_alike_through_loss_repeats_reordering_and_reloads(seed):
    world = World(seed, relays=1 + seed % 3, loss=0.3, repeats=0.3, delay=8, shares_deck=seed > 5)
    seats = [
        ("Ana", "Luis"),
        ("Ana", "Luis", "Eva"),
        ("Ana", "Luis", "Eva", "Pau"),
        ("Ana", "easy", "Luis", "medium"),
    ]
    world.table(*seats[seed % 4], target=6)
    for plays in (5, 20, 34):
        world.play(plays)
        before = (phone := world.random.choice(world.phones)).moves
        assert phone.reloaded().moves == before
    assert world.finish().winner is not None


def test_a_reload_resumes_with_no_relay_and_keeps_a_result_that_was_not_seen():
    world = World()
    ana, luis = world.table("Ana", "Luis", target=21)
    world.play(36)
    luis.take_turn()
    world.run()
    for relay in world.relays.values():
        relay.stop()
    ana = ana.reloaded()
    assert (ana.state, len(ana.moves)) == ("round-over", 37)
    ana.press("next-round")
    ana.wait()
    assert (ana.state, ana.moves) == ("your-turn", luis.moves)
    assert ana.reloaded().state == "your-turn"


@pytest.mark.parametrize("days", [1, 40])
def test_a_long_sleep_resumes_even_after_the_events_have_expired(days):
    world = World()
    ana, luis = world.table("Ana", "Luis", target=1)
    world.play(4)
    for relay in world.relays.values():
        del relay.queries[luis.sockets]  # a dead socket says nothing
    luis.is_asleep = True
    ana.take_turn()
    world.now += days * DAY
    luis.is_asleep = False
    world.run(8)
    assert (luis.state, luis.moves) == ("your-turn", ana.moves)
    world.finish()


def test_a_socket_that_dies_silently_during_a_long_wait_is_replaced():
    world = World(relays=1)
    ana, luis = world.table("Ana", "Luis")
    world.run(330)
    del world.relays["wss://relay0.test"].queries[luis.sockets]
    ana.take_turn()
    world.until(lambda: luis.moves, 65)
    assert len(luis.sockets.contacted) == 2


@pytest.mark.parametrize("shares_deck", [False, True])
def test_a_play_made_offline_is_kept_through_a_reload_and_sent_later(shares_deck):
    world = World(shares_deck=shares_deck)
    ana, luis = world.table("Ana", "Luis")
    ana.sockets.is_online = False
    ana.take_turn()
    world.run(4)
    assert ana.opened.connection.is_late
    world.run(40)
    assert (ana.notice.name, ways_on(ana.notice)) == (
        "no-relay",
        (("Play by link", "use-links"),) * shares_deck,
    )
    assert luis.moves == []
    ana = ana.reloaded()
    world.run()
    assert (len(luis.moves), ana.notice, ana.opened.connection.is_late) == (1, None, False)


def test_play_goes_on_when_one_relay_dies_and_it_is_refilled_when_it_returns_empty():
    world = World()
    ana, _ = world.table("Ana", "Luis", target=1)
    first, second = world.relays.values()
    world.play(5)
    first.stop()
    world.play(12)
    assert ana.notice is None
    first.is_up, first.events = True, {}
    world.run(40)
    assert first.events == second.events
    second.stop()
    world.finish()


def test_any_device_gives_back_what_the_only_relay_lost():
    world = World(relays=1)
    ana, luis, eva = world.table("Ana", "Luis", "Eva")
    (relay,) = world.relays.values()
    eva.reach("menu")
    ana.take_turn()
    world.run()
    luis.take_turn()
    world.run()
    luis.is_asleep, relay.events = True, {}
    eva.navigate(ana.route)
    world.run(8)
    assert (eva.state, eva.moves) == ("your-turn", luis.moves)


def test_every_event_again_and_backwards_changes_nothing():
    world = World(relays=1)
    phones = world.table("Ana", "Luis", "Eva", target=21)
    world.play(36)
    world.play(41)
    (relay,) = world.relays.values()
    before = [(phone.match, phone.moves, set(phone.room.log.entries)) for phone in phones]
    for event in relay.received[::-1]:
        relay.broadcast(event)
    world.run()
    assert [(phone.match, phone.moves, set(phone.room.log.entries)) for phone in phones] == before


def test_plays_within_one_second_or_by_a_clock_that_went_back_all_reach_the_relay():
    world = World(relays=1)
    ana, luis = world.table("Ana", "Luis")
    for turn in range(12):
        phone = (ana, luis)[turn % 2]
        phone.device.clock_error = -turn * (phone is ana)
        phone.sockets.deliver()
        assert phone.take_turn()
    ana.sockets.deliver()
    (relay,) = world.relays.values()
    assert set(relay.events.values()) == set(ana.room.log.newest_events())


def test_a_room_is_found_behind_a_flood_on_a_relay_that_gives_few_events_at_once():
    world = World(relays=1)
    ana = Phone(world, "Ana")
    link = ana.make_room()
    world.run()
    (relay,) = world.relays.values()
    relay.limit, ana.is_asleep = 20, True
    for number in range(70):
        relay.accept(ana.forged("noise", f"{number:016x}", created_at=world.now + number // 30))
    luis = Phone(world, "Luis").join(link)
    world.run(10)
    assert ana.room.own_key in luis.room.claims


def test_a_rate_limit_is_waited_out():
    world = World(relays=1)
    ana, luis = world.table("Ana", "Luis")
    (relay,) = world.relays.values()
    lifted, relay.received = world.now + 20, []
    relay.refusal = lambda _: "rate-limited: slow down" * (world.now < lifted)
    ana.take_turn()
    world.until(lambda: luis.moves, 65)
    assert len([event for event in relay.received if event.kind == STORED_KIND]) <= 5


@pytest.mark.parametrize(
    ("reason", "told"),
    [
        ("blocked: <b>members only</b>", "refuses: blocked: <b>members only</b>"),
        ("pow: difficulty 20", "refuses: pow: difficulty 20"),
        ("invalid: created_at too late", "Check the date and time."),
    ],
)
def test_a_refusal_is_shown_and_not_argued_with(reason, told):
    world = World(relays=1)
    (relay,) = world.relays.values()
    relay.refusal = lambda _: reason
    ana = Phone(world, "Ana")
    ana.make_room()
    world.run(100)
    assert any(text.endswith(told) for text in on_show(ana))
    assert len(relay.received) == len({event.id for event in relay.received}) <= 5


def test_a_relay_that_will_not_be_read_is_shown_and_seldom_asked():
    world = World(relays=1)
    world.relays["wss://relay0.test"].denial = "auth-required: sign in"
    ana = Phone(world, "Ana")
    ana.make_room()
    world.run(100)
    assert {"refuses: auth-required: sign in", "Connection details"} <= on_show(ana)
    assert (ana.notice.text[-27:], len(ana.sockets.contacted)) == ("Connection details say why.", 1)
