"""Packs finished matches between taps: each one that leaves the table, and those of earlier releases."""

from escoba.engine.fields import to_text
from escoba.game.record import format_game
from escoba.slices import Search, Task
from escoba.storage.saved_match import is_packed, parse_saved
from escoba.storage.saves import Saves

_KEYS_IN_A_SLICE = 50


class Packer:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._task = Task(self._pack_all())

    def due(self) -> Task[None] | None:
        if self._saves.to_pack and not self._task.is_running:
            keys, self._saves.to_pack = self._saves.to_pack, []
            self._task = Task(pack_finished(self._saves, keys))
        return self._task if self._task.is_running else None

    def _pack_all(self) -> Search[None]:
        yield from pack_finished(self._saves, self._saves.match_keys())


def pack_finished(saves: Saves, keys: list[str]) -> Search[None]:
    for number, key in enumerate(keys, 1):
        if _is_loose(saves, key):
            yield from _pack(saves, key)
        elif number % _KEYS_IN_A_SLICE == 0:
            yield
    if saves.store.is_nearly_full:
        saves.store.check_room()


def _is_loose(saves: Saves, key: str) -> bool:
    if key == saves.current_key or is_packed(saves.store.text(key) or ""):
        return False
    summary = saves.quick_summary(key)
    return summary is None or summary.winner is not None


def _pack(saves: Saves, key: str) -> Search[None]:
    """The save is replaced in one write, by a shorter one that is known to give back the same record."""
    from escoba.storage.packed_match import pack, unpack  # only when used, to cost start-up nothing

    text, game = saves.store.text(key), saves.store.load(key, parse_saved)
    yield
    if game is None or not game.is_finished:
        return
    packed = yield from pack(game)
    record = yield from unpack(packed)
    is_same = to_text(dict(sorted(record.items()))) == to_text(dict(sorted(format_game(game).items())))
    # Meanwhile it may have been deleted, changed or put on the table.
    if is_same and saves.store.text(key) == text and key != saves.current_key:
        saves.store.write_if_room(key, packed)
