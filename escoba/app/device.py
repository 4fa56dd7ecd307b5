"""All that a session needs from outside."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import TYPE_CHECKING, NamedTuple

from escoba.engine.seeds import fresh_seed
from escoba.storage.store import Storage

if TYPE_CHECKING:
    from escoba.online.nostr.events import Nostr


class Device(NamedTuple):
    storage: Storage
    now: Callable[[], datetime]
    today: Callable[[], date]  # by the player's own clock
    local_date: Callable[[str], str]  # a saved match's date, as the device writes dates
    address: str  # of the site, for a link
    download: Callable[[str, str], None]  # a file's name and text
    read_course: Callable[[], bytes]
    # These answer later: with the pool's text, or with "shared", "copied" or "failed"; or else with "".
    fetch_pool: Callable[[Callable[[str], None]], None]
    share: Callable[[str, Callable[[str], None]], None]
    copy: Callable[[str, Callable[[str], None]], None]
    language: str  # the browser's own, of those that the game speaks
    read_catalogue: Callable[[str], Mapping[str, str]]  # a language's translations
    # Answers later, with None if the library could not be fetched.
    load_nostr: Callable[[Callable[["Nostr | None"], None]], None]
    seed: Callable[[], str] = fresh_seed
