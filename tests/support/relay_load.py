"""What a table sends to a relay, on the simulated network and clock."""

from collections import Counter

from escoba.engine.notation import format_move
from tests.support.fake_nostr import RateLimit
from tests.support.nostr_world import World

TABLES = (
    ("Ana", "Luis"),
    ("Ana", "Luis", "Eva", "Pau"),
    ("Ana", "easy", "Luis", "easy"),
    ("Ana", "Luis", "easy", "easy"),
)


def play_at_a_pace(world, seconds_each, plays=10**6, seconds=10**6):
    """The table shows each play at its own speed, and a person takes that long over each turn and result."""
    end, thought, shown_ms = world.now + seconds, Counter(), Counter()
    while world.now < end and len(world.phones[0].room.progress.moves) < plays:
        world.now += 1
        for phone in world.phones:
            phone.sockets.deliver()
            shown_ms[phone] += 1000
            while (wait_ms := phone.wait_ms) is not None and wait_ms <= shown_ms[phone]:
                shown_ms[phone] -= wait_ms
                phone.advance()
            shown_ms[phone] *= wait_ms is not None
            thought[phone] = thought[phone] + 1 if phone.state in ("your-turn", "round-over") else 0
            if thought[phone] > seconds_each and phone.state == "your-turn":
                phone.play(format_move(world.random.choice(phone.scene.position.legal_moves())))
            elif thought[phone] > seconds_each:
                thought[phone] = 0
                phone.press_if_offered("next-round")


def busiest_rate(seats, seconds_each, plays=72):
    """The events a minute of the device that sends most, signals included."""
    world = World(relays=1)
    world.table(*seats, target=99)
    start, (relay,) = world.now, world.relays.values()
    del relay.received[:]
    play_at_a_pace(world, seconds_each, plays)
    return max(Counter(event.pubkey for event in relay.received).values()) * 60 / (world.now - start)


def through_the_strict_relay(seats, seconds_each, minutes):
    """All on one address. Gives the seconds until the deal, the plays made after it, and the relay."""
    world = World(relays=1)
    start, (relay,) = world.now, world.relays.values()
    relay.refusal = RateLimit(world)
    world.table(*seats, target=99)
    dealt_after = world.now - start
    play_at_a_pace(world, seconds_each, seconds=60 * minutes)
    return dealt_after, len(world.phones[0].moves), relay
