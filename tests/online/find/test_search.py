"""Crowds of seekers on a bad network, and floods. Signatures are only simulated in the crowd."""

from itertools import count
from random import Random

import pytest

from escoba.engine.rules import CLASSIC, SETENTA
from escoba.online.find.intake import CHECKS_A_SECOND
from escoba.online.find.pairing import LIFETIME
from escoba.online.find.search import KIND, Search, topic_for
from escoba.online.find.stranger import ARRIVAL
from escoba.online.nostr.events import Event
from tests.support.fake_nostr import Sockets
from tests.support.nostr_world import World, hashed


class QuickSockets(Sockets):
    checks = 0

    def public_key(self, private_key):
        return hashed("public", private_key)

    def sign(self, draft, _private_key):
        return draft.with_id()._replace(sig="0" * 128)

    def verify(self, event):
        self.checks += 1
        return event.sig == "0" * 128


class Seeker:
    """As the page does: it goes to the partner's room, and looks again if they don't turn up."""

    def __init__(self, world, rules=CLASSIC):
        self.world, self.rules, self.sockets = world, rules, QuickSockets(world)
        self.is_asleep, self.arrived_at, self.matches = False, world.now, []
        self._look()
        world.phones.append(self)

    def _look(self):
        world, self.met_at = self.world, None
        self.search = Search(
            self.sockets, list(world.relays), self.rules, world.drawn(next(world.draws)), lambda: world.now
        )
        self.sockets.listen(lambda batch: self.search.hear(batch, is_hidden=False))
        self.search.keep_up()

    def vanish(self):
        self.is_asleep = True
        for relay in self.world.relays.values():
            relay.queries.pop(self.sockets, None)

    def wait(self):
        search, now = self.search, self.world.now
        if not search.pairing.partner:
            return
        self.met_at = self.met_at or now
        there = (one for one in self.world.phones if one.search.pairing.partner == search.own_key)
        for other in there:
            is_partner = other.search.own_key == search.pairing.partner and other.met_at
            if is_partner and not other.is_asleep and (other, self) not in self.matches:
                self.matches.append((other, self))
                other.matches.append((self, other))
                self.paired_at = other.paired_at = now
        if not self.matches and now - self.met_at >= ARRIVAL:
            search.close()
            self._look()
        elif self.matches and now - self.met_at >= ARRIVAL:
            self.vanish()


