"""The name that a player last sat down with, and the relays that their own rooms use."""

from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.engine.fields import as_list, as_object, check_format, required
from escoba.game.names import tidy_name
from escoba.game.record import parse_name
from escoba.online.nostr.addresses import parse_relay
from escoba.online.room.invitation import MOST_RELAYS
from escoba.storage.store import Store

DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://relay.ditto.pub",
    "wss://nostr.data.haus",
    "wss://relay.nostr.net",
    "wss://nos.lol",
)
_KEY = "friends"
_FORMAT = 1


class Profile(NamedTuple):
    name: str = ""
    own_relays: tuple[str, ...] | None = None  # None follows each release's defaults

    @property
    def relays(self) -> tuple[str, ...]:
        return DEFAULT_RELAYS if self.own_relays is None else self.own_relays

    @property
    def room_relays(self) -> tuple[str, ...]:
        """The player's own come first, since earlier releases read only an invitation's first six."""
        return tuple(sorted(self.relays, key=DEFAULT_RELAYS.__contains__))

    def with_relay(self, text: str) -> "Profile":
        relays = tuple(dict.fromkeys([*self.relays, parse_relay(text)]))
        if len(relays) > MOST_RELAYS:
            raise MalformedError(
                lazy("A room has at most {count} relays. Remove one first.", count=MOST_RELAYS)
            )
        return self._replace(own_relays=relays)

    def without_relay(self, url: str) -> "Profile":
        return self._replace(own_relays=tuple(relay for relay in self.relays if relay != url))


def _parse_profile(data: object) -> Profile:
    saved = as_object(data, "friends")
    check_format(saved, _FORMAT)
    listed = required(saved, "relays")
    relays = None if listed is None else tuple(map(parse_relay, as_list(listed, "relays")[:MOST_RELAYS]))
    return Profile(tidy_name(parse_name(required(saved, "name"))), relays)


def load_profile(store: Store) -> Profile:
    return store.load(_KEY, _parse_profile) or Profile()


def save_profile(store: Store, profile: Profile) -> None:
    store.save(_KEY, {"format": _FORMAT, "name": profile.name, "relays": profile.own_relays})
