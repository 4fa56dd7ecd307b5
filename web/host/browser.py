"""The browser's storage, clock and files, in the shape that a session asks for."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING
from zipimport import zipimporter

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from escoba.app.device import Device
from escoba.app.installation import Installation
from escoba.storage.store import StorageError, StorageFullError

if TYPE_CHECKING:
    from escoba.online.nostr.events import Nostr

# The loading shell's bindings; see web/shell/main.js.
shell = window.escobaShell


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        kind = StorageFullError if "quota" in str(error.name).lower() else StorageError
        raise kind(str(error)) from None


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _storage_errors():
            text = shell.storage().getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _storage_errors():
            shell.save(key, text)

    def remove(self, key: str) -> None:
        with _storage_errors():
            shell.storage().removeItem(key)

    def names(self) -> list[str]:
        with _storage_errors():
            return list(window.Object.keys(shell.storage()))


def _load_nostr(done: Callable[["Nostr | None"], None]) -> None:
    from host.nostr import BrowserNostr  # only when a player chooses online play

    shell.loadNostr(create_once_callable(lambda library: done(BrowserNostr(library) if library else None)))


def device() -> Device:
    return Device(
        LocalStorage(),
        now=lambda: datetime.now(UTC),
        today=lambda: date.fromisoformat(shell.today()),
        local_date=shell.localDate,
        address=window.location.origin + window.location.pathname,
        download=shell.download,
        read_course=lambda: zipimporter("game.zip").get_data("course.json"),
        fetch_pool=lambda done: shell.fetchPool(create_once_callable(done)),
        share=lambda text, done: shell.share(text, create_once_callable(done)),
        copy=lambda text, done: shell.copy(text, create_once_callable(done)),
        language=shell.browserLanguage,
        read_catalogue=lambda code: json.loads(zipimporter("game.zip").get_data(f"{code}.json")),
        load_nostr=_load_nostr,
    )


def installation() -> Installation:
    return Installation(**json.loads(shell.installation()))
