"""One phone lies on the network. The others must prove it, and it must lose."""

from itertools import permutations

import pytest
from coincurve import PublicKey

from escoba.engine.cards import cards_in
from escoba.engine.moves import Move
from escoba.features.friends.find.lookout import lookout_of
from escoba.online.find.turn_clock import LIMIT
from escoba.online.nostr.events import GROUP_ORDER
from escoba.online.room.messages import Lineup, Place, Stop, Timeout
from escoba.online.room.sealed_messages import Pass, Sheet
from escoba.online.sealed.card_points import CARD_POINTS
from escoba.online.sealed.locks import locks_of
from escoba.slices import finish
from tests.support.fake_nostr import times
from tests.support.nostr_world import World
from tests.support.screens import on_show
from tests.support.sealed_world import (
    FOUR,
    TWO,
    alter_arithmetic,
    corrupt,
    deal,
    gathered,
    is_playing,
    looking,
    says,
    sealed_table,
    secret_of,
    verdict,
)


def in_a_pass(steps, change):
    """With no steps, in its second."""
    return lambda word, phone: (
        word._replace(points=change(word.points))
        if isinstance(word, Pass) and word.step in (steps or [phone.room.seat + len(phone.room.people)])
        else word
    )


def in_a_sheet(change, plays=2):
    return lambda word, phone: (
        change(word, phone) if isinstance(word, Sheet) and len(word.moves) >= plays else word
    )


def with_first_move(sheet, move):
    return sheet._replace(moves=(move, *sheet.moves[1:]))


def another_card(sheet, phone):
    return with_first_move(sheet, Move(cards_in(phone.match.view(phone.room.seat).unseen)[0], 0))


def a_later_card(sheet, phone):
    """Of its own, with the right key, but from a hand that has yet to be dealt."""
    place = 40 - phone.match.players + phone.room.seat
    keys = dict(sheet.keys) | {place: locks_of(secret_of(phone, 1)).card_keys[place]}
    return sheet._replace(places=(place, *sheet.places[1:]), keys=tuple(keys.items()))


def changed_key(place, change):
    return lambda sheet, _phone: sheet._replace(
        keys=tuple((at, change(key) if at == place(sheet) else key) for at, key in sheet.keys)
    )


def without_the_plays_key(sheet, _phone):
    return sheet._replace(keys=tuple(item for item in sheet.keys if item[0] != sheet.places[0]))


LIES = {
    "a card twice in a pass": ("deck", in_a_pass(range(8), lambda points: (points[1], *points[1:]))),
    "a point off the curve": ("deck", in_a_pass(range(8), lambda points: ("02" + "00" * 32, *points[1:]))),
    "a substituted card": (
        "key",
        in_a_pass(
            None, lambda points: (*points[:6], CARD_POINTS[0], *points[7:12], CARD_POINTS[1], *points[13:])
        ),
    ),
    "a marked card": (
        "key",
        in_a_pass(None, lambda points: (*points[:7], times(points[7], 2), *points[8:])),
    ),
    "a wrong key for the table": ("key", in_a_sheet(changed_key(lambda _sheet: 6, lambda key: key + 1), 0)),
    "a key of nought": ("key", in_a_sheet(changed_key(lambda _sheet: 6, lambda _key: GROUP_ORDER), 0)),
    "a wrong key for a play": (
        "key",
        in_a_sheet(changed_key(lambda one: one.places[0], lambda key: key + 1), 1),
    ),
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
    "a false reveal": ("reveal", in_a_sheet(lambda one, _: one._replace(secret=one.secret and "ab" * 32))),
}


# One lie can be proved in several ways, and whichever is found first is named.
CAUSES = {"key": {"key", "reveal", "deck"}, "reveal": {"reveal", "deck"}, "deck": {"deck", "reveal"}}


def assert_is_caught(world, cheat, cause):
    honest, seat = [phone for phone in world.phones if phone is not cheat], cheat.room.seat
    world.until(lambda: all(phone.room.stage == "over" for phone in honest), 300, playing=True)
    world.run(3)
    ((loser, found),) = {verdict(phone) for phone in (*honest, honest[0].reloaded())}
    assert (loser, found in CAUSES.get(cause, {cause})) == (seat, True)
    assert f"{cheat.name} lost by a foul" in on_show(honest[0])
    assert honest[0].room.result.winner != honest[0].room.players.side_of(seat)


