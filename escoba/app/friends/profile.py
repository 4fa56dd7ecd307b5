"""The name that a player last sat down with, and the relays that their own rooms use."""

import re
from typing import NamedTuple

from escoba._language import lazy
from escoba.app.cast import tidy_name
from escoba.app.game_record import parse_name
from escoba.app.store import Store
from escoba.engine.errors import MalformedError, quote
from escoba.engine.fields import as_list, as_object, check_format, required

DEFAULT_RELAYS = ("wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom")
MOST_RELAYS = 6
_KEY = "friends"
_FORMAT = 1
_LONGEST_ADDRESS = 100
_ADDRESS = re.compile(
    r"(?:(wss?|https?)://)?(localhost|[a-z0-9-]+(?:\.[a-z0-9-]+)+)(?::([0-9]{1,5}))?(/[\w./~-]*)?",
    re.IGNORECASE | re.ASCII,
)
# A secure page may open an unencrypted socket only to its own machine.
_LOOPBACK = ("127.0.0.1", "localhost")


def parse_relay(value: object) -> str:
    """An address as people type it, in its one usual form."""
    text = value.strip() if isinstance(value, str) else ""
    found = _ADDRESS.fullmatch(text) if len(text) <= _LONGEST_ADDRESS else None
    if found is None or int(found[3] or 0) >= 2**16:
        raise MalformedError(
            lazy(
                "{value} is not a relay's address. One looks like wss://relay.example.org.", value=quote(text)
            )
        )
    host, is_plain = found[2].lower(), (found[1] or "").lower() in ("ws", "http")
    if is_plain and host not in _LOOPBACK:
        raise MalformedError(
            lazy("The browser allows only secure relays, whose addresses begin with wss://.")
        )
    port = f":{found[3]}" if found[3] else ""
    return f"{'ws' if is_plain else 'wss'}://{host}{port}{(found[4] or '').rstrip('/')}"


def relay_name(url: str) -> str:
    return url.removeprefix("wss://")


class Profile(NamedTuple):
    name: str = ""
    own_relays: tuple[str, ...] | None = None  # None follows each release's defaults

    @property
    def relays(self) -> tuple[str, ...]:
        return DEFAULT_RELAYS if self.own_relays is None else self.own_relays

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
