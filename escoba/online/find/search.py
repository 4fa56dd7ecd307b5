"""A search for an opponent: what it sends through the relays, and what it lets in from them."""

from collections.abc import Callable, Collection, Sequence
from hashlib import sha256
from typing import Any

from escoba.engine.rules import Rules
from escoba.online.find.intake import Intake
from escoba.online.find.pairing import (
    ASK,
    BUSY,
    GONE,
    LATER,
    LIFETIME,
    MOST_AGE,
    NO,
    OFFER,
    YES,
    Order,
    Pairing,
    Word,
    order_of,
)
from escoba.online.nostr.events import Event, News, Nostr
from escoba.online.nostr.refusals import blames_the_clock
from escoba.online.nostr.relay import Relay, Subscription
from escoba.online.nostr.transport import RelayTransport
from escoba.online.room.invitation import SECRET_SIZE, Invitation

KIND = 24016  # ephemeral
# In seconds, for those who are looking to answer a newcomer.
_LISTENING = 5
_MOST_SEEN = 500


def topic_for(rules: Rules, key: str = "") -> str:
    """Everybody's, or with a key that seeker's own.

    Everybody's grows with the square of the crowd: 10,000 seekers would each get 670 offers a second. To
    split it, a seeker could append the first bits of its key, enough to leave about 40 in each part: here 8
    bits, and 26,000 deliveries a second in place of 6.7 million. It would add a bit on hearing over 50
    seekers, and drop one after 10 lonely seconds, so that the last few would still meet in today's topic.
    """
    return sha256(f"escoba/find/1/{rules.base}/{key}".encode()).hexdigest()[:32]


def _forget_oldest(notes: dict[str, Any]) -> None:
    if len(notes) > _MOST_SEEN:
        del notes[next(iter(notes))]


