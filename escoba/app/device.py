"""All that a session needs from outside."""

from collections.abc import Callable, Hashable, Mapping
from datetime import date, datetime
from typing import TYPE_CHECKING, Protocol

from escoba.app.installation import Installation
from escoba.engine.fields import Json
from escoba.storage.store import Storage

if TYPE_CHECKING:
    from escoba.online.nostr.events import Nostr


class Device(Hashable, Protocol):
    """A method that takes `done` answers later, and the page is drawn again after it."""

    storage: Storage
    address: str  # of the site, for a link
    language: str  # the browser's own, of those that the game speaks
    region: str  # of the browser's first language, such as "AR"; or no text
    installation: Installation
    is_hidden: bool
    is_large: bool  # its screen is a tablet's or a desktop's
    has_artwork_failed: bool
    is_update_ready: bool

    @property
    def notification_permission(self) -> str:
        """One of "granted", "denied" and "default"; or no text if the browser has no notifications."""

    def now(self) -> datetime: ...

    def today(self) -> date:
        """By the player's own clock."""

    def local_day(self, moment: str) -> date:
        """The day of a saved match's date, in the player's time zone."""

    def local_date(self, moment: str) -> str:
        """A saved match's date, as the device writes dates."""

    def seed(self) -> str: ...
    def read_course(self) -> bytes: ...
    def read_catalogue(self, code: str) -> Mapping[str, str]: ...

    def fetch_pool(self, name: str, done: Callable[[str], None]) -> None:
        """Of studies, "pool", or of "puzzles". With no text if it could not be fetched."""

    def load_nostr(self, done: Callable[["Nostr | None"], None]) -> None: ...
    def download(self, name: str, text: str) -> None: ...

    def pick_file(self, done: Callable[[str, bytes | None], None]) -> None:
        """With its name, and its content unless that could not be read."""

    def share(self, text: str, done: Callable[[str], None]) -> None:
        """With "shared", "copied" or "failed"; or with no text if the player thought better of it."""

    def share_picture(self, name: str, contents: Json, done: Callable[[str], None]) -> None:
        """Draws a result and shares or downloads it. With "failed" if it could not be drawn."""

    def print_page(self) -> None: ...
    def copy(self, text: str, done: Callable[[str], None]) -> None: ...
    def paste(self, done: Callable[[str], None]) -> None: ...

    def keep_storage(self) -> None:
        """Asks the browser not to clear the saves."""

    def show_turns(self, count: int, title: str) -> None:
        """In the tab's title and the app's badge. With none, the usual title returns."""

    def ask_to_notify(self, done: Callable[[], None]) -> None:
        """To be called during a tap, as browsers require."""

    def notify(self, route: str, title: str, text: str) -> None:
        """If permitted. It leads to the route, and replaces any other that does."""

    def withdraw_notification(self, route: str) -> None: ...
    def install(self) -> None: ...
    def update(self) -> None: ...
    def load_artwork(self) -> None: ...
