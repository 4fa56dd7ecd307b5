"""The saved matches, settings and studies.

Each match has a key of its own, so starting, finishing or importing one never writes over another.
"""

import os

from escoba.app.game import Game
from escoba.app.game_record import format_game, parse_game
from escoba.app.logbook import Logbook
from escoba.app.settings import Settings, format_settings, parse_settings
from escoba.app.store import Store, to_text
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_object, check_format, required
from escoba.engine.notation import format_deck

_SETTINGS = "settings"
_CURRENT = "current"
_MATCH = "match:"
_CURRENT_FORMAT = 1
# Apart from the record's own format, so that a release can save what earlier ones must leave untouched.
_MATCH_FORMAT = 1


def _format_match(game: Game) -> Json:
    return {"format": _MATCH_FORMAT, "record": format_game(game)}


def _parse_match(data: object) -> Game:
    saved = as_object(data, "a saved match")
    check_format(saved, _MATCH_FORMAT)
    return parse_game(required(saved, "record"))


def _parse_current(data: object) -> str:
    saved = as_object(data, "the pointer to the current match")
    check_format(saved, _CURRENT_FORMAT)
    key = required(saved, "key")
    if not isinstance(key, str) or not key.startswith(_MATCH):
        raise MalformedError("it does not name a match")
    return key


def _new_key(game: Game) -> str:
    return f"{_MATCH}{game.date}:{os.urandom(4).hex()}"


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.logbook = Logbook(store)
        self.settings = self._load_settings()
        self.current_key: str | None = None
        self.current: Game | None = None
        self._load_current()

    def match_keys(self) -> list[str]:
        """Every match, newest first."""
        return self.store.keys_under(_MATCH)[::-1]

    def load(self, key: str) -> Game | None:
        return self.current if key == self.current_key else self.store.load(key, _parse_match)

    def add(self, game: Game) -> str:
        key = _new_key(game)
        self.store.save(key, _format_match(game))
        return key

    def add_missing(self, games: list[Game]) -> list[str]:
        """Stores each game unless its exact copy is here, and gives the key of each."""
        keys_by_text = {self.store.text(key): key for key in self.match_keys()}
        return [keys_by_text.get(to_text(_format_match(game))) or self.add(game) for game in games]

    def find_same_match(self, game: Game) -> str | None:
        first_deck = format_deck(game.match.rounds[0].deck)
        for key in self.match_keys():
            # The text search spares replaying every stored match.
            if first_deck in (self.store.text(key) or ""):
                stored = self.load(key)
                if stored and stored.match == game.match:
                    return key
        return None

    def open(self, key: str) -> None:
        """Makes a stored match the current one."""
        if game := self.load(key):
            self.current_key, self.current = key, game
            self.store.save(_CURRENT, {"format": _CURRENT_FORMAT, "key": key})

    def update(self, game: Game) -> None:
        """Saves a new state of the current match."""
        assert self.current_key is not None
        self.current = game
        self.store.save(self.current_key, _format_match(game))

    def delete(self, key: str) -> None:
        self.store.remove(key)
        if key == self.current_key:
            self.current_key, self.current = None, None

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.store.save(_SETTINGS, format_settings(settings))

    def follow_other_tabs(self) -> bool:
        """Takes in what other tabs saved. True if that changed the current match."""
        store, key, before = self.store, self.current_key, self.current
        if store.changed_elsewhere(_SETTINGS):
            store.yield_to_other_tab(_SETTINGS)
            self.settings = self._load_settings()
        match_changed = key is not None and store.changed_elsewhere(key)
        if not match_changed and not store.changed_elsewhere(_CURRENT):
            return False
        store.yield_to_other_tab(_CURRENT)
        if key is None or before is None or not store.is_unsaved(key):
            self._load_current()
            return self.current != before
        # This tab holds the only copy of its plays, so it keeps them, beside the other tab's.
        store.load(_CURRENT, _parse_current)
        if match_changed:
            store.yield_to_other_tab(key)
            key = self.add(before)
        self.open(key)
        return False

    def _load_settings(self) -> Settings:
        return self.store.load(_SETTINGS, parse_settings) or Settings()

    def _load_current(self) -> None:
        # Without a usable pointer, the newest match is the best guess.
        key = self.store.load(_CURRENT, _parse_current) or next(iter(self.match_keys()), None)
        self.current = self.store.load(key, _parse_match) if key else None
        self.current_key = key if self.current else None
