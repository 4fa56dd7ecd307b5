"""Relays' addresses, as people type and read them."""

import re

from escoba._language import lazy
from escoba.engine.errors import MalformedError, quote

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
            lazy("{value} is not a valid address. It should look like wss://example.org.", value=quote(text))
        )
    host, is_plain = found[2].lower(), (found[1] or "").lower() in ("ws", "http")
    if is_plain and host not in _LOOPBACK:
        raise MalformedError(lazy("The browser allows only secure addresses, which begin with wss://."))
    port = f":{found[3]}" if found[3] else ""
    return f"{'ws' if is_plain else 'wss'}://{host}{port}{(found[4] or '').rstrip('/')}"


def relay_name(url: str) -> str:
    return url.removeprefix("wss://")
