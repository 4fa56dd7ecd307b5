"""The saved matches, and which of them is on the table."""

from typing import Any

from escoba.game.game import Game
from escoba.game.summary import Summary, summary_of
from escoba.storage.copies import Copies, Pointer, short_name
from escoba.storage.matches.saved_match import is_packed, peek


def date_of(key: str) -> str:
    return key.partition(":")[2].rpartition(":")[0]


def _is_untouched(game: Game) -> bool:
    # Practice tells of plays that were undone or restarted, or of a deal that was brought here on purpose.
    return not (game.has_begun or game.is_finished or game.practice or game.rival)


class Matches(Copies[Game]):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.current_key: str | None = None
        self.current: Game | None = None
        self.to_pack: list[str] = []  # the keys of finished matches that were lately put away
        self.to_count: set[str] = set()  # of those that have finished since the results were counted
        self.to_judge: set[str] = set()  # of those that have had plays since the coach looked
        self._replayed: dict[str, Summary] = {}  # by text, for saves that hold no summary
        if self._pointer.find() is None:
            # The newest match that was played on this table is the best guess.
            self.current_key = next(filter(self._is_local, self.names()), None)

    def identity(self, value: Game) -> tuple[str, str]:
        return value.date, value.seed

    def find(self, name: str = "") -> Game | None:
        # Thousands of replayed matches would not fit in a phone's memory.
        for key in self._known.keys() - {name, self.current_key} - self._store.unsaved.keys():
            del self._known[key]
        return super().find(name)

    def text(self, key: str) -> str:
        return self._store.text(key) or ""

    def quick_summary(self, key: str) -> Summary | None:
        """None if it takes a replay."""
        text = self.text(key)
        return peek(text) or self._replayed.get(text)

    def summary(self, key: str) -> Summary | None:
        summary = self.quick_summary(key)
        if summary is None and (game := self.find(key)):
            summary = self._replayed[self.text(key)] = summary_of(game)
        return summary

    def by_date(self) -> dict[str, list[str]]:
        """The keys. With `with_seed`, it finds a match without reading the rest."""
        index: dict[str, list[str]] = {}
        for key in self.names():
            index.setdefault(date_of(key), []).append(key)
        return index

    def with_seed(self, start: str, keys: list[str] | None = None) -> str | None:
        """The oldest of these, or of all, whose seed begins so."""
        keys = self.names() if keys is None else keys
        return next((key for key in reversed(keys) if f'"seed":"{start}' in self.text(key)), None)

    def key_of_result(self, game: Game) -> str | None:
        """Of an online match. Its date may differ between tabs."""
        name = ":" + short_name(game.seed)
        return self.with_seed(game.seed, [key for key in self.names() if name in key])

    def keep_result(self, game: Game) -> None:
        """Stores a finished online match, once however many tabs see it end."""
        self.put(game, key := self.key_of_result(game) or self.add(game).key)
        self.to_judge.add(key)

    def expose(self, key: str) -> Game | None:
        """A match that is to be exported alone. If it is unfinished, the file shows its hidden cards."""
        game = self.find(key)
        if game and not game.is_finished:
            self.put(game := game.as_practice("export"), key)
        return game

    def open(self, key: str) -> None:
        """Makes a stored match the current one."""
        if game := self.find(key):
            if self.current_key and self.current and self.current.is_finished:
                self.to_pack.append(self.current_key)
            self.current_key, self.current = key, game
            self._pointer.put(Pointer(key))
            # The match on the table is read at every start, which must be quick.
            if is_packed(self.text(key)):
                self._write(key, game, may_wait=False)

    def start(self, game: Game) -> None:
        """Makes a new match the current one. The old one is kept, unless nothing was ever done with it."""
        key, previous = self.current_key, self.current
        self.open(self.add(game).key)
        if key and key != self.current_key and previous and _is_untouched(previous):
            self.remove(key)
        self._store.check_room()

    def change(self, game: Game) -> None:
        """Saves a new state of the current match."""
        assert self.current_key is not None
        self.put(game, self.current_key)
        self.to_judge.add(self.current_key)

    def try_again(self, earlier: Game, now: str) -> None:
        """Puts an earlier position of the current match on the table, as a match of its own."""
        self.open(self.add(earlier.begun_again(now)).key)

    def is_behind(self) -> bool:
        return self.find(self._key_on_table()) is not self.current

    def follow(self) -> bool:
        """True if another tab has changed the current match."""
        before = self.current
        if self.current_key in self._store.unsaved:
            self.find(self.current_key)  # which moves the pointer, if these plays go beside another tab's
        self.current = self.find(key := self._key_on_table())
        self.current_key = key if self.current else None
        return self.current is not before and self.current != before

    def _key_on_table(self) -> str:
        pointer = self._pointer.find()
        return pointer.key if pointer else self.current_key or ""

    def _is_local(self, key: str) -> bool:
        summary = self.quick_summary(key)
        return summary is None or not summary.players.is_online

    def _is_worth_keeping(self, game: Game) -> bool:
        return game.has_begun

    def _write(self, name: str, value: Game | None, text: str | None = None, may_wait: bool = True) -> bool:
        is_stored = super()._write(name, value, text, may_wait)
        if name == self.current_key and (is_stored or may_wait):
            self.current_key, self.current = name if value else None, value
        if value and value.is_finished:
            self.to_count.add(name)
            self.to_pack.append(name)
        return is_stored
