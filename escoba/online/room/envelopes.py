"""Messages as signed, encrypted events; and those packed small, to travel in a link."""

import json
from base64 import b64decode, b64encode
from functools import lru_cache
from struct import Struct

from escoba.engine.errors import EscobaError, NewerFormatError
from escoba.online.nostr.events import Event, Nostr
from escoba.online.room.invitation import Invitation
from escoba.online.room.messages import Exhibit, Signal, Stored, format_message, parse_message

# No NIP assigns these kinds.
STORED_KIND = 34015  # addressable
SIGNAL_KIND = 24015  # ephemeral
DAY = 24 * 60 * 60
LIFETIME = 30 * DAY
# Characters of JSON. The largest that the game writes is a sealed round's last sheet, and an exhibit must
# have room for any event that was read.
_LARGEST_EVENT, _LARGEST_EXHIBIT = 5000, 9000
_PACKED_HEAD = Struct(">32s64s8sI")  # key, signature, slot, time


def has_expired(event: Event, now: int) -> bool:
    expiry = event.tag("expiration")
    return expiry.isdecimal() and len(expiry) <= 10 and int(expiry) <= now


def pack(event: Event) -> bytes:
    parts = map(bytes.fromhex, (event.pubkey, event.sig, event.tag("d")))
    return _PACKED_HEAD.pack(*parts, event.created_at) + b64decode(event.content)


class Envelopes:
    def __init__(self, nostr: Nostr, invitation: Invitation, private_key: str) -> None:
        self._nostr, self._derive, self._private_key = nostr, lru_cache(100)(invitation.derive), private_key
        self._room_key = invitation.derive("key")
        self.topic = invitation.derive("topic")[:32]
        self.own_key = nostr.public_key(private_key)
        self.newer_authors: set[str] = set()
        # Each relay sends every event, and again whenever it is asked. The whole event is the cache's key,
        # since a forgery may bear a true event's id.
        self.is_genuine = lru_cache(1000)(self._is_genuine)
        self.read = lru_cache(1000)(self._read)

    def own_address(self, message: Stored) -> tuple[str, str]:
        return self.own_key, self._derive(message.slot)[:16]

    def seal(self, message: Stored | Signal, created_at: int) -> Event:
        content = self._nostr.encrypt(format_message(message), self._room_key)
        if isinstance(message, Signal):
            draft = Event("", self.own_key, created_at, SIGNAL_KIND, (("t", self.topic),), content, "")
        else:
            draft = self._stored(*self.own_address(message), created_at, content)
        return self._nostr.sign(draft, self._private_key)

    def unpack(self, parcel: bytes) -> Event | None:
        if len(parcel) <= _PACKED_HEAD.size:
            return None
        key, signature, slot, created_at = _PACKED_HEAD.unpack_from(parcel)
        draft = self._stored(
            key.hex(), slot.hex(), created_at, b64encode(parcel[_PACKED_HEAD.size :]).decode()
        )
        return draft._replace(sig=signature.hex()).with_id()

    def is_standard(self, event: Event) -> bool:
        """Whether it has just the tags that `seal` gives, and so survives packing."""
        standard = self._stored(*event.address, event.created_at, event.content)
        return (event.kind, event.tags) == (standard.kind, standard.tags)

    def _stored(self, key: str, slot: str, created_at: int, content: str) -> Event:
        tags = (("d", slot), ("t", self.topic), ("expiration", str(created_at + LIFETIME)))
        return Event("", key, created_at, STORED_KIND, tags, content, "")

    def _is_genuine(self, event: Event) -> bool:
        is_ours = event.tag("t") == self.topic and event.kind in (STORED_KIND, SIGNAL_KIND)
        return is_ours and self._nostr.verify(event)

    def _read(self, event: Event) -> Stored | Signal | None:
        """For an event whose signature has been checked."""
        size = len(json.dumps(event))
        text = size <= _LARGEST_EXHIBIT and self._nostr.decrypt(event.content, self._room_key)
        try:
            message = parse_message(text or "", event.pubkey)
        except NewerFormatError:
            self.newer_authors.add(event.pubkey)
            return None
        except EscobaError:
            return None
        if size > _LARGEST_EVENT and not isinstance(message, Exhibit):
            return None
        return message if isinstance(message, Signal) == (event.kind == SIGNAL_KIND) else None
