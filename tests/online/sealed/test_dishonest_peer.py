"""One phone lies on the network. The other must stop the match, and name it."""

import pytest

from escoba.engine.cards import cards_in
from escoba.engine.moves import Move
from escoba.online.nostr.events import GROUP_ORDER
from escoba.online.room.messages import Lineup, Place
from escoba.online.room.sealed_messages import Pass, Sheet
from escoba.online.sealed.card_points import CARD_POINTS
from tests.support.fake_nostr import times
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show
from tests.support.sealed_world import corrupt, sealed_table


def in_a_pass(steps, change):
    return lambda word, _phone: (
        word._replace(points=change(word.points))
        if isinstance(word, Pass) and word.step in steps and word.round == 1
        else word
    )


def in_a_sheet(change, plays=2):
    return lambda word, phone: (
        change(word, phone)
        if isinstance(word, Sheet) and word.round == 1 and len(word.moves) >= plays
        else word
    )


def with_first_move(sheet, move):
    return sheet._replace(moves=(move, *sheet.moves[1:]))


def another_card(sheet, phone):
    return with_first_move(sheet, Move(cards_in(phone.room.view_after(36, 2).unseen)[0], 0))


def a_later_card(sheet, phone):
    """Of its own, with the right key, but from a hand that has yet to be dealt."""
    place = 38 + phone.room.seat
    keys = dict(sheet.keys) | {place: phone.room.deck(0, 1).key(place)}
    return sheet._replace(places=(place, *sheet.places[1:]), keys=tuple(keys.items()))


def changed_key(place, change):
    return lambda sheet, _phone: sheet._replace(
        keys=tuple((at, change(key) if at == place(sheet) else key) for at, key in sheet.keys)
    )


def without_the_plays_key(sheet, _phone):
    return sheet._replace(keys=tuple(item for item in sheet.keys if item[0] != sheet.places[0]))


LIES = {
    "a card twice in a pass": ("deck", in_a_pass(range(4), lambda points: (points[1], *points[1:]))),
    "a point off the curve": ("deck", in_a_pass(range(4), lambda points: ("02" + "00" * 32, *points[1:]))),
    "a substituted card": (
        "key",
        in_a_pass((2, 3), lambda points: (*points[:6], CARD_POINTS[0], *points[7:])),
    ),
    "a marked card": (
        "key",
        in_a_pass((2, 3), lambda points: (*points[:7], times(points[7], 2), *points[8:])),
    ),
    "a wrong key for the table": ("key", in_a_sheet(changed_key(lambda _sheet: 6, lambda key: key + 1), 0)),
    "a key of nought": ("key", in_a_sheet(changed_key(lambda _sheet: 6, lambda _key: GROUP_ORDER), 0)),
    "a wrong key for a play": (
        "key",
        in_a_sheet(changed_key(lambda one: one.places[0], lambda key: key + 1), 1),
    ),
    "no key for a play": ("key", in_a_sheet(without_the_plays_key, 1)),
    "a card that it was not dealt": ("card", in_a_sheet(another_card, 1)),
    "a card from a later hand": ("card", in_a_sheet(a_later_card, 1)),
    "a card played twice": (
        "card",
        in_a_sheet(lambda one, _: one._replace(moves=one.moves[:1] * 2, places=one.places[:1] * 2)),
    ),
    "an illegal capture": (
        "illegal",
        in_a_sheet(
            lambda one, _: with_first_move(one, Move(one.moves[0].card, 1 << (one.moves[0].card ^ 1))), 1
        ),
    ),
    "a play taken back": ("plays", in_a_sheet(lambda one, _: with_first_move(one, one.moves[1]))),
    "a false reveal": ("reveal", in_a_sheet(lambda one, _: one._replace(secret="ab" * 32), 18)),
    "no reveal": ("unrevealed", in_a_sheet(lambda one, _: one._replace(secret=""), 18)),
}


