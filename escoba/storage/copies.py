"""A shelf of matches. Copies of one match merge, unless they have gone different ways: then both are kept."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import chain, count
from typing import NamedTuple

from escoba.storage.collection import FORK, Collection, Shelf, Value, late
from escoba.storage.store import StorageFullError, Store


class Pointer(NamedTuple):
    """The match that is on show."""

    key: str = ""
    changed_at: dict[str, int] = {}


class Arrival(NamedTuple):
    key: str
    outcome: str  # "known", "advanced", "added", "diverged" from a copy that was here, or "left-out"


def short_name(identity: str) -> str:
    return sha256(identity.encode(errors="replace")).hexdigest()[:8]


class Copies(Shelf[Value]):
    """A match's name is its whole key: the collection's, a date, a colon, and the rest."""

    def __init__(
        self,
        collection: Collection[Value],
        store: Store,
        on_saved: Callable[[bool], None],
        pointer: Shelf[Pointer],
    ) -> None:
        super().__init__(collection, store, on_saved)
        self._prefix, self._pointer = "", pointer

    @abstractmethod
    def identity(self, value: Value) -> tuple[str, str]:
        """A date and a text, which copies of one match share."""

    def first_key(self, date: str, identity: str) -> str:
        return f"{self.collection.key}{date}:{short_name(identity)}"

    def names(self) -> list[str]:
        """The newest first."""
        return self._store.keys_under(self.collection.key)[::-1]

    def find(self, name: str = "") -> Value | None:
        if not name.startswith(self.collection.key):
            return None
        was_unsaved, own = name in self._store.unsaved, self._known.get(name)
        found = super().find(name)
        # Plays that this tab could not store may have had to go beside another tab's. It follows them.
        if was_unsaved and own and own.value and found is not own.value and self._pointer.get().key == name:
            self._pointer.put(Pointer(self.add(own.value, name).key))
        return found

    def add(self, value: Value, name: str = "", near: Iterable[str] = (), text: str | None = None) -> Arrival:
        """Its key follows from what it is, so adding it twice is adding it once.

        `near` are other keys that may hold a copy. One that has its `text` comes from a file, and is left
        out if it does not fit.
        """
        date, identity = self.identity(value)
        first = name.partition(FORK)[0] or self.first_key(date, identity)
        keys = [*near, *(self._store.keys_under(first) if name else [])]
        for free in chain([name or first], (f"{first}{FORK}{number}" for number in count(2))):
            if not self.has(free):
                break
            keys.append(free)
        merged, absorbed, outcome = value, dict[str, Value](), "added"
        for key in sorted(set(keys), key=lambda key: (key != self._pointer.get().key, key)):
            if (kept := self.find(key)) is None or self.identity(kept)[1] != identity:
                continue
            if (both := late(self.collection.merge)(kept, merged)) is None:
                outcome = "diverged"
            else:
                merged, absorbed[key] = both, kept
        key, *others = absorbed or [free]
        if absorbed and self.collection.write(merged) == self.collection.write(absorbed[key]):
            return Arrival(key, "known")
        # With no storage at all, a file's matches are of use until the tab closes.
        may_wait = text is None or self._store.is_outdated or self._is_blocked
        if self._write(key, merged, text if merged is value else None, may_wait):
            for other in others:
                self.remove(other)
        elif not may_wait:
            return Arrival(key, "left-out")
        return Arrival(key, "advanced" if absorbed else outcome)

    @property
    def _is_blocked(self) -> bool:
        return not isinstance(self._store.failure, StorageFullError | None)
