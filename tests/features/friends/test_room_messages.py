"""Messages that are false, or that conflict with one another. Sealed deals have tests of their own too."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escoba.engine.cards import cards_in
from escoba.engine.errors import EscobaError
from escoba.engine.moves import Move
from escoba.engine.notation import format_move, parse_move
from escoba.features.friends.room_troubles import stop_texts
from escoba.online.room.envelopes import SIGNAL_KIND
from escoba.online.room.messages import (
    Claim,
    Line,
    Lineup,
    Place,
    Pledge,
    Timeout,
    commitment,
    format_message,
    parse_message,
)
from escoba.online.room.sealed_messages import CheckedRound, Ledger, Pass, Sheet
from escoba.online.sealed.card_points import CARD_POINTS
from tests.support.devices import MemoryStorage
from tests.support.mangling import mangled
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show, ways_on
from tests.support.sealed_world import verdict


def line(phone, *more, base=None):
    moves = phone.room.progress.moves if base is None else base
    return format_message(Line(0, 0, (*moves, *more)))


def slot(phone, name="line/0/0"):
    return phone.room.invitation.derive(name)[:16]


def _bad_events(ana, luis, eve):
    """With Ana to play."""
    position = ana.match.round
    legal, later = position.legal_moves()[-1], position.play(position.legal_moves()[-1]).legal_moves()[0]
    not_hers = Move(next(iter(cards_in(position.hands[1]))), 0)
    good, text = ana.forged(line(ana, legal), slot(ana)), line(ana, legal)
    stranger = eve.sockets.sign(good._replace(pubkey=eve.room.own_key), eve.opened.saved.private_key)
    wrong_share = Pledge(0, commitment("1" * 64, ana.room.own_key, 0), "2" * 64, resigned=True)
    return {
        "a card that she does not hold": ana.forged(line(ana, not_hers), slot(ana)),
        "a capture that is not fifteen": ana.forged(
            line(ana, Move(legal.card, position.hands[1])), slot(ana)
        ),
        "her play, from the other seat": luis.forged(text, slot(luis)),
        "his play, before hers": luis.forged(line(luis, later), slot(luis)),
        "his play, after one that he made up": luis.forged(line(luis, legal, later), slot(luis)),
        "a stranger's signature": stranger,
        "a false signature": good._replace(sig=stranger.sig),
        "changed contents": ana.forged("{}")._replace(content=good.content),
        "too large": ana.forged(text + " " * 5000, slot(ana)),
        "expired": ana.forged(text, tags=[list(tag) for tag in good.tags] + [["expiration", "5"]]),
        "a play as a signal": ana.forged(text, kind=SIGNAL_KIND),
        "another key's encryption": ana.forged("x", content=ana.sockets.encrypt(text, "1" * 64)),
        "not JSON": ana.forged("[[[", slot(ana)),
        "not cards": ana.forged(json.loads(text) | {"moves": "7x"}, slot(ana)),
        "an unknown type": ana.forged({"v": 1, "type": "undo"}),
        "a share that breaks its commitment": ana.forged(format_message(wrong_share), slot(ana, "pledge/0")),
        "a guest's seating": luis.forged(format_message(Lineup(tuple(ana.room.places[::-1])))),
    }


def test_illegal_out_of_turn_wrongly_signed_oversized_and_malformed_messages_are_ignored():
    world = World(shares_deck=True)
    ana, luis = world.table("Ana", "Luis", target=1)
    world.play(6)
    eve = Phone(World(1), "Eve")
    eve.make_room()
    before = ana.moves
    for name, event in _bad_events(ana, luis, eve).items():
        world.inject(event)
        seen = [(phone.moves, phone.room.stage, phone.notice) for phone in (ana, luis)]
        assert seen == [(before, "playing", None)] * 2, name
    luis.opened.hear([["event", "wss://relay0.test", junk] for junk in (None, 3, {"id": []})])
    ana.play()
    world.finish()


def test_the_same_forgery_with_a_legal_play_is_taken():
    """So the messages above are ignored for their own faults."""
    world = World(shares_deck=True)
    ana, luis = world.table("Ana", "Luis")
    world.inject(ana.forged(line(ana, ana.match.round.legal_moves()[0]), slot(ana)))
    assert len(luis.moves) == 1


def test_a_play_is_written_again_over_junk_at_its_address():
    world = World(relays=1)
    ana, luis = world.table("Ana", "Luis")
    luis.reach("menu")
    ana.take_turn()
    world.inject(ana.forged("junk", slot(ana, "sheet/0"), created_at=world.now + 50))
    ana.is_asleep = True
    luis.navigate(ana.route)
    world.run()
    assert luis.moves == ana.moves


MESSAGES = [
    Claim(5, 1, "Ana", (("easy", 1),), (None, "easy"), (("a" * 64, 3),)),
    Lineup((Place("a" * 64, "Ana"), Place(level="easy"))),
    Pledge(0, commitment("1" * 64, "a" * 64, 0), "1" * 64, True),
    Line(0, 0, (parse_move("5o+10b"), parse_move("3c"))),
    Pass(0, 1, 7, CARD_POINTS, "c" * 32, shuffles=False),
    Sheet(0, 1, (parse_move("3c"),), (5,), ((5, 99),), "b" * 64, "c" * 32, (parse_move("5o+10b"),), 3),
    Ledger(0, 6, (CheckedRound(tuple(range(40)), (parse_move("3c"),)),)),
    Timeout(0, 17, 5, is_for_secret=True),
]


@settings(max_examples=200)
@given(st.sampled_from(MESSAGES).flatmap(lambda message: mangled(json.loads(format_message(message)))))
def test_a_mangled_message_is_refused_or_reads_the_same_when_written_again(text):
    try:
        message = parse_message(text, "a" * 64)
    except EscobaError:
        return
    assert parse_message(format_message(message), "a" * 64) == message


def test_a_newer_protocol_asks_for_an_update():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    world.inject(luis.forged({"v": 4, "type": "something new"}))
    assert (ana.notice.text[:28], ways_on(ana.notice)) == (
        "A friend has a newer version",
        (("Update", "update"),),
    )


@pytest.mark.parametrize("shares_deck", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_seat_that_makes_two_plays_from_two_devices_loses_everywhere(seed, shares_deck):
    world = World(seed, loss=0.2 * seed, delay=3 * seed, shares_deck=shares_deck)
    ana, luis, eva = world.table("Ana", "Luis", "Eva")
    twin = Phone(world, "Ana", MemoryStorage(ana.storage.items), ana.route)
    for phone, choice in ((ana, 0), (twin, -1)):
        phone.wait()
        phone.opened.participant.play(phone.match.round.legal_moves()[choice])
        phone.opened.settle()
    world.until(lambda: all(phone.room.stage == "over" for phone in world.phones), playing=True)
    assert "Two different plays came for the same turn. That came from your game." in on_show(ana)
    for phone in (luis, eva.reloaded()):
        assert "Two different plays came for the same turn. That came from Ana's game." in on_show(phone)
    assert [verdict(phone) for phone in world.phones] == [(0, "plays")] * 4
    for phone in world.phones:
        phone.press_if_offered("rematch")
    world.until(lambda: luis.room.stage == "playing")


def test_a_device_that_saw_only_one_of_two_plays_is_shown_the_other_by_one_that_saw_both():
    world = World(relays=1, shares_deck=True)
    ana, luis, eva = world.table("Ana", "Luis", "Eva")
    first, *_, second = ana.match.round.legal_moves()
    ana.is_asleep = True
    world.inject(ana.forged(line(ana, first), slot(ana)))
    unseen = ana.forged(line(ana, second), slot(ana), created_at=world.now - 50)
    luis.sockets.tell("event", "wss://relay0.test", json.loads(json.dumps(unseen._asdict())))
    world.run()
    assert verdict(eva) == verdict(luis) == (0, "plays")


def test_with_a_shared_deck_computers_that_differ_between_devices_stop_the_match():
    world = World(shares_deck=True)
    ana, luis = world.table("Ana", "easy", "Luis")
    world.play(2)
    first, made = ana.room.progress.moves
    before = ana.match.rewound(0, 1)
    other = next(move for move in before.round.legal_moves() if move != made)
    world.inject(luis.forged(line(luis, other, before.play(other).round.legal_moves()[0], base=[first])))
    assert stop_texts(ana.room)[1] == "You may not all have the same version of the game."
    assert (ana.room.stage, luis.room.stage, ana.saves.matches.names()) == ("stopped", "stopped", [])


@pytest.mark.parametrize("cause", ["shuffle", "seats"])
def test_a_second_commitment_or_seating_loses_the_match(cause):
    world = World(shares_deck=True)
    ana, luis = world.table("Ana", "Luis")
    seats = Lineup((ana.room.places[0], Place("b" * 64, "Eve")))
    world.inject(ana.forged(format_message(Pledge(0, "c" * 64) if cause == "shuffle" else seats)))
    assert verdict(luis) == (0, cause)


def test_two_tabs_share_a_seat_without_conflict_or_endless_saving():
    world = World()
    ana, _ = world.table("Ana", "easy", "Luis", target=1)
    second = Phone(world, "Ana", ana.storage, ana.route)
    for tab, choice in ((ana, 0), (second, -1)):
        tab.wait()
        tab.pick(format_move(tab.match.round.legal_moves()[choice]))
    ana.press("play")
    second.press("play")
    assert second.moves[:1] == ana.moves[:1]
    world.finish()
    world.run(30)
    before = dict(ana.storage.items)
    for tab in (ana, second) * 2:
        tab.session.follow_other_tabs()
    assert (ana.storage.items, len(ana.saves.matches.names())) == (before, 1)
    second.navigate("friends").leave()
    ana.session.follow_other_tabs()
    world.run()
    assert (ana.route, ana.screen.rooms) == ("friends", [])