def assert_is_caught(world, cheat, honest, cause):
    world.until(lambda: honest.room.stage == "stopped", 300, playing=True)
    world.run(3)  # the cheat may have been the first to cry foul
    assert honest.room.stop == ((cause, cheat.room.seat), None)
    assert any(cheat.name in text for text in on_show(honest) if "room" not in text and text != cheat.name)
    assert "The match has stopped" in on_show(honest)
    assert honest.saves.matches.names() == []
    assert honest.reloaded().room.stop[0] == (cause, cheat.room.seat)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("lie", LIES)
def test_a_lie_stops_the_match_and_names_the_seat(lie, seat):
    (cause, change), (world, *phones) = LIES[lie], sealed_table(target=40, relays=1)
    cheat = phones[seat]
    corrupt(cheat, lambda word: change(word, cheat))
    assert_is_caught(world, cheat, phones[1 - seat], cause)


def cheating_in_its_arithmetic(seat, alter):
    """Its own game takes the altered pass for true, so that it plays on with it."""
    world = World(seals=True, relays=1)
    host = Phone(world, "Ana")
    phones = host, Phone(world, "Luis").join(host.make_room(target=40))
    world.until(lambda: host.opened.participant.can_deal)
    multiply = phones[seat].sockets.multiply

    def altered(job, done):
        is_second_pass = len({number for _point, number in job}) == 40
        multiply(alter(job) if is_second_pass and not phones[seat].room.progress else job, done)

    phones[seat].sockets.multiply = altered
    host.press("deal-room")
    return world, phones[seat], phones[1 - seat]


def test_a_card_that_is_duplicated_under_another_lock_is_caught_when_it_opens():
    def twin(job):
        return (*job[:7], (job[6][0], job[7][1]), *job[8:])

    assert_is_caught(*cheating_in_its_arithmetic(0, twin), "deck")


def test_cards_that_are_swapped_unseen_are_caught_by_the_check_after_the_round():
    def swapped(job):
        return (*job[:20], (job[21][0], job[20][1]), (job[20][0], job[21][1]), *job[22:])

    world, cheat, honest = cheating_in_its_arithmetic(0, swapped)
    assert_is_caught(world, cheat, honest, "reveal")
    assert len(honest.moves) >= 35


def test_a_second_shuffle_is_never_answered():
    world, ana, luis = sealed_table(relays=1)
    first = next(word for _key, word in luis.room.log.said(Pass) if word.step == 1)
    answers = {word for key, word in ana.room.log.said(Pass) if key == ana.room.own_key}
    for turn in range(1, 30):
        points = first.points[turn:] + first.points[:turn]
        world.inject(luis.opened.participant.envelopes.seal(first._replace(points=points), world.now))
    assert ana.room.stop[0] == ("shuffle", 1)
    assert {word for key, word in ana.room.log.said(Pass) if key == ana.room.own_key} == answers
    assert len(ana.room.log.said(Pass)) == 5


def test_a_second_lineup_stops_the_match_but_leaves_the_guest_its_seat():
    world, ana, luis = sealed_table(relays=1)
    ((_key, first),), seal = ana.room.log.said(Lineup), ana.opened.participant.envelopes.seal
    ana.is_asleep = True
    world.inject(seal(first._replace(places=(first.places[0], Place("ab" * 32, "Eva"))), world.now))
    world.inject(seal(first, world.now))
    assert (luis.room.seat, luis.room.stop[0]) == (1, ("seats", 0))


def test_an_honest_seat_is_told_of_an_accusation_as_the_others_word():
    world, _ana, luis = sealed_table(relays=1)
    corrupt(luis, lambda word: word._replace(secret="ab" * 32) if getattr(word, "secret", "") else word)
    world.until(lambda: luis.room.stage == "stopped", 300, playing=True)
    assert "Ana's game reports: Luis's shuffle failed its check after the round." in on_show(luis)
