"""Whatever the players do, and in whatever order it is heard, a match has one result.

ESCOBA_RESULT_SEEDS="7 8" tries other seeds.
"""

import os

import pytest

from escoba.game.game import plays_in
from escoba.online.find.stranger import Stranger
from escoba.online.find.turn_clock import LIMIT
from escoba.online.room.envelopes import STORED_KIND, Envelopes
from escoba.online.room.participant import Participant
from escoba.online.room.parts import Company
from escoba.online.room.room import Room
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.deal import SealedDeal
from tests.support.fake_nostr import Sockets
from tests.support.nostr_world import World
from tests.support.sealed_world import strangers

SEEDS = [int(seed) for seed in os.environ.get("ESCOBA_RESULT_SEEDS", "0").split()]


def named(game):
    return game and (game.winner, game.resigned, game.is_out_of_time, game.has_fouled, plays_in(game.match))


def result_from(world, saved, events):
    """On a device with that seat's key and nothing else, which says nothing and works after each event."""
    sockets, invitation, key = Sockets(world), saved.invitation, saved.private_key
    envelopes = Envelopes(sockets, invitation, key)
    company = Stranger(envelopes.own_key, saved.stranger) if saved.stranger else Company()
    deal = SealedDeal(invitation.id, key, Arithmetic(sockets))
    participant = Participant(
        Room(invitation, envelopes.own_key, lambda: saved.date, deal, company), envelopes, key, int
    )
    participant.is_silent = True
    for event in events:
        if participant.take(event):
            participant.settle()
        while deal.is_busy:
            sockets.deliver()
            while deal.thinker.is_thinking:
                deal.thinker.advance()
            participant.settle()
    return named(participant.room.outcome.game)


class Evening:
    """People who do as they please, and a witness to what their phones show and file."""

    def __init__(self, world):
        self.world, self.route = world, world.phones[0].route
        self.seats = [phone.opened.saved for phone in world.phones]
        self._seen = {}

    def filed(self, phone):
        return [named(phone.saves.matches.find(key)) for key in phone.saves.matches.names()]

    def run(self, seconds):
        for _ in range(seconds):
            self.world.run(1)
            self.watch()

    def watch(self):
        for phone in self.world.phones:
            filed, before = self.filed(phone), self._seen.get(phone.name, [])
            if filed != before:
                assert phone.sockets.is_online and not phone.is_asleep
            if phone.state == "match-over":
                assert [named(phone.game)] == filed
            self._seen[phone.name] = filed

    def act(self, phone):
        deed = self.world.random.choice(
            [
                self.play,
                self.resign,
                self.claim,
                self.claim,
                self.leave,
                self.sleep,
                self.go_offline,
                self.come_back,
            ]
        )
        deed(phone if deed in (self.sleep, self.go_offline) or not phone.is_asleep else self.come_back(phone))
        self.watch()
        self.run(self.world.random.choice([0, 0, 1, 4]))

    def play(self, phone):
        if phone.opened:
            phone.take_turn()

    def resign(self, phone):
        if phone.opened and phone.room.stage == "playing":
            phone.resign()

    def claim(self, phone):
        if phone.opened and phone.opened.stranger and phone.room.stage != "over":
            self.run(LIMIT + 5)
            phone.press_if_offered("next-round")
            # The other's play, or this phone's connection, may go in the same moment.
            other = self.world.random.choice(self.world.phones)
            if not other.is_asleep:
                self.world.random.choice([self.play, self.go_offline, self.resign, bool, bool])(other)
            phone.press_if_offered("claim-win")

    def leave(self, phone):
        if phone.offers("find-another"):
            phone.press("find-another").navigate("")
        elif phone.offers("leave"):
            phone.leave()
        else:
            phone.navigate("")

    def sleep(self, phone):
        phone.is_asleep = True

    def go_offline(self, phone):
        phone.sockets.is_online = False
        for sockets in (phone.sockets, *phone.sockets.others):
            sockets.inbox = []

    def come_back(self, phone):
        return phone.reloaded().navigate(self.route)

    def end(self):
        """Everybody comes back, and somebody resigns if nothing else has ended it."""
        for _ in range(2):
            for phone in self.world.phones[:]:
                self.come_back(phone)
            self.run(12)
            if not any(map(self.filed, self.world.phones)):
                self.resign(self.world.phones[0])
        events = {event for relay in self.world.relays.values() for event in relay.received}
        return sorted(event for event in events if event.kind == STORED_KIND)


def assert_has_one_result(world, plays):
    world.play(plays)
    evening = Evening(world)
    for _ in range(6):
        evening.act(world.random.choice(world.phones))
    events = evening.end()
    results = {result_from(world, seat, world.random.sample(events, len(events))) for seat in evening.seats}
    (result,) = results
    assert result is not None
    # Whoever left for good before the last news may have another cause, but never another winner.
    filed = [(evening.filed(phone), bool(phone.opened)) for phone in world.phones]
    assert all(
        games == [result] if has_stayed else [game[0] for game in games] in ([], [result[0]])
        for games, has_stayed in filed
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("plays", range(39))
def test_between_strangers(plays, seed):
    world, *_ = strangers(100 * seed + plays, relays=1 + plays % 2, delay=plays % 3, repeats=0.1)
    assert_has_one_result(world, plays)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("plays", [0, 1, 2, 3, 11, 12, 13, 32, 33, 34, 35, 36])
def test_among_friends(plays, seed):
    world = World(100 * seed + plays, relays=1, delay=plays % 2, host_leads=False)
    seats = [("Ana", "Luis", "Eva", "Pau"), ("Ana", "easy", "Luis"), ("Ana", "Luis", "Eva")][
        (plays + seed) % 3
    ]
    world.table(*seats, target=1 + 20 * (seed % 2 == plays % 2))
    assert_has_one_result(world, plays)
