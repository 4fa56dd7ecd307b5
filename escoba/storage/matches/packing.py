"""Packs finished matches between taps: each one that leaves the table, and any that were left unpacked."""

import json

from escoba.game.record import format_game
from escoba.slices import Search, Task
from escoba.storage.matches.saved_match import is_packed
from escoba.storage.saves import Saves

_KEYS_IN_A_SLICE = 50


class Packer:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._task = Task(pack_finished(saves))

    def due(self) -> Task[None] | None:
        matches = self._saves.matches
        if matches.to_pack and not self._task.is_running:
            self._task, matches.to_pack = Task(pack_finished(self._saves, matches.to_pack)), []
        return self._task if self._task.is_running else None


def pack_finished(saves: Saves, keys: list[str] | None = None) -> Search[None]:
    matches = saves.matches
    for number, key in enumerate(keys or matches.names(), 1):
        if key != matches.current_key and not is_packed(matches.text(key)):
            yield from _pack(saves, key)
        elif number % _KEYS_IN_A_SLICE == 0:
            yield
    if saves.store.is_nearly_full:
        saves.store.check_room()


def _pack(saves: Saves, key: str) -> Search[None]:
    """The save is replaced in one write, by a shorter one that is known to give back the same record."""
    matches, summary = saves.matches, saves.matches.quick_summary(key)
    game = None if summary and summary.winner is None else matches.find(key)
    text = matches.text(key)
    yield
    if game is None or not game.is_finished:
        return
    from escoba.storage.matches.packed_match import pack, unpack  # only when used, to cost start-up nothing

    packed = yield from pack(game)
    record = yield from unpack(json.loads(packed))
    is_same = json.dumps(record, sort_keys=True) == json.dumps(format_game(game), sort_keys=True)
    # Meanwhile it may have been deleted, changed or put on the table.
    if is_same and matches.find(key) and matches.text(key) == text and key != matches.current_key:
        saves.store.write(key, packed)
