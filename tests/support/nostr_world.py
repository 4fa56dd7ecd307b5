"""Phones that play in rooms, on a network that is as bad as a test asks."""

import json
from contextlib import nullcontext
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from itertools import count
from random import Random
from unittest.mock import patch

from escoba.engine.cut import cut_cards, winner_of_cut
from escoba.engine.notation import format_move
from escoba.engine.seeds import round_deck
from escoba.features.friends.new_room import NewRoomScreen
from escoba.features.friends.open_room import OpenRoom
from escoba.game.game import plays_in
from escoba.online.nostr.events import parse_event
from escoba.online.room.envelopes import STORED_KIND
from escoba.online.sealed.card_points import CARD_POINTS
from escoba.online.sealed.locks import locks_of, round_secret
from tests.support.devices import FakeDevice, MemoryStorage
from tests.support.fake_nostr import FakeRelay, Sockets, times
from tests.support.tabs import Tab, shorthand

START = 1_800_000_000


def hashed(*parts):
    return sha256("/".join(map(str, parts)).encode()).hexdigest()


def first_deck(invitation, private_keys):
    """As the protocol's page gives it. A sealed one is by place."""
    if not invitation.is_sealed:
        return round_deck(hashed("escoba/seed", *(hashed("escoba/share/0", key) for key in private_keys)), 0)
    deck, points, after = range(40), CARD_POINTS, ""
    for key in private_keys:
        locks = locks_of(round_secret(key, invitation.id, 0, 0, after))
        deck = [deck[place] for place in locks.order]
        if key != private_keys[-1]:
            points = locked(points, locks)
            after = sha256("".join(points).encode()).hexdigest()[:32]
    return deck


@cache
def locked(points, locks):
    return tuple(times(points[place], locks.deck_key) for place in locks.order)


class OnlineDevice(FakeDevice):
    def __init__(self, world, storage, language):
        profile = {"format": 1, "name": "", "relays": list(world.relays)}
        super().__init__(storage or MemoryStorage({"escoba:friends": json.dumps(profile)}), language=language)
        self.world, self.sockets, self.clock_error = world, Sockets(world), 0

    def now(self):
        return datetime.fromtimestamp(self.world.now + self.clock_error, UTC)

    def seed(self):
        return self.world.drawn(next(self.world.draws))

    def load_nostr(self, done):
        self.requests.append("load_nostr")
        done(self.sockets)


class Phone(Tab):
    sockets = shorthand("device.sockets")
    room = shorthand("opened.room")

    def __init__(self, world, name, storage=None, route="friends", language="en"):
        self.world, self.name, self.is_asleep = world, name, False
        super().__init__(route=route, device=OnlineDevice(world, storage, language))
        world.phones.append(self)

    @property
    def opened(self):
        """The room on show, if there is one."""
        opened = getattr(self.screen, "opened", None)
        return opened if isinstance(opened, OpenRoom) else None

    @property
    def source(self):
        return (self.opened or self.screen).source

    @property
    def moves(self):
        return [format_move(move) for move in self.room.progress.moves]

    @property
    def trouble(self):
        return self.session.complaint.text if self.session.complaint else ""

    def make_room(self, carrier=None, **terms):
        self.navigate("friends/new").type("type", "name", self.name).choose(**terms)
        if carrier:
            self.choose(carrier=carrier)
        with patch.object(NewRoomScreen, "_is_sealed", False) if self.world.shares_deck else nullcontext():
            return self.press("make-room").opened.link

    def fill(self, seat, level):
        """In the lobby. With no level, it frees the seat."""
        return self.press("chair", seat).press("fill", level)

    def follow(self, link):
        return self.navigate(link.partition("#")[2])

    def join(self, link):
        self.follow(link).type("type", "name", self.name)
        if self.world.host_leads:
            self.world.let_host_lead(self.screen.invitation)
        return self.press("accept")

    def paste(self, text):
        if not self.offers("open-code"):
            self.reach("reply")
        self.type("type", "code", text).press("open-code")

    def resign(self):
        self.reach("resign").press("confirm-resign")

    def leave(self):
        self.reach("leave").press("confirm-leave")

    def reloaded(self):
        """With no goodbye, as when the system ends a tab."""
        self.world.phones.remove(self)
        for relay in self.world.relays.values():
            for sockets in (self.sockets, *self.sockets.others):
                relay.queries.pop(sockets, None)
        return Phone(self.world, self.name, self.storage, self.route)

    def take_turn(self):
        """Makes a play if it can."""
        self.wait()
        if self.state == "round-over":
            self.press_if_offered("next-round").wait()
        if self.state != "your-turn" or self.dialogs:
            return False
        self.play(format_move(self.world.random.choice(self.match.round.legal_moves())))
        self.wait()
        return True

    def forged(self, text, slot="0" * 16, **changes):
        """An event that this phone's key signs, though its game never would."""
        invitation, crypto = self.room.invitation, self.sockets
        tags = [["d", slot], ["t", self.opened.participant.envelopes.topic]]
        draft = {"id": "0" * 64, "pubkey": self.room.own_key, "created_at": self.world.now, "sig": "0" * 128}
        content = crypto.encrypt(
            text if isinstance(text, str) else json.dumps(text), invitation.derive("key")
        )
        event = parse_event(draft | {"kind": STORED_KIND, "tags": tags, "content": content} | changes)
        return crypto.sign(event, self.opened.saved.private_key)


