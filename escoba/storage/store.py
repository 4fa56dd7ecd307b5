"""Keyed JSON over a storage that may be absent, full, damaged or shared with other tabs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import Protocol, TypeVar

from escoba.engine.errors import EscobaError, NewerFormatError
from escoba.engine.fields import DEEPEST_NESTING, MEGABYTE, Json, parse_json, to_text

# All of an owner's Pages sites share one origin, and so one localStorage.
_PREFIX = "escoba:"
_SET_ASIDE = "set-aside:"
_PROBE = _PREFIX + "probe"
# In characters: room for about three hundred matches, and for a few days' play.
_SPARE_ROOM = 100_000
_ROOM_TO_PLAY = 20_000
_SIZE_LIMIT = 10 * MEGABYTE
# Enough for the records of any browser's storage, even if it is full of the longest matches.
BACKUP_SIZE_LIMIT = 200 * MEGABYTE
# A record lies one level down in a save, and two in a backup.
SAVE_NESTING = DEEPEST_NESTING + 2
_Value = TypeVar("_Value")


class StorageError(Exception):
    """The storage cannot be used at all."""


class StorageFullError(StorageError):
    """The storage has no room for a write."""


class Storage(Protocol):
    """localStorage. Any method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Store:
    """What cannot be written is held in memory, read back from there, and tried again with each write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._seen: dict[str, str | None] = {}
        self._protected: set[str] = set()
        self.failure: StorageError | None = None
        self.is_nearly_full = False
        # Why each unreadable key could not be loaded.
        self.unreadable: dict[str, EscobaError] = {}

    def keys_under(self, prefix: str) -> list[str]:
        names = set(self._unsaved)
        with suppress(StorageError):
            names |= {name[len(_PREFIX) :] for name in self._storage.names() if name.startswith(_PREFIX)}
        return sorted(name for name in names if name.startswith(prefix))

    def text(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def load(self, key: str, parse: Callable[[object], _Value]) -> _Value | None:
        """The value, or None if there is none or it cannot be read."""
        text = self.text(key)
        if key not in self._unsaved:
            self._seen[key] = text
            self._protected.discard(key)
        if text is None:
            return None
        try:
            return parse(parse_json(text, _SIZE_LIMIT, SAVE_NESTING))
        except EscobaError as error:
            self.unreadable[key] = error
            # The original goes only once its copy is safely stored.
            if isinstance(error, NewerFormatError) or not self._put(_aside_key(text), text):
                self._protected.add(key)
            else:
                self.remove(key)
            return None

    def save(self, key: str, data: Json) -> None:
        self.write(key, to_text(data))

    def write(self, key: str, text: str) -> None:
        self._unsaved[key] = text
        if key not in self._protected and self._put(key, text):
            self._retry()

    def write_if_room(self, key: str, text: str) -> bool:
        """For what is safe elsewhere: a failure is no trouble, and nothing is held in memory."""
        failure = self.failure
        if key in self._protected or not self._put(key, text):
            self.failure = failure
            return False
        self._retry()
        return True

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._protected.discard(key)
        with suppress(StorageError):
            self._storage.remove(_PREFIX + key)
            self._seen[key] = None
        self._retry()

    def check_room(self) -> None:
        """Browsers don't say how much is left, so this tries a write."""
        self.is_nearly_full = False
        try:
            self._storage.set(_PROBE, "-" * _SPARE_ROOM)
            self._storage.remove(_PROBE)
        except StorageError as error:
            self.is_nearly_full = isinstance(error, StorageFullError) and not self.failure

    @contextmanager
    def keeping_room_to_play(self) -> Iterator[None]:
        """Around writes that may go on until the storage is full."""
        with suppress(StorageError):
            self._storage.set(_PROBE, "-" * _ROOM_TO_PLAY)
        try:
            yield
        finally:
            with suppress(StorageError):
                self._storage.remove(_PROBE)

    def is_unsaved(self, key: str) -> bool:
        return key in self._unsaved

    def changed_elsewhere(self, key: str) -> bool:
        return key in self._seen and self._stored(key) != self._seen[key]

    def yield_to_other_tab(self, key: str) -> None:
        """Gives up this tab's unsaved value for the one that another tab stored."""
        self._unsaved.pop(key, None)
        self._seen[key] = self._stored(key)

    def set_aside(self, text: str) -> None:
        self.write(_aside_key(text), text)

    def unread_texts(self) -> dict[str, str]:
        """By key, everything that was set aside or left untouched."""
        texts = {key: self.text(key) for key in self.keys_under(_SET_ASIDE)}
        texts |= {key: self._stored(key) for key in sorted(self._protected)}
        return {key: text for key, text in texts.items() if text is not None}

    def _retry(self) -> None:
        """Writes whatever is still held only in memory."""
        for key in [key for key in self._unsaved if key not in self._protected]:
            if self.changed_elsewhere(key) or not self._put(key, self._unsaved[key]):
                return
        self.failure = None

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(_PREFIX + key)
        except StorageError as error:
            self.failure = error
            return self._seen.get(key)

    def _put(self, key: str, text: str) -> bool:
        try:
            self._storage.set(_PREFIX + key, text)
        except StorageError as error:
            self.failure = error
            return False
        self._unsaved.pop(key, None)
        self._seen[key] = text
        return True


def _aside_key(text: str) -> str:
    # Named by content, so that no set-aside save can replace another.
    return _SET_ASIDE + sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
