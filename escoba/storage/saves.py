"""All that a tab has stored: `saves[PUZZLES]` is the shelf of any collection in the schema."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from escoba.storage import schema
from escoba.storage.collection import Collection, Shelf, Value
from escoba.storage.ladder import Ladder
from escoba.storage.match_options import MatchOptions
from escoba.storage.matches.results import Results
from escoba.storage.matches.shelf import Matches
from escoba.storage.preferences import Preferences
from escoba.storage.store import PREFIX, Storage, Store

if TYPE_CHECKING:
    from escoba.storage.recent_marks import RecentMarks
    from escoba.storage.scorepads import Scorepads


def _start_of(key: str) -> str:
    """The key of its collection."""
    return key[: key.find(":") + 1] or key


class Saves:
    def __init__(self, storage: Storage, keep_storage: Callable[[], None] = lambda: None) -> None:
        """`keep_storage` is called whenever something worth keeping has been saved."""
        self.store, self._keep_storage = Store(storage), keep_storage
        self.check_room, self.unread_texts = self.store.check_room, self.store.unread_texts
        self._shelves: dict[Collection[Any], Shelf[Any]] = {}
        self.matches = Matches(schema.MATCHES, self.store, self._note_saved, self[schema.CURRENT])
        self._shelves[schema.MATCHES] = self.matches
        self.results = Results(self.matches, self[schema.CLEARED])
        self.ladder = Ladder(
            self.matches,
            self.results,
            self[schema.HONOURS],
            self[schema.CLIMB_NOTES],
            self[schema.EXPERIENCE],
        )
        self.follow_other_tabs()

    def __getitem__(self, collection: Collection[Value]) -> Shelf[Value]:
        if collection not in self._shelves:
            is_pads = collection.key == schema.SCOREPADS.key
            shelf = self.scorepads if is_pads else Shelf(collection, self.store, self._note_saved)
            self._shelves[collection] = shelf
        return self._shelves[collection]

    @cached_property
    def scorepads(self) -> "Scorepads":
        from escoba.storage.scorepads import Scorepads  # only when used, to cost start-up nothing

        return Scorepads(schema.SCOREPADS, self.store, self._note_saved, self[schema.CURRENT_PAD])

    @cached_property
    def recent_marks(self) -> "RecentMarks":
        from escoba.storage.recent_marks import RecentMarks

        return RecentMarks(self[schema.MARKS], self.store)

    def amount_of_play(self) -> int:
        """What there is to lose, by each collection's `worth`. It looks at every key."""
        worth = {collection.key: collection.worth for collection in schema.COLLECTIONS}
        # The puzzles share one key and are slow to read, so they count by its length.
        puzzles = len(self.store.text(schema.PUZZLES.key) or "") // 90
        return puzzles + sum(worth.get(_start_of(key), 0) for key in self.store.keys_under(""))

    @property
    def is_short_of_room(self) -> bool:
        return self.store.is_short

    @property
    def is_newcomer(self) -> bool:
        return not (self.matches.current or self.amount_of_play())

    def change_options(self, options: MatchOptions) -> None:
        self[schema.SETTINGS].put(options)
        self.options, self.preferences = self._choices()

    def change_preferences(self, preferences: Preferences) -> None:
        self[schema.PREFERENCES].put(preferences)
        self.options, self.preferences = self._choices()

    def is_behind_other_tabs(self) -> bool:
        return self._choices() != (self.options, self.preferences) or self.matches.is_behind()

    def follow_other_tabs(self) -> bool:
        """Takes in what other tabs saved. True if that changed the current match."""
        self._retry()
        self.options, self.preferences = self._choices()
        return self.matches.follow()

    def recover(self, changes: Iterable[tuple[str, str, bool]]) -> None:
        """Takes in the journal's changes, each a key, a text, and whether that text was removed."""
        for stored_key, text, was_removed in changes:
            if shelf := self._shelf_of(key := stored_key.removeprefix(PREFIX)):
                shelf.recover(key, text, was_removed=was_removed)
            elif not was_removed:
                self.store.keep_unread(text)
        self.ladder.recount()

    def _choices(self) -> tuple[MatchOptions, Preferences]:
        options = self[schema.SETTINGS].find() or MatchOptions()
        return options.with_a_person(), self[schema.PREFERENCES].find() or Preferences()

    def _shelf_of(self, key: str) -> Shelf[Any] | None:
        return next((self[one] for one in schema.COLLECTIONS if one.key == _start_of(key)), None)

    def _note_saved(self, is_worth_keeping: bool) -> None:
        if is_worth_keeping:
            self._keep_storage()
        self._retry()

    def _retry(self) -> None:
        """Stores what this tab alone has, as far as it now can."""
        if self.store.failure:
            self.store.failure = None
            for key in list(self.store.unsaved):
                if not self.store.failure and (shelf := self._shelf_of(key)):
                    shelf.retry(key)
