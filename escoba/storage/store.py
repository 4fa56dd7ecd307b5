"""Texts by key, in a storage that may be blocked, full, damaged, or in use by a newer release."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import Protocol

from escoba.engine.errors import EscobaError
from escoba.engine.fields import MEGABYTE

# All of an owner's Pages sites share one origin, and so one localStorage.
PREFIX = "escoba:"
PROBE = "probe"
_SET_ASIDE = "set-aside:"
# In characters: room for about three hundred matches, and for a few days' play.
_SPARE_ROOM = 100_000
_ROOM_TO_PLAY = 20_000
# Enough for the records of any browser's storage, even if it is full of the longest matches.
BACKUP_SIZE_LIMIT = 200 * MEGABYTE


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
    """Wherever a text is None, the key is absent."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.unsaved: dict[str, str | None] = {}  # what this tab alone has, until the storage takes it
        self.failure: StorageError | None = None
        self.is_nearly_full = False
        self.newer: dict[str, str] = {}  # by key, what a newer release has saved
        self.damage: dict[str, EscobaError] = {}  # by key
        self._damaged_in_place: dict[str, str] = {}  # there was no room to set them aside

    def keys_under(self, prefix: str) -> list[str]:
        keys, start = {key for key in self.unsaved if key.startswith(prefix)}, PREFIX + prefix
        with suppress(StorageError):
            keys |= {name[len(PREFIX) :] for name in self._storage.names() if name.startswith(start)}
        return sorted(key for key in keys if self.unsaved.get(key, "") is not None)

    def stored(self, key: str, last_seen: str | None = None) -> str | None:
        """What other tabs see too. While the storage is blocked, that is taken to be what was last seen."""
        try:
            return self._storage.get(PREFIX + key)
        except StorageError as error:
            self.failure = error
            return last_seen

    def text(self, key: str) -> str | None:
        return self.unsaved[key] if key in self.unsaved else self.stored(key)

    def write(self, key: str, text: str | None, *, may_wait: bool = False) -> bool:
        """False if it is not stored. With `may_wait` it is then held in memory, which is a failure."""
        try:
            if self.is_outdated:
                raise StorageError
            if damaged := self._damaged_in_place.get(key):
                self._storage.set(PREFIX + _aside_key(damaged), damaged)
                del self._damaged_in_place[key]
            self._storage.remove(PREFIX + key) if text is None else self._storage.set(PREFIX + key, text)
        except StorageError as error:
            if may_wait:
                self.unsaved[key], self.failure = text, error
            return False
        self.unsaved.pop(key, None)
        return True

    def set_aside(self, key: str, text: str, error: EscobaError) -> None:
        """The original goes only once its copy is stored."""
        self.damage[key], self._damaged_in_place[key] = error, text
        self.write(key, None)

    def keep_unread(self, text: str) -> None:
        self.write(_aside_key(text), text)

    def unread_texts(self) -> list[str]:
        texts = [
            *map(self.stored, self.keys_under(_SET_ASIDE)),
            *(self._damaged_in_place | self.newer).values(),
        ]
        return [text for text in texts if text is not None]

    @property
    def is_outdated(self) -> bool:
        """Then this tab writes no more."""
        return bool(self.newer)

    @property
    def is_short(self) -> bool:
        return self.is_nearly_full or self.failure is not None

    def check_room(self) -> None:
        """Browsers don't say how much is left, so this tries a write."""
        has_room = self.write(PROBE, "-" * _SPARE_ROOM)
        self.is_nearly_full = self.write(PROBE, None) and not (has_room or self.failure)

    @contextmanager
    def keeping_room_to_play(self) -> Iterator[None]:
        """Around writes that may go on until the storage is full."""
        self.write(PROBE, "-" * _ROOM_TO_PLAY)
        try:
            yield
        finally:
            self.write(PROBE, None)


def _aside_key(text: str) -> str:
    # Named by content, so that no set-aside save can replace another.
    return _SET_ASIDE + sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