class Search:
    def __init__(
        self, nostr: Nostr, relays: Sequence[str], rules: Rules, private_key: str, now: Callable[[], int]
    ) -> None:
        self._nostr, self.rules, self.private_key, self._now = nostr, rules, private_key, now
        self.own_key = nostr.public_key(private_key)
        self._topic, self._inbox = topic_for(rules), topic_for(rules, self.own_key)
        subscription = Subscription((self._topic, self._inbox), None, KIND)
        self.transport = RelayTransport(nostr, relays, subscription, self.own_key, now())
        self.pairing = Pairing(self.own_key)
        # Apart, so that a flood of offers cannot crowd out an answer.
        self._offers, self._answers = Intake(self._topic + self.own_key), Intake(self._inbox)
        self._seen: dict[str, None] = {}  # the ids of checked events, the latest last
        # By author. They are checked only if an earlier word of that author's turns up.
        self._goodbyes: dict[str, tuple[Order, News]] = {}
        self._misdated: dict[str, int] = {}  # by author, when their offer came
        self.other_tabs: Collection[str] = ()  # the keys of this browser's searches
        self._unheard_at = now()  # when this device was last unable to announce itself

    @property
    def is_count_whole(self) -> bool:
        """False in a crowd, where there are more offers than it can check."""
        return not len(self._offers) and not self.pairing.is_crowded

    @property
    def has_listened(self) -> bool:
        """For long enough to say that nobody is there."""
        return abs(self._now() - self._unheard_at) >= _LISTENING

    @property
    def is_refused(self) -> bool:
        """Whether every relay in reach turns its offers away."""
        ready = [relay for relay in self.transport.relays.values() if relay.is_ready]
        return bool(ready) and not any(relay.takes_signals(self._now()) for relay in ready)

    @property
    def is_clock_wrong(self) -> bool:
        reasons = (relay.signal_refusal for relay in self.transport.relays.values())
        return self.is_refused and any(map(blames_the_clock, reasons))

    @property
    def do_clocks_differ(self) -> bool:
        """Whether somebody is looking whose clock is too far from this one. Either may be the wrong one."""
        return any(0 <= self._now() - heard_at < LIFETIME for heard_at in self._misdated.values())

    def invitation(self) -> Invitation:
        """To the room with the partner. Each works it out, and names only relays of their own."""
        shared = self._nostr.shared_secret(self.private_key, self.pairing.partner)
        secret = sha256(f"escoba/find/1/room/{shared}".encode()).digest()[:SECRET_SIZE]
        host = bytes.fromhex(min(self.own_key, self.pairing.partner))[:SECRET_SIZE]
        return Invitation(secret, host, 2, self.rules, "", tuple(self.transport.relays), is_sealed=True)

    def hear(self, batch: list[News], *, is_hidden: bool) -> None:
        now = self._now()
        has_slept = self.transport.has_slept(now, is_hidden=is_hidden)
        for news in batch:
            if news[0] == "event":
                self._admit(news, now, has_slept=has_slept)
            else:
                self.transport.hear([news], self, now, is_hidden=is_hidden)
        # Goodbyes first, so that nobody agrees with someone who has left.
        chosen = [*self._offers.take(now, self._matters), *self._answers.take(now, self.pairing.knows)]
        self.transport.hear(chosen, self, now, is_hidden=is_hidden)
        self.keep_up()

    def keep_up(self) -> None:
        now = self._now()
        self.transport.keep_up([], [], now)
        if not self.transport.is_online or self.is_refused or self.pairing.standing == GONE:
            self._unheard_at = now
        if self.transport.is_online:
            for word in self.pairing.due(now):
                self.transport.signal(self._signed(word, now), now, is_presence=False)

    def close(self) -> None:
        self.pairing.standing = GONE
        if self.transport.is_online:
            self.keep_up()
        self.transport.close()

    def is_genuine(self, event: Event) -> bool:
        is_fresh = abs(self._now() - event.created_at) <= MOST_AGE
        return is_fresh and event.id not in self._seen and self._nostr.verify(event)

    def receive(self, event: Event, *, is_live: bool) -> bool:
        self._seen[event.id] = None
        _forget_oldest(self._seen)
        self.pairing.hear(event.pubkey, event.content, event.created_at, self._now())
        return is_live

    def relay_is_ready(self, _relay: Relay) -> None:
        self.pairing.announce_again()

    def _matters(self, author: str) -> bool:
        return self.pairing.knows(author) or author in self._answers

    def _admit(self, news: News, now: int, *, has_slept: bool) -> None:
        """With only the cheapest of checks, since anybody can send any number."""
        relay = self.transport.relays.get(str(news[1]))
        match news[2]:
            case {
                "id": str(name),
                "pubkey": str(author),
                "created_at": int(date),
                "kind": kind,
                "tags": [["t", topic], ["expiration", _]],
                "content": word,
            }:
                is_for_all = topic == self._topic and word in (OFFER, BUSY, GONE)
                is_for_one = topic == self._inbox and word in (ASK, YES, NO, LATER)
                is_own = author == self.own_key or author in self.other_tabs
                if (
                    not relay
                    or kind != KIND
                    or not (is_for_all or is_for_one)
                    or is_own
                    or name in self._seen
                ):
                    return
                # Some relays keep ephemeral events for minutes. Only a goodbye or a yes is still true then.
                is_live = relay.is_ready and not relay.is_reading and not has_slept
                if not is_live and word not in (GONE, YES):
                    return
                if abs(now - date) <= MOST_AGE:
                    self._queue(author, word, order_of(word, date), news)
                elif is_for_all and is_live:
                    self._note_misdated(author, word, now)

    def _queue(self, author: str, word: str, order: Order, news: News) -> None:
        if word == GONE and not self._matters(author):
            self._offers.drop(author, order)
            if author not in self._goodbyes or self._goodbyes[author][0] < order:
                self._goodbyes[author] = order, news
                _forget_oldest(self._goodbyes)
            return
        (self._offers if word in (OFFER, BUSY, GONE) else self._answers).add(author, order, news)
        if goodbye := self._goodbyes.pop(author, None):
            self._offers.add(author, *goodbye)

    def _note_misdated(self, author: str, word: str, now: int) -> None:
        """No signature is checked, since anybody can sign any date."""
        if word == GONE:
            self._misdated.pop(author, None)
            return
        if not self.do_clocks_differ:
            self.pairing.announce_again()  # so that they find out too
        self._misdated[author] = now
        _forget_oldest(self._misdated)

    def _signed(self, word: Word, now: int) -> Event:
        tags = (("t", topic_for(self.rules, word.to)), ("expiration", str(now + LIFETIME)))
        return self._nostr.sign(Event("", self.own_key, now, KIND, tags, word.word, ""), self.private_key)