@pytest.mark.parametrize(("seed", "seconds_to_arrive"), [(0, 1), (1, 20)])
def test_two_hundred_seekers_pair_off_safely_and_soon(seed, seconds_to_arrive):
    world = World(seed, relays=1, loss=0.1, repeats=0.05, delay=1)
    leaving = {}
    for second in range(120):
        for _ in range(200 // seconds_to_arrive * (second < seconds_to_arrive)):
            seeker = Seeker(world)
            if world.random.random() < 0.1:
                leaving[seeker] = second + world.random.randint(1, 10)
        for seeker in (one for one, time in leaving.items() if time == second):
            seeker.vanish()
        world.run(1)
    stayers = [seeker for seeker in world.phones if seeker not in leaving]
    assert max(len(seeker.matches) for seeker in world.phones) == 1
    # One may be left over, who is then still looking.
    unpaired = [seeker.search.pairing.partner for seeker in stayers if not seeker.matches]
    assert unpaired in ([], [""])
    waits = [seeker.paired_at - seeker.arrived_at for seeker in stayers if seeker.matches]
    assert sum(wait <= 30 for wait in waits) >= 0.95 * len(stayers)


def test_each_rule_set_has_its_own_seekers():
    world = World()
    seekers = [Seeker(world, rules) for rules in (CLASSIC, SETENTA, SETENTA)]
    world.run(10)
    assert [len(seeker.matches) for seeker in seekers] == [0, 1, 1]
    assert seekers[0].search.pairing.others == []


_names = count()


def offer(world, word="offer", age=0, to="", **changes):
    tags = (("t", topic_for(CLASSIC, to)), ("expiration", str(world.now - age + LIFETIME)))
    event = Event("", hashed(next(_names)), world.now - age, KIND, tags, word, "0" * 128)
    return event.with_id()._replace(**changes)


def test_stale_malformed_and_forged_offers_count_for_nothing():
    world = World(relays=1)
    seeker, (url,) = Seeker(world), world.relays
    world.run(3)
    bad = [offer(world, age=91), offer(world, age=-200), offer(world, "<b>hi</b>"), offer(world, "ask")]
    bad += [offer(world, **change) for change in ({"sig": "1" * 128}, {"pubkey": "me"}, {"content": []})]
    for event in bad:
        world.relays[url].broadcast(event)
    for junk in (None, [], {"tags": 3}):
        seeker.sockets.tell("event", url, junk)
    world.run(3)
    assert (seeker.search.pairing.others, seeker.sockets.checks) == ([], 1)
    world.relays[url].broadcast(good := offer(world, "busy"))
    world.run(2)
    assert seeker.search.pairing.others == [good.pubkey]
    world.run(LIFETIME)
    assert seeker.search.pairing.others == []


def said(world, word, age=0, to=""):
    """By one and the same stranger."""
    return offer(world, word, age, to, pubkey=hashed("stranger")).with_id()


def listening():
    world = World(relays=1)
    seeker, (relay,) = Seeker(world), world.relays.values()
    world.run(3)
    return world, seeker.search, relay


@pytest.mark.parametrize("seed", range(40))
def test_a_seekers_last_word_stands_in_any_order_of_arrival(seed):
    (world, search, relay), random = listening(), Random(seed)
    last = random.choice(["gone", "gone", "busy", "offer"])
    earlier = [(random.choice(["offer", "busy", "gone"]), random.randint(1, 20)) for _ in range(4)]
    events = [said(world, word, age) for word, age in [(last, 0), *earlier]]
    events += [said(world, "offer")] * (last != "offer")  # in the same second
    for event in random.sample(events, len(events)):
        relay.accept(event)
        world.run(random.randint(0, 2))
    world.run(1)
    pairing = search.pairing
    assert (len(pairing.others), pairing.is_anyone_ready) == (last != "gone", last == "offer")
    # The relay is read again twice meanwhile.
    for _ in range(70 * (last == "gone")):
        world.run(1)
        assert pairing.others == []


@pytest.mark.parametrize("was_known", [False, True])
@pytest.mark.parametrize(("first", "seconds"), [("ask", 0), ("gone", 0), ("gone", 2), ("gone", 60)])
def test_someone_who_asked_and_then_left_is_not_agreed_with(first, seconds, was_known):
    world, search, relay = listening()
    if was_known:
        relay.broadcast(said(world, "busy", 5))
        world.run(1)
    events = {"ask": said(world, "ask", 1, search.own_key), "gone": said(world, "gone")}
    relay.broadcast(events.pop(first))
    world.run(seconds)
    relay.broadcast(*events.values())
    world.run(2)
    assert (search.pairing.partner, search.pairing.others) == ("", [])


@pytest.mark.parametrize("word", ["offer", "busy", "ask"])
def test_what_comes_only_from_a_relays_store_shows_nobody_to_be_there(word):
    world, search, relay = listening()
    relay.ephemeral[said(world, word, to=search.own_key * (word == "ask"))] = world.now
    world.run(25)
    assert (search.pairing.partner, search.pairing.others) == ("", [])


def test_a_goodbye_that_was_missed_is_taken_from_the_store():
    world, search, relay = listening()
    relay.accept(said(world, "busy", 1))
    relay.ephemeral[said(world, "gone")] = world.now
    world.run(2)
    assert len(search.pairing.others) == 1
    world.run(23)
    assert search.pairing.others == []


@pytest.mark.parametrize(
    ("answers", "is_agreed"),
    [([("yes", 30)], False), ([("no", 30), ("yes", 0)], True), ([("gone", 0), ("yes", 0)], True)],
)
def test_only_an_answer_since_the_offer_counts_and_a_yes_outlives_its_goodbye(answers, is_agreed):
    world, search, relay = listening()
    relay.broadcast(said(world, "offer"))
    world.run(1)
    for word, age in answers:
        relay.broadcast(said(world, word, age, search.own_key * (word != "gone")))
        world.run(1)
    assert bool(search.pairing.partner) == is_agreed


def test_a_forged_goodbye_hides_nobody_for_long():
    world, search, relay = listening()
    relay.broadcast(said(world, "gone", -80)._replace(sig="1" * 128))
    for _ in range(2):
        relay.broadcast(said(world, "busy"))
        world.run(2)
    assert len(search.pairing.others) == 1


def test_a_flood_costs_a_few_checks_a_second_and_few_replies_and_a_person_still_gets_through():
    world = World(relays=1)
    seeker, (relay,) = Seeker(world), world.relays.values()
    world.run(3)
    for _ in range(60):
        for _ in range(300):
            relay.broadcast(offer(world, "busy"))
            relay.broadcast(offer(world, "no", to=seeker.search.own_key))
        world.run(1)
    search = seeker.search
    assert seeker.sockets.checks <= 61 * 2 * CHECKS_A_SECOND
    assert max(len(search.pairing.others), len(search._offers), len(search._answers)) <= 50
    assert (search.is_count_whole, len(relay.received) <= 8) == (False, True)
    other = Seeker(world)
    world.until(lambda: other.matches, 40)