@pytest.mark.parametrize(("seats", "seat"), [(TWO, 0), (TWO, 1), (FOUR, 2)])
@pytest.mark.parametrize("lie", LIES)
def test_a_lie_loses_the_match_for_its_seat(lie, seats, seat):
    (cause, change), (world, phones) = LIES[lie], gathered(*seats)
    corrupt(phones[seat], lambda word: change(word, phones[seat]))
    deal(world)
    assert_is_caught(world, phones[seat], cause)


@pytest.mark.parametrize(
    "lie", [in_a_sheet(without_the_plays_key, 1), in_a_sheet(lambda one, _: one._replace(secret=""))]
)
def test_a_play_without_what_must_come_with_it_does_not_count_and_its_seat_is_awaited(lie):
    world, ana, luis = sealed_table(relays=1, target=1)
    corrupt(luis, lambda word: lie(word, luis))
    with pytest.raises(AssertionError, match="stalled"):
        world.until(lambda: ana.room.stage != "playing", 100, playing=True)
    assert (ana.room.awaited, "Luis's turn" in on_show(ana), ana.saves.matches.names()) == ((1,), True, [])


def test_a_card_that_is_duplicated_under_another_lock_is_caught_when_it_opens():
    world, (ana, _luis) = gathered(*TWO)
    alter_arithmetic(ana, lambda job: (*job[:7], (job[6][0], job[7][1]), *job[8:]))
    deal(world)
    assert_is_caught(world, ana, "reveal")


@pytest.mark.parametrize("seats", [TWO, FOUR])
def test_cards_that_are_swapped_unseen_are_caught_by_the_check_after_the_round(seats):
    world, (ana, luis, *_) = gathered(*seats)
    alter_arithmetic(
        ana, lambda job: (*job[:20], (job[21][0], job[20][1]), (job[20][0], job[21][1]), *job[22:])
    )
    deal(world)
    assert_is_caught(world, ana, "reveal")
    assert (len(luis.moves) >= 32, luis.room.result.match.totals) == (True, (0, 0))


def added(*points):
    return PublicKey.combine_keys([PublicKey(bytes.fromhex(point)) for point in points]).format().hex()


def peeking(guest):
    """Its first pass has P0 + 2·P2 + 3·P4, the host's three cards, at a place of its own."""
    alter_arithmetic(
        guest,
        lambda job: job,
        in_first=lambda points: (
            points[0],
            added(points[0], times(points[2], 2), times(points[4], 3)),
            *points[2:],
        ),
    )
    # It makes no report of the place that does not open, and plays no card from it.
    corrupt(guest, lambda word: None if getattr(word, "stop", None) else word)
    guest.room.reports = list


def hand_read_by(guest):
    room = guest.room
    lock = dict(room.deal.round.sheets[0].keys)[1] * locks_of(secret_of(guest)).card_keys[1]
    found = times(room.deal.round.deck.passes[-1].points[1], pow(lock, -1, GROUP_ORDER))
    rests = {
        added(CARD_POINTS[one], times(CARD_POINTS[two], 2)): (one, two)
        for one, two in permutations(range(40), 2)
    }
    thirds = ((card, added(found, times(CARD_POINTS[card], GROUP_ORDER - 3))) for card in range(40))
    return {frozenset([card, *rests[rest]]) for card, rest in thirds if rest in rests}


@pytest.mark.parametrize("shows_its_secret", [True, False])
def test_a_guest_who_reads_the_hosts_hand_does_not_win_by_a_resignation(shows_its_secret):
    world, (ana, luis) = gathered(*TWO)
    peeking(luis)
    deal(world)
    world.until(lambda: ana.room.stage == "playing")
    assert hand_read_by(luis) == {frozenset(cards_in(ana.scene.position.hand))}
    luis.is_asleep = True
    ana.resign()
    world.run(30)
    assert ("Waiting for Luis." in on_show(ana), ana.saves.matches.names()) == (True, [])
    secret = secret_of(luis) if shows_its_secret else "ab" * 32
    world.inject(luis.opened.participant.envelopes.seal(Sheet(0, 0, secret=secret), world.now))
    assert (verdict(ana), ana.room.result.winner) == ((1, "reveal"), 0)


