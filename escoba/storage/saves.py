"""The saved matches, settings and studies.

Each match has a key of its own, so starting, finishing or importing one never writes over another.
"""

import os
from functools import cached_property
from typing import TYPE_CHECKING

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_object, check_format, required, to_text
from escoba.game.game import Game
from escoba.storage.ladder import LadderCounter
from escoba.storage.match_options import MatchOptions, format_options, parse_options
from escoba.storage.own_studies import OwnStudies
from escoba.storage.preferences import Preferences, format_preferences, parse_preferences
from escoba.storage.saved_match import Summary, format_saved, is_packed, parse_saved, peek, summary_of
from escoba.storage.store import Store
from escoba.storage.study_progress import StudyProgress

if TYPE_CHECKING:
    from escoba.storage.recent_marks import RecentMarks

_OPTIONS = "settings"
_PREFERENCES = "preferences"
_CURRENT = "current"
_MATCH = "match:"
_CURRENT_FORMAT = 1


def format_pointer(key: str) -> Json:
    return {"format": _CURRENT_FORMAT, "key": key}


def parse_pointer(data: object, prefix: str = _MATCH) -> str:
    saved = as_object(data, lazy("the note of which match is on the table"))
    check_format(saved, _CURRENT_FORMAT)
    key = required(saved, "key")
    if not isinstance(key, str) or not key.startswith(prefix):
        raise MalformedError(lazy("it does not name a match"))
    return key


def new_key(date: str) -> str:
    return f"{_MATCH}{date}:{os.urandom(4).hex()}"


def date_of(key: str) -> str:
    return key.removeprefix(_MATCH).rpartition(":")[0]


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.study_progress = StudyProgress(store)
        self.own_studies = OwnStudies(store)
        self.ladder_counter = LadderCounter(self)
        self.options = self._load_options()
        self.preferences = self._load_preferences()
        self.current_key: str | None = None
        self.current: Game | None = None
        self.to_pack: list[str] = []  # the keys of finished matches that were lately put away
        self.to_judge: set[str] = set()  # the keys of matches that have had plays since the coach looked
        self._replayed_summaries: dict[str, Summary] = {}  # by text, for saves that hold none
        self._load_current()

    @cached_property
    def recent_marks(self) -> "RecentMarks":
        from escoba.storage.recent_marks import RecentMarks  # only when used, to cost start-up nothing

        return RecentMarks(self.store)

    def match_keys(self) -> list[str]:
        """Every match, newest first."""
        return self.store.keys_under(_MATCH)[::-1]

    def load(self, key: str) -> Game | None:
        return self.current if key == self.current_key else self.store.load(key, parse_saved)

    def quick_summary(self, key: str) -> Summary | None:
        """None if it takes a replay."""
        text = self.store.text(key) or ""
        return peek(text) or self._replayed_summaries.get(text)

    def summary(self, key: str) -> Summary | None:
        summary = self.quick_summary(key)
        if summary is None and (game := self.load(key)):
            summary = self._replayed_summaries[self.store.text(key) or ""] = summary_of(game)
        return summary

    def expose(self, key: str) -> Game | None:
        """A match that is to be exported. If it is unfinished, the file shows its hidden cards."""
        game = self.load(key)
        if game and not game.is_finished and "export" not in game.practice:
            game = game.as_practice("export")
            self.put(key, game)
        return game

    def add(self, game: Game) -> str:
        self.put(key := new_key(game.date), game)
        return key

    def put(self, key: str, game: Game) -> None:
        if key == self.current_key:
            self.current = game
        elif game.is_finished:
            self.to_pack.append(key)
        self.store.save(key, format_saved(game))
        if game.is_finished:
            self.ladder_counter.recount()

    def keep_result(self, game: Game, name: str) -> None:
        """Stores a finished online match, once however many tabs see it end."""
        self.put(key := self.key_named(name) or f"{_MATCH}{game.date}:{name}", game)
        self.to_judge.add(key)

    def key_named(self, name: str) -> str | None:
        return next((key for key in self.match_keys() if key.endswith(f":{name}")), None)

    def find_by_seed(self, seed: str) -> str | None:
        """The first match that was dealt from a seed."""
        keys = reversed(self.match_keys())
        return next((key for key in keys if f'"seed":"{seed}"' in (self.store.text(key) or "")), None)

    def open(self, key: str) -> None:
        """Makes a stored match the current one."""
        if game := self.load(key):
            if self.current_key and self.current and self.current.is_finished:
                self.to_pack.append(self.current_key)
            self.current_key, self.current = key, game
            self.store.save(_CURRENT, format_pointer(key))
            # The match on the table is read at every start, which must be quick.
            if is_packed(self.store.text(key) or ""):
                self.store.write_if_room(key, to_text(format_saved(game)))

    def reload_current(self) -> None:
        """After its save was written directly."""
        if self.current_key:
            self.current = self.store.load(self.current_key, parse_saved) or self.current

    def update(self, game: Game) -> None:
        """Saves a new state of the current match."""
        assert self.current_key is not None
        self.put(self.current_key, game)
        self.to_judge.add(self.current_key)

    def delete(self, key: str) -> None:
        self.store.remove(key)
        if key == self.current_key:
            self.current_key, self.current = None, None

    def change_options(self, options: MatchOptions) -> None:
        self.options = options
        self.store.save(_OPTIONS, format_options(options))

    def change_preferences(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.store.save(_PREFERENCES, format_preferences(preferences))

    def is_behind_other_tabs(self) -> bool:
        return any(
            map(self.store.changed_elsewhere, (_OPTIONS, _PREFERENCES, _CURRENT, self.current_key or ""))
        )

    def follow_other_tabs(self) -> bool:
        """Takes in what other tabs saved. True if that changed the current match."""
        store, key, before = self.store, self.current_key, self.current
        if store.changed_elsewhere(_OPTIONS):
            store.yield_to_other_tab(_OPTIONS)
            self.options = self._load_options()
        if store.changed_elsewhere(_PREFERENCES):
            store.yield_to_other_tab(_PREFERENCES)
            self.preferences = self._load_preferences()
        match_changed = key is not None and store.changed_elsewhere(key)
        if not match_changed and not store.changed_elsewhere(_CURRENT):
            return False
        store.yield_to_other_tab(_CURRENT)
        if key is None or before is None or not store.is_unsaved(key):
            self._load_current()
            return self.current != before
        # This tab holds the only copy of its plays, so it keeps them, beside the other tab's.
        store.load(_CURRENT, parse_pointer)
        if match_changed:
            store.yield_to_other_tab(key)
            key = self.add(before)
        self.open(key)
        return False

    def _load_options(self) -> MatchOptions:
        return self.store.load(_OPTIONS, parse_options) or MatchOptions()

    def _load_preferences(self) -> Preferences:
        return self.store.load(_PREFERENCES, parse_preferences) or Preferences()

    def _is_local(self, key: str) -> bool:
        summary = self.quick_summary(key)
        return summary is None or not summary.players.is_online

    def _load_current(self) -> None:
        # Without a usable pointer, the newest match that was played on this table is the best guess.
        key = self.store.load(_CURRENT, parse_pointer) or next(
            filter(self._is_local, self.match_keys()), None
        )
        self.current = self.store.load(key, parse_saved) if key else None
        self.current_key = key if self.current else None
