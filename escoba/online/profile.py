"""The name that a player last sat down with, and the relays that their own rooms use."""

from typing import Annotated, NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.game.names import tidy_name
from escoba.online.nostr.addresses import parse_relay
from escoba.online.nostr.events import Hex
from escoba.online.room.invitation import MOST_RELAYS

DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://relay.ditto.pub",
    "wss://nostr.data.haus",
    "wss://relay.nostr.net",
    "wss://nos.lol",
)
_MOST_SEARCH_KEYS = 8


class Profile(NamedTuple):
    name: Annotated[str, tidy_name] = ""
    relays: tuple[Annotated[str, parse_relay], ...] | None = None  # None follows each release's defaults
    notifies: bool = False  # of a turn in a room
    search_keys: tuple[Hex, ...] = ()  # public, of the latest searches, so that two tabs don't pair
    changed_at: dict[str, int] = {}

    @property
    def in_use(self) -> tuple[str, ...]:
        return DEFAULT_RELAYS if self.relays is None else self.relays

    def with_relay(self, text: str) -> "Profile":
        relays = tuple(dict.fromkeys([*self.in_use, parse_relay(text)]))
        if len(relays) > MOST_RELAYS:
            raise MalformedError(
                lazy("A room has at most {count} relays. Remove one first.", count=MOST_RELAYS)
            )
        return self._replace(relays=relays)

    def with_search_key(self, key: str) -> "Profile":
        return self._replace(search_keys=(*self.search_keys, key)[-_MOST_SEARCH_KEYS:])

    def without_relay(self, url: str) -> "Profile":
        return self._replace(relays=tuple(relay for relay in self.in_use if relay != url))