def test_a_stranger_who_reads_the_hosts_hand_does_not_win_on_the_clock():
    world = World(1, relays=1)
    phones = [looking(world, name) for name in TWO]
    guest, host = sorted(phones, key=lambda phone: lookout_of(phone.session).search.own_key, reverse=True)
    guest.sockets.jobs = held = HeldJobs()
    world.until(lambda: guest.opened)
    peeking(guest)
    guest.sockets.jobs = []
    for job, done in held.jobs:
        guest.sockets.multiply(job, done)
    world.until(lambda: is_playing(host))
    assert hand_read_by(guest) == {frozenset(cards_in(host.scene.position.hand))}
    host.is_asleep = True
    world.run(LIMIT + 5)
    seal = guest.opened.participant.envelopes.seal
    for word in (Timeout(0, 0, world.now), Sheet(0, 0, secret=secret_of(guest))):
        world.inject(seal(word, world.now))
    host.is_asleep = False
    world.run()
    assert verdict(host) == (1, "reveal")


class HeldJobs(list):
    """Arithmetic that is asked for, but looks as if there were none."""

    jobs = property(list.copy)

    def __bool__(self):
        return False


@pytest.mark.parametrize("shows_its_secret", [True, False])
@pytest.mark.parametrize("seats", [TWO, FOUR])
def test_a_false_report_is_a_loss(seats, shows_its_secret):
    world = World(relays=1)
    cheat = world.table(*seats)[1]
    world.play(7)
    corrupt(cheat, lambda word: word if shows_its_secret or not getattr(word, "secret", "") else None)
    says(cheat, cheat.opened.participant._pledge(0)._replace(stop=Stop("deck", 0)))
    assert_is_caught(world, cheat, "report")


def test_a_false_key_for_one_hand_is_traced_to_its_seat_even_if_that_shows_no_secret():
    world, phones = gathered(*FOUR)
    lie = in_a_sheet(changed_key(lambda _sheet: 1, lambda key: key + 1), 0)
    corrupt(phones[3], lambda word: None if getattr(word, "secret", "") else lie(word, phones[3]))
    deal(world)
    assert_is_caught(world, phones[3], "key")


@pytest.mark.parametrize("ends", ["the hand", "a resignation"])
def test_a_host_who_chooses_a_computers_play_loses(ends):
    world, (ana, luis) = gathered("Ana", "medium", "Luis")

    def another(game):
        view = game.match.view(1)
        own = finish(game.think())
        return next((move for move in view.legal_moves() if move != own), own)

    ana.room.deal.thinker.move = another
    deal(world)
    if ends == "a resignation":
        world.until(lambda: luis.room.has_played(1), playing=True)
        luis.resign()
    assert_is_caught(world, ana, "computer")
    assert len(luis.moves) <= 10


def test_a_second_shuffle_is_never_answered():
    world, ana, luis = sealed_table(relays=1)
    first = next(word for _key, word in luis.room.log.said(Pass) if word.step == 1)
    answers = {word for key, word in ana.room.log.said(Pass) if key == ana.room.own_key}
    for turn in range(1, 30):
        points = first.points[turn:] + first.points[:turn]
        world.inject(luis.opened.participant.envelopes.seal(first._replace(points=points), world.now))
    assert verdict(ana) == (1, "shuffle")
    assert {
        word for key, word in ana.room.log.said(Pass) if key == ana.room.own_key and not word.match
    } == answers
    assert len(ana.room.log.entries) < 35


def test_a_second_lineup_loses_the_match_and_leaves_the_guest_its_seat():
    world, ana, luis = sealed_table(relays=1)
    ((_key, first),), seal = ana.room.log.said(Lineup), ana.opened.participant.envelopes.seal
    ana.is_asleep = True
    world.inject(seal(first._replace(places=(first.places[0], Place("ab" * 32, "Eva"))), world.now))
    world.inject(seal(first, world.now))
    assert (luis.room.seat, verdict(luis)) == (1, (0, "seats"))
