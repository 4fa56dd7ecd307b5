"""All that a session needs from outside."""

from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from escoba.app.store import Storage
from escoba.engine.seeds import fresh_seed


class Device(NamedTuple):
    storage: Storage
    now: Callable[[], datetime]
    today: Callable[[], date]  # by the player's own clock
    address: str  # of the site, for a link
    download: Callable[[str, str], None]  # a file's name and text
    read_course: Callable[[], bytes]
    # These two answer later: with the pool's text, and with "shared", "copied" or "failed"; or else with "".
    fetch_pool: Callable[[Callable[[str], None]], None]
    share: Callable[[str, Callable[[str], None]], None]
    seed: Callable[[], str] = fresh_seed
