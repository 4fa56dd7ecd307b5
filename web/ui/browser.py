"""The browser's storage, clock and downloads, in the shape that a session asks for."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from pyodide.ffi import JsException
from pyscript import window

from escoba.app.session import Device
from escoba.app.store import StorageError, StorageFullError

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
            shell.storage().setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage_errors():
            shell.storage().removeItem(key)

    def names(self) -> list[str]:
        with _storage_errors():
            return list(window.Object.keys(shell.storage()))


def device() -> Device:
    return Device(LocalStorage(), lambda: datetime.now(UTC), shell.download)


def local_date(date: str) -> str:
    return str(shell.localDate(date))
