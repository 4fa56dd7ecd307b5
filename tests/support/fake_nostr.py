"""Nostr with no browser or socket: its cryptography, a relay, and a device's connections.

Signatures and encryption are real, and come from another implementation than the page's.
"""

import hmac
import json
import os
from base64 import b64encode
from functools import cache, lru_cache

import nostr_sdk as sdk
from coincurve import PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher
from cryptography.hazmat.primitives.ciphers.algorithms import ChaCha20
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

from escoba.online.room.envelopes import STORED_KIND

_keys = cache(sdk.Keys.parse)
# Every phone at a table checks and opens the same events, and does much of the same arithmetic.
_remembered = lru_cache(maxsize=20_000)


@_remembered
def _is_signed(text):
    try:
        return sdk.Event.from_json(text).verify()
    except sdk.NostrSdkError:
        return False


@_remembered
def _decrypted(content, room_key):
    try:
        return _keys(room_key).nip44_decrypt(_keys(room_key).public_key(), content)
    except sdk.NostrSdkError:
        return None


@_remembered
def times(point, number):
    return PublicKey(bytes.fromhex(point)).multiply(number.to_bytes(32, "big")).format().hex()


@cache
def _public_key(private_key):
    return _keys(private_key).public_key().to_hex()


def _encrypted(plain, secret, nonce):
    """NIP-44, spelled out since nostr-sdk takes no nonce. It is nostr-sdk that opens the result."""
    keys = HKDFExpand(SHA256(), 76, nonce).derive(secret)
    step = max(32, (1 << (len(plain) - 1).bit_length()) // 8)
    padded = len(plain).to_bytes(2) + plain + bytes(-len(plain) % step)
    hidden = Cipher(ChaCha20(keys[:32], bytes(4) + keys[32:44]), None).encryptor().update(padded)
    return b64encode(b"\2" + nonce + hidden + hmac.digest(keys[44:], nonce + hidden, "sha256")).decode()


class Cryptography:
    def nonce(self):
        return os.urandom(32)

    def public_key(self, private_key):
        return _public_key(private_key)

    def sign(self, draft, private_key):
        event = draft.with_id()
        return event._replace(sig=_keys(private_key).sign_schnorr(bytes.fromhex(event.id)))

    def verify(self, event):
        return _is_signed(json.dumps(event._asdict()))

    def encrypt(self, text, room_key):
        secret = self.shared_secret(room_key, _public_key(room_key))
        return _encrypted(text.encode(), bytes.fromhex(secret), self.nonce())

    def decrypt(self, content, room_key):
        return _decrypted(content, room_key)

    def shared_secret(self, private_key, public_key):
        point = times(f"02{public_key}", int(private_key, 16))
        return hmac.new(b"nip44-v2", bytes.fromhex(point[2:]), "sha256").hexdigest()

    def qr_code(self, text):
        return ["10", "01"]


def _matches(conditions, event):
    return (
        event.kind in conditions["kinds"]
        and event.tag("t") in conditions["#t"]
        and event.pubkey in conditions.get("authors", [event.pubkey])
        and event.created_at <= conditions.get("until", event.created_at)
    )


def _as_json(event):
    return event._asdict() | {"tags": [list(tag) for tag in event.tags]}


class FakeRelay:
    """It follows NIP-01, but checks no signature. Like strfry, it keeps ephemeral events for five minutes."""

    def __init__(self, world, url):
        self.world, self.url = world, url
        self.events, self.received = {}, []
        self.ephemeral = {}  # when each came, by event
        self.queries = {}  # by connected socket
        self.is_up, self.limit = True, 500
        self.refusal = lambda event: ""
        self.denial = ""
        self.refusals = []  # when each was given

    def stop(self):
        self.is_up = False
        for socket in list(self.queries):
            socket.tell("closed", self.url)
        self.queries.clear()

    def accept(self, event):
        self.received.append(event)
        if reason := self.refusal(event):
            self.refusals.append(self.world.now)
            return False, reason
        if event.kind == STORED_KIND:
            held = self.events.get(event.address)
            # Spelled out, so that the game's own reading of the rule is tested.
            if held and (-held.created_at, held.id) <= (-event.created_at, event.id):
                return (
                    held.id == event.id,
                    "duplicate: have it" if held.id == event.id else "replaced: have newer",
                )
            self.events[event.address] = event
        else:
            self.ephemeral.setdefault(event, self.world.now)
        self.broadcast(event)
        return True, ""

    def broadcast(self, event):
        for socket, queries in self.queries.items():
            if any(_matches(conditions, event) for conditions in queries.values()):
                socket.tell("event", self.url, _as_json(event))

    def answer(self, socket, name, conditions):
        if self.denial:
            return socket.tell("denied", self.url, self.denial)
        self.queries[socket][name] = conditions
        self.ephemeral = {
            event: time for event, time in self.ephemeral.items() if self.world.now - time < 300
        }
        found = sorted(
            (event for event in (*self.events.values(), *self.ephemeral) if _matches(conditions, event)),
            key=lambda event: (-event.created_at, event.id),
        )
        waiting = len(socket.inbox)
        for event in found[: min(self.limit, conditions["limit"])]:
            socket.tell("event", self.url, _as_json(event))
        # A socket is ordered, so the end waits for the slowest of them.
        return socket.tell(
            "end", self.url, not_before=max((due for due, _ in socket.inbox[waiting:]), default=0)
        )


class RateLimit:
    """A relay's `refusal`, with every phone on one address. Ten offences in two minutes bring a ban."""

    def __init__(self, world, per_minute=8, ban_seconds=300, prefix="rate-limited"):
        self.world, self.per_minute, self.ban_seconds, self.prefix = world, per_minute, ban_seconds, prefix
        self.taken, self.offences, self.banned_until = [], [], 0

    def __call__(self, _event):
        now = self.world.now
        if now < self.banned_until:
            return "banned: too many rate-limit violations, try again later"
        if sum(now - time < 60 for time in self.taken) < self.per_minute:
            self.taken.append(now)
            return ""
        self.offences.append(now)
        if sum(now - time < 120 for time in self.offences) >= 10:
            self.banned_until, self.offences = now + self.ban_seconds, []
        return f"{self.prefix}: you are noting too much"


class KhatruLimit:
    """A relay's `refusal`, with khatru's defaults and every phone on one address."""

    def __init__(self, world):
        self.world, self.tokens, self.refilled_at = world, 10, world.now

    def __call__(self, _event):
        refills = (self.world.now - self.refilled_at) // 180
        self.tokens, self.refilled_at = min(self.tokens + 2 * refills, 10), self.refilled_at + 180 * refills
        if not self.tokens:
            return "rate-limited: slow down, please"
        self.tokens -= 1
        return ""


def checking_dates(world):
    """A relay's `refusal`, with strfry's usual bounds."""

    def refusal(event):
        if event.created_at > world.now + 900:
            return "invalid: created_at too late"
        is_stale = event.kind != STORED_KIND and event.created_at <= world.now - 60
        return "invalid: ephemeral event expired" * is_stale

    return refusal


class Sockets(Cryptography):
    def __init__(self, world, first=None):
        self.world, self.hear, self._first = world, None, first or self
        self.inbox, self.others, self.jobs = [], [], []
        self.contacted = first.contacted if first else []
        self._is_online, self.is_nudged = True, False

    @property
    def is_online(self):
        return self._first._is_online

    @is_online.setter
    def is_online(self, is_online):
        self._is_online = is_online

    def nonce(self):
        """Seeded, since an event's id settles ties, and a seed must fix the whole run."""
        return self.world.nonces.randbytes(32)

    def another(self):
        self._first.others.append(Sockets(self.world, self._first))
        return self._first.others[-1]

    def tell(self, *news, not_before=0):
        if self.is_online:
            delays = self.world.fates(news[0])
            self.inbox += [(max(self.world.now + delay, not_before), list(news)) for delay in delays]

    def multiply(self, job, done):
        self.jobs.append((job, done))

    def nudge(self):
        self.is_nudged = True

    def _do_arithmetic(self):
        jobs, self.jobs = self.jobs, []
        for job, done in jobs:
            try:
                products = tuple(times(point, number) for point, number in job)
            except ValueError:
                products = ()
            done(products)

    def listen(self, hear):
        self.hear, self.inbox = hear, []

    def connect(self, url):
        self.contacted.append(url)
        relay = self.world.relays.setdefault(url, FakeRelay(self.world, url))
        if relay.is_up and self.is_online:
            relay.queries[self] = {}
        self.inbox.append((self.world.now, ["open" if self in relay.queries else "closed", url]))

    def disconnect(self, url):
        self.world.relays[url].queries.pop(self, None)
        self.inbox = [(time, news) for time, news in self.inbox if news[1] != url]

    def request(self, url, query, conditions):
        if self._reaches(url):
            self.world.relays[url].answer(self, query, conditions)

    def publish(self, url, event):
        for _ in self.world.fates("event") if self._reaches(url) else []:
            self.tell("ok", url, event.id, *self.world.relays[url].accept(event))

    def _reaches(self, url):
        return self.is_online and self in self.world.relays[url].queries

    def deliver(self):
        due = [item for item in self.inbox if item[0] <= self.world.now]
        self.inbox = [item for item in self.inbox if item[0] > self.world.now]
        if self.hear:
            self.hear([*(news for _, news in sorted(due, key=lambda item: item[0])), ["tick"]])
        # It takes no simulated time, but its answers come after the call, as in a browser.
        while self.jobs or self.is_nudged:
            self.is_nudged = False
            self._do_arithmetic()
            if self.hear:
                self.hear([["tick"]])
        for other in list(self.others):
            other.deliver()