class World:
    def __init__(
        self,
        seed=0,
        relays=2,
        loss=0.0,
        repeats=0.0,
        delay=0,
        urls=None,
        host_leads=True,
        shares_deck=False,
        now=START,
    ):
        self.shares_deck = shares_deck  # its live rooms do, as those that earlier releases saved
        self.host_leads = host_leads  # in a room's first match, so that a test knows whose turn it is
        self.seed, self.random, self.draws, self.now = seed, Random(seed), count(), now
        self.nonces = Random(f"nonces {seed}")
        self.loss, self.repeats, self.delay = loss, repeats, delay
        self.relays = {
            url: FakeRelay(self, url) for url in urls or [f"wss://relay{n}.test" for n in range(relays)]
        }
        self.phones = []

    def drawn(self, number):
        return hashed(self.seed, number)

    def let_host_lead(self, invitation):
        """Skips draws until the next, as the key of the last guest to join, wins the last seat the cut."""
        rooms = [one.opened for one in self.phones if one.opened and one.room.invitation.id == invitation.id]
        keys = {opened.room.own_key: opened.saved.private_key for opened in rooms}
        places = next((opened.room.places for opened in rooms if opened.room.is_host), [])
        if places.count(None) != 1:
            return
        for number in self.draws:
            people = [place and keys.get(place.key) for place in places if not (place and place.level)]
            deck = first_deck(invitation, [key or self.drawn(number) for key in people])
            if winner_of_cut(cut_cards(deck, len(places))) == len(places) - 1:
                self.draws = count(number)
                return

    def fates(self, kind):
        """The delay of each copy of a message that arrives. A socket's own comings and goings are sure."""
        if kind not in ("event", "ok"):
            return [0]
        copies = 0 if self.random.random() < self.loss else 1 + (self.random.random() < self.repeats)
        return [self.random.randint(0, self.delay) for _ in range(copies)]

    def run(self, seconds=5):
        for _ in range(seconds):
            self.now += 1
            for phone in self.phones:
                if not phone.is_asleep:
                    phone.sockets.deliver()
                    phone.wait()

    def until(self, condition, seconds=3000, *, playing=False):
        for _ in range(seconds):
            if condition():
                return
            for phone in self.phones:
                if playing and not phone.is_asleep and not condition():
                    phone.take_turn()
            self.run(1)
        raise AssertionError("The room has stalled")

    def table(self, *seats, rule_set=None, **terms):
        """Phones at a dealt match. Each seat is a name or a level."""
        host = Phone(self, seats[0])
        if rule_set:
            host.saves.change_options(host.saves.options._replace(rules=rule_set))
        link, phones = host.make_room(players=len(seats), **terms), [host]
        for number, kind in enumerate(seats):
            if kind.islower():
                host.fill(number, kind)
        for name in (kind for kind in seats[1:] if not kind.islower()):
            phones.append(Phone(self, name).join(link))
            self.until(lambda: self._is_seated(phones[-1], host))
        host.press("deal-room")
        self.until(lambda: all(phone.room.stage == "playing" for phone in phones))
        return phones

    def _is_seated(self, guest, host):
        if guest.room.seat is None and guest.opened.participant.claim and None in guest.room.places:
            guest.press("sit", str(guest.room.places.index(None)))
        return guest.room.own_key in host.room.people

    def play(self, plays):
        """Until that many have been made, and every phone shows them."""
        self.until(lambda: max(len(phone.moves) for phone in self.phones) >= plays, playing=True)
        self.until(lambda: len({plays_in(phone.match) for phone in self.phones if not phone.is_asleep}) == 1)

    def finish(self):
        """Plays the match out, and gives the one record that every phone then has in History."""
        self.until(lambda: all(phone.state == "match-over" for phone in self.phones), 20_000, playing=True)
        self.run(self.delay + 2)  # for whatever has crossed
        games = [phone.saves.matches.find(phone.opened.history_key) for phone in self.phones]
        # In a sealed round that was cut short, each has stand-ins for the cards that it never saw.
        (_,) = {(game.resigned, game.match.rounds[:-1], game.match.round.moves) for game in games}
        assert games[0].resigned is not None or len({game.match for game in games}) == 1
        return games[0].match

    def inject(self, event):
        """Every relay takes it, and passes it on even if it keeps another."""
        for relay in self.relays.values():
            relay.accept(event)
            relay.broadcast(event)
        self.run(3)
