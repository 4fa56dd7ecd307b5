"""Nostr's events, and what is asked of the library that signs, encrypts and carries them."""

import json
import re
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, NamedTuple, Protocol, TypeAlias

from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_integer, as_list, as_object, required

Tags: TypeAlias = tuple[tuple[str, ...], ...]
# ["open" or "closed", URL], ["event", URL, EVENT], ["end", URL], ["denied", URL, REASON],
# ["ok", URL, ID, ACCEPTED, REASON], ["wake"], or ["tick"] once a second.
News: TypeAlias = list[object]
# Points of secp256k1, compressed, each with the number to multiply it by.
Job: TypeAlias = tuple[tuple[str, int], ...]
# Of secp256k1's group. It is prime, and every key lies below it.
GROUP_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141


class Event(NamedTuple):
    id: str
    pubkey: str
    created_at: int
    kind: int
    tags: Tags
    content: str
    sig: str

    def tag(self, name: str) -> str:
        for tag in self.tags:
            if len(tag) > 1 and tag[0] == name:
                return tag[1]
        return ""

    @property
    def address(self) -> tuple[str, str]:
        """A relay keeps one event for each."""
        return self.pubkey, self.tag("d")

    def replaces(self, other: "Event") -> bool:
        """As a relay decides it: the later one, or of two from one second, that with the lower id."""
        return (self.created_at, other.id) > (other.created_at, self.id)

    def with_id(self) -> "Event":
        signed = self.pubkey, self.created_at, self.kind, self.tags, self.content
        text = json.dumps([0, *signed], separators=(",", ":"), ensure_ascii=False)
        return self._replace(id=sha256(text.encode()).hexdigest())


class Nostr(Protocol):
    """Keys are hexadecimal. The network's calls return at once, and are answered with news."""

    def public_key(self, private_key: str) -> str: ...
    def sign(self, draft: Event, private_key: str) -> Event: ...
    def verify(self, event: Event) -> bool: ...
    def encrypt(self, text: str, room_key: str) -> str: ...
    def decrypt(self, content: str, room_key: str) -> str | None: ...
    def shared_secret(self, private_key: str, public_key: str) -> str:
        """NIP-44's conversation key, which only the holders of the two private keys can work out."""

    def multiply(self, job: Job, done: Callable[[tuple[str, ...]], None]) -> None:
        """It answers later, and then gives news. There are no products if any point is off the curve."""

    def qr_code(self, text: str) -> list[str]: ...
    def another(self) -> "Nostr":
        """One with sockets and a listener of its own."""

    def listen(self, hear: Callable[[list[News]], bool] | None) -> None: ...
    def nudge(self) -> None:
        """Asks for a tick at once, so that long work can be split between two tasks."""

    def connect(self, url: str) -> None: ...
    def disconnect(self, url: str) -> None: ...
    def request(self, url: str, query: str, conditions: Json) -> None: ...
    def publish(self, url: str, event: Event) -> None: ...


def as_text(value: object, pattern: str = "(?s).*") -> str:
    """Its error has no words: callers ignore it, or give their own."""
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise MalformedError
    return value


def as_hex(value: object, digits: int = 64) -> str:
    return as_text(value, f"[0-9a-f]{{{digits}}}")


Hex = Annotated[str, as_hex]
HexOrEmpty = Annotated[str, lambda value: as_text(value, "([0-9a-f]{64})?")]


def parse_event(data: object) -> Event:
    event = as_object(data, "event")
    tags = as_list(required(event, "tags"), "tags")
    return Event(
        as_hex(required(event, "id")),
        as_hex(required(event, "pubkey")),
        as_integer(required(event, "created_at"), "created_at", 0, 2**32 - 1),
        as_integer(required(event, "kind"), "kind", 0, 2**16 - 1),
        tuple(tuple(map(as_text, as_list(tag, "tag"))) for tag in tags),
        as_text(required(event, "content")),
        as_hex(required(event, "sig"), 128),
    )
