"""A kind of stored thing, and a tab's shelf of them, which keeps in step with other tabs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from escoba.engine.codec import Codec, codec
from escoba.engine.errors import SHAPE_ERRORS, EscobaError, NewerFormatError, as_damage
from escoba.engine.fields import DEEPEST_NESTING, MEGABYTE, Json, as_object, check_format, parse_json, to_text
from escoba.storage.store import Store

Value = TypeVar("Value")
FORK = "~"  # before a number, in the key of a further copy of a match
_SIZE_LIMIT = 10 * MEGABYTE
# A record lies one level down in a save, and two in a backup.
SAVE_NESTING = DEEPEST_NESTING + 2


@cache
def late(path: str) -> Any:
    """What "module:name" stands for. It is imported at its first use, so that start-up need not."""
    module, _colon, name = path.partition(":")
    return getattr(import_module(f"escoba.{module}"), name)


@dataclass(frozen=True, eq=False)
class Collection(Generic[Value]):
    key: str  # one that ends in a colon is followed by each value's name
    kind: str  # the type, for `late`
    merge: str  # a function of two copies, for `late`. See merging.py
    version: int = 1
    upgrades: Mapping[int, str] = field(default_factory=dict)  # by format, the step from it in upgrades.py
    names: str = ".*"  # a pattern
    name_field: str = ""  # the field that is given the name, and so is not stored
    backup: str = ""  # its key in a backup
    title: str = ""  # what an import's report calls it
    worth: int = 0  # of each value, as play that the player would be sorry to lose. A newcomer has none
    is_on_menu: bool = False  # the shell may paint the menu only while this is unchanged
    is_cache: bool = False  # it can be worked out again, so damage is passed over, and it is not journalled

    @property
    def is_family(self) -> bool:
        return self.key.endswith(":")

    def read(self, data: object, name: str = "") -> Value:
        """From any format that a release has written."""
        try:
            saved = dict(as_object(data, self.key.rstrip(":")))
            written_in = check_format(saved, self.version)
            del saved["format"]
            for version in range(written_in, self.version):
                if version in self.upgrades:
                    saved = late(f"storage.upgrades:{self.upgrades[version]}")(saved)
            value: Value = self._codec.read(saved | ({self.name_field: name} if self.name_field else {}))
        except SHAPE_ERRORS as error:
            raise as_damage(error) from None
        return value

    def parse(self, text: str, name: str = "") -> Value:
        return self.read(parse_json(text, _SIZE_LIMIT, SAVE_NESTING), name)

    def write(self, value: Value) -> Json:
        saved = self._codec.write(value)
        saved.pop(self.name_field, None)
        return {"format": self.version, **saved}

    @property
    def _codec(self) -> Codec:
        return codec(late(self.kind))


class _Known(NamedTuple):
    text: str | None  # that the storage had when it was last read or written
    value: Any  # that of the text, unless this tab has a change that is not stored yet


class Shelf(Generic[Value]):
    """Each read looks at the storage, and parses it only if it has changed. So a value that has not changed
    is the same object, and a screen can tell cheaply whether to refresh."""

    def __init__(self, collection: Collection[Value], store: Store, on_saved: Callable[[bool], None]) -> None:
        """`on_saved` is told whether what was saved is play worth keeping."""
        self.collection, self._store, self._on_saved = collection, store, on_saved
        self._prefix = collection.key
        self._known: dict[str, _Known] = {}

    def names(self) -> list[str]:
        names = (key.removeprefix(self._prefix) for key in self._store.keys_under(self.collection.key))
        return list(filter(re.compile(self.collection.names).fullmatch, names))

    def has(self, name: str = "") -> bool:
        return self._store.text(self._prefix + name) is not None

    def find(self, name: str = "") -> Value | None:
        """None if there is none, or it cannot be read."""
        key, before = self._prefix + name, self._known.get(name)
        text = self._store.stored(key, before.text if before else None)
        if before is None or before.text != text:
            has_own_change = self._store.unsaved.pop(key, None) is not None
            value = self._parse(name, text)
            self._known[name] = _Known(self._store.stored(key, text) if value is None else text, value)
            if before and has_own_change:
                self.add(before.value, name)
                return self.find(name)
        found: Value | None = self._known[name].value
        return found

    def get(self, name: str = "") -> Value:
        """If there is none, one with its fields' usual values."""
        found, kind = self.find(name), self.collection
        if found is None:
            found = kind.read({"format": kind.version}, name) if kind.name_field else late(kind.kind)()
        return found

    def every(self) -> dict[str, Value]:
        return {name: value for name in self.names() if (value := self.find(name)) is not None}

    def update(self, change: Callable[[Value], Value | None], name: str = "") -> None:
        """`change` is given the value as it stands after other tabs' changes. None removes it."""
        self.put(change(self.get(name)), name)

    def put(self, value: Value | None, name: str = "") -> None:
        before = self.find(name)
        if hasattr(value, "changed_at"):
            value = late("storage.merging:stamped")(self.get(name), value)
        if value != before:
            self._write(name, value)

    def remove(self, name: str = "") -> None:
        self._write(name, None)

    def add(self, value: Value, name: str = "") -> object:
        """Merges in a copy from another tab, a backup or the journal. Gives whether it brought anything."""
        kept = self.find(name)
        merged = value if kept is None else late(self.collection.merge)(kept, value)
        if merged != kept:
            self._write(name, merged)
        return merged != kept

    def set_aside(self, error: EscobaError, name: str = "") -> None:
        """For damage that only the value's user can see."""
        key = self._prefix + name
        if text := self._store.stored(key):
            self._store.set_aside(key, text, error)
        self._known[name] = _Known(self._store.stored(key), None)

    def retry(self, key: str) -> None:
        """Tries again to store a change that the storage did not take."""
        name = key.removeprefix(self._prefix)
        value = self.find(name)
        if key in self._store.unsaved:
            self._write(name, value)

    def recover(self, key: str, text: str, *, was_removed: bool) -> None:
        """Takes in a change from the journal. A removal spares whatever it had not seen."""
        name, store = key.removeprefix(self._prefix), self._store
        # Most need no merging, and thousands would take long to read.
        is_plain = store.text(key) in (None, text) and key not in store.unsaved and FORK not in key
        if is_plain and store.write(key, None if was_removed else text):
            return
        value, kept = self._parse_unstored(text, name), self.find(name)
        if value is not None and not was_removed:
            self.add(value, name)
        elif value is not None and kept is not None and late(self.collection.merge)(value, kept) == value:
            self.remove(name)

    def _parse_unstored(self, text: str, name: str) -> Value | None:
        try:
            return self.collection.parse(text, name)
        except EscobaError:
            self._store.keep_unread(text)
            return None

    def _parse(self, name: str, text: str | None) -> Value | None:
        try:
            return None if text is None else self.collection.parse(text, name)
        except EscobaError as error:
            if isinstance(error, NewerFormatError) and not self.collection.is_cache:
                self._store.newer[self._prefix + name] = text or ""
            elif not self.collection.is_cache:
                self.set_aside(error, name)
            return None

    def _is_worth_keeping(self, _value: Value) -> bool:
        return bool(self.collection.worth)

    def _write(self, name: str, value: Value | None, text: str | None = None, may_wait: bool = True) -> bool:
        """False if the storage did not take it. With `may_wait` this tab has it all the same."""
        key, store = self._prefix + name, self._store
        text = None if value is None else text or to_text(self.collection.write(value))
        last_seen = self._known[name].text if name in self._known else None
        is_stored = store.write(key, text, may_wait=may_wait and not self.collection.is_cache)
        if is_stored or may_wait:
            self._known[name] = _Known(text if is_stored else store.stored(key, last_seen), value)
        if is_stored:
            self._on_saved(value is not None and self._is_worth_keeping(value))
        return is_stored
