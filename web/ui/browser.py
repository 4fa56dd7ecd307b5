"""The browser's storage, clock and files, in the shape that a session asks for."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from zipimport import zipimporter

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from escoba._language import use_language
from escoba.app.device import Device
from escoba.app.store import StorageError, StorageFullError
from escoba.app.words import use_deck

# The loading shell's bindings; see web/shell/main.js.
shell = window.escobaShell
# Until there is a setting for them, `?lang=es&deck=french` chooses these.
_asked = dict(part.partition("=")[::2] for part in window.location.search[1:].split("&"))
use_deck(_asked.get("deck", "large"))
if _asked.get("lang") == "es":
    use_language("es", json.loads(zipimporter("game.zip").get_data("es.json")))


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
            shell.storage().setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage_errors():
            shell.storage().removeItem(key)

    def names(self) -> list[str]:
        with _storage_errors():
            return list(window.Object.keys(shell.storage()))


def device() -> Device:
    return Device(
        LocalStorage(),
        now=lambda: datetime.now(UTC),
        today=lambda: date.fromisoformat(shell.today()),
        address=window.location.origin + window.location.pathname,
        download=shell.download,
        read_course=lambda: zipimporter("game.zip").get_data("course.json"),
        fetch_pool=lambda done: shell.fetchPool(create_once_callable(done)),
        share=lambda text, done: shell.share(text, create_once_callable(done)),
    )


def local_date(moment: str) -> str:
    return str(shell.localDate(moment))
