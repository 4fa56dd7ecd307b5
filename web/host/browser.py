"""The browser's storage, clock and files, in the shape that a session asks for."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any
from zipimport import zipimporter

from pyodide.ffi import JsException, create_once_callable, create_proxy
from pyscript import document, window

from escoba.app.installation import Installation
from escoba.engine.fields import Json
from escoba.engine.seeds import fresh_seed
from escoba.storage.store import BACKUP_SIZE_LIMIT, Storage, StorageError, StorageFullError

if TYPE_CHECKING:
    from escoba.online.nostr.events import Nostr

# The loading shell's bindings; see web/shell/main.js.
shell = window.escobaShell
# Somewhat less than ui/table/surroundings.css asks for.
LARGE_SCREEN = window.matchMedia("(min-width: 600px) and (min-height: 560px)")


def _as_storage_error(error: Any) -> StorageError:
    return (StorageFullError if "quota" in str(error.name).lower() else StorageError)(str(error))


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise _as_storage_error(error) from None


class LocalStorage:
    _read = shell.read

    def get(self, key: str) -> str | None:
        # Each tap reads several keys, and a context manager would double the cost.
        try:
            text = self._read(key)
        except JsException as error:
            raise _as_storage_error(error) from None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _storage_errors():
            shell.save(key, text)

    def remove(self, key: str) -> None:
        with _storage_errors():
            shell.remove(key)

    def names(self) -> list[str]:
        with _storage_errors():
            return list(window.Object.keys(shell.storage()))


def _tell_page() -> None:
    window.dispatchEvent(window.Event.new("escoba:shell"))


class Browser:
    """The `Device`."""

    def __init__(self) -> None:
        self.storage: Storage = LocalStorage()
        self.address: str = window.location.origin + window.location.pathname
        self.language: str = shell.browserLanguage
        self.region: str = shell.browserRegion
        self._picker = document.getElementById("file-picker")
        self._take_file: Callable[[str, bytes | None], None] | None = None
        self._turns_shown: tuple[int, str] | None = None
        on_read = create_proxy(self._file_read)
        self._picker.addEventListener(
            "change",
            create_proxy(lambda _event: shell.readFile(self._picker, BACKUP_SIZE_LIMIT + 1, on_read)),
        )
        self.look_again()

    def look_again(self) -> None:
        """After news from the shell, or a change of visibility or of size."""
        self.is_large: bool = LARGE_SCREEN.matches
        self.installation = Installation(**json.loads(shell.installation()))
        self.is_hidden: bool = document.hidden
        self.has_artwork_failed: bool = shell.artworkFailed
        self.is_update_ready: bool = shell.updateReady

    @property
    def notification_permission(self) -> str:
        return str(shell.turnAlerts.permission)

    def now(self) -> datetime:
        return datetime.now(UTC)

    def today(self) -> date:
        return date.fromisoformat(shell.localDay())

    def local_day(self, moment: str) -> date:
        with suppress(ValueError):  # an imported date may lie at the very edge of the calendar
            return date.fromisoformat(shell.localDay(moment))
        return date.fromisoformat(moment[:10])

    def local_date(self, moment: str) -> str:
        return str(shell.localDate(moment))

    def seed(self) -> str:
        return fresh_seed()

    def read_course(self) -> bytes:
        return zipimporter("game.zip").get_data("course.json")

    def read_catalogue(self, code: str) -> Mapping[str, str]:
        return dict(json.loads(zipimporter("game.zip").get_data(f"{code}.json")))

    def fetch_pool(self, name: str, done: Callable[[str], None]) -> None:
        shell.fetchJson(name, create_once_callable(done))

    def load_nostr(self, done: Callable[["Nostr | None"], None]) -> None:
        from host.nostr import BrowserNostr  # only when a player chooses online play

        shell.loadNostr(
            create_once_callable(lambda library: done(BrowserNostr(library) if library else None))
        )

    def download(self, name: str, text: str) -> None:
        shell.download(name, text)

    def pick_file(self, done: Callable[[str, bytes | None], None]) -> None:
        self._take_file = done
        shell.pickFile(self._picker)

    def share(self, text: str, done: Callable[[str], None]) -> None:
        shell.share(text, create_once_callable(done))

    def share_picture(self, name: str, contents: Json, done: Callable[[str], None]) -> None:
        shell.sharePicture(name, json.dumps(contents), create_once_callable(done))

    def print_page(self) -> None:
        shell.print()

    def copy(self, text: str, done: Callable[[str], None]) -> None:
        shell.copy(text, create_once_callable(done))

    def paste(self, done: Callable[[str], None]) -> None:
        def pasted(text: str) -> None:
            done(text)
            _tell_page()

        shell.paste(create_once_callable(pasted))

    def keep_storage(self) -> None:
        shell.keepStorage()

    def show_turns(self, count: int, title: str) -> None:
        if self._turns_shown != (count, title):
            self._turns_shown = count, title
            shell.turnAlerts.showTurns(count, title)

    def ask_to_notify(self, done: Callable[[], None]) -> None:
        shell.askToNotify(create_once_callable(done))

    def notify(self, route: str, title: str, text: str) -> None:
        shell.turnAlerts.notify(route, title, text)

    def withdraw_notification(self, route: str) -> None:
        shell.turnAlerts.withdraw(route)

    def install(self) -> None:
        shell.install()

    def update(self) -> None:
        shell.update()

    def load_artwork(self) -> None:
        shell.loadArtwork()

    def _file_read(self, name: str, content: Any) -> None:
        if self._take_file:
            self._take_file(name, None if content is None else content.to_bytes())
        _tell_page()
