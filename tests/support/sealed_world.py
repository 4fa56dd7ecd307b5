"""Phones at a sealed table, as friends or as strangers, and a dishonest one."""

from escoba.online.room.messages import Exhibit
from tests.support.nostr_world import Phone, World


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


def secret_of(phone, index=0, match=0):
    return phone.room.deal.secret(phone.room, match, index)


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
