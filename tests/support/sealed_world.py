"""Phones at a sealed table, as friends or as strangers, and a dishonest one."""

from escoba.online.room.messages import Exhibit
from escoba.online.sealed.locks import locks_of
from escoba.online.sealed.reading import deck_of
from tests.support.nostr_world import Phone, World

TWO, FOUR = ("Ana", "Luis"), ("Ana", "Luis", "Eva", "Pau")


def sealed_table(seed=0, target=6, **network):
    world = World(seed, **network)
    return world, *world.table("Ana", "Luis", target=target)


def looking(world, name, rules=None):
    phone = Phone(world, name, route="find")
    return (phone.press("rules", rules) if rules else phone).press("find")


def is_playing(phone):
    return bool(phone.opened and phone.room.stage == "playing")


def strangers(seed=0, **network):
    """The one who leads comes first."""
    world = World(seed, **network)
    phones = [looking(world, name) for name in ("Ana", "Luis")]
    world.until(lambda: all(map(is_playing, phones)), 60)
    return world, *sorted(phones, key=lambda phone: not phone.room.is_players_turn)


def gathered(*seats, **terms):
    """Before anybody has shuffled, so that any pass can be altered."""
    world = World(relays=1, host_leads=False)
    host = Phone(world, seats[0])
    link = host.make_room(players=len(seats), target=40, **terms)
    for number, kind in enumerate(seats):
        if kind.islower():
            host.fill(number, kind)
    for name in (kind for kind in seats[1:] if not kind.islower()):
        Phone(world, name).join(link)
    return world, world.phones[:]


def deal(world):
    host, *guests = world.phones
    for guest in guests:
        guest.is_asleep = True
    for guest in guests:
        guest.is_asleep = False
        world.until(lambda guest=guest: guest.room.own_key in host.room.people)
    host.press("deal-room")


def alter_arithmetic(phone, alter, *, in_first=None):
    """Its own game takes the altered pass for true, so that it plays on with it."""
    multiply = phone.sockets.multiply

    def altered(job, done):
        keys = len({number for _point, number in job}) if len(job) == 40 and not phone.room.progress else 0
        own = locks_of(secret_of(phone))
        if keys == 1 and in_first and job[0][1] == own.deck_key:
            return multiply(job, lambda points: done(in_first(points)))
        return multiply(alter(job) if keys == 40 and job[0][1] == own.exchanges[0] else job, done)

    phone.sockets.multiply = altered


def secret_of(phone, index=0, match=0):
    room = phone.room
    return room.deal.own_part.secret(room, deck_of(room, match, index, room.deal._arithmetic))


def verdict(phone):
    """The loser and the cause, as the room has them and as History does."""
    game, ending = phone.saves.matches.find(phone.opened.history_key or ""), phone.room.ending
    assert (game and game.resigned) == (ending and ending.loser)
    return ending


def says(phone, message):
    """Its key signs that, and its game goes on as if it had meant to."""
    phone.opened.participant.tell(message)
    phone.opened.settle()


def corrupt(phone, change):
    """Its game goes on as if honest, but the others get `change(message)`, unless that is None."""
    envelopes, publish = phone.opened.participant.envelopes, phone.sockets.publish

    def publish_changed(url, event):
        message = envelopes.read(event)
        if event.pubkey == envelopes.own_key and (changed := change(message)) != message:
            phone.sockets.tell("ok", url, event.id, True, "")
            event = changed and envelopes.seal(changed, event.created_at)
        if event:
            publish(url, event)

    phone.sockets.publish = publish_changed
    # Or it would read its own lies back, from the relays or in the others' exhibits.
    take = phone.opened.participant.take
    phone.opened.connection.receive = lambda event, is_live: (
        event.pubkey != envelopes.own_key and not isinstance(envelopes.read(event), Exhibit) and take(event)
    )
