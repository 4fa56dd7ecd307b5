"""Files that the player exports: one match record, or a backup of everything."""

import json
from collections.abc import Callable

from escoba.engine.fields import Json, to_text
from escoba.game.game import Game
from escoba.game.record import format_game, format_with_proofs
from escoba.slices import Search
from escoba.storage.cleared import ClearedResults, format_results
from escoba.storage.match_options import format_options
from escoba.storage.packed_match import unpack
from escoba.storage.preferences import format_preferences
from escoba.storage.saved_match import is_packed
from escoba.storage.saves import Saves
from escoba.storage.scorepads import Scorepads
from escoba.storage.training import export_training

BACKUP_FORMAT = 4
_PLAIN_FORMAT, _FORMAT_WITH_SCOREPADS = 2, 3
BACKUP_KIND = "escoba-backup"
Progress = Callable[[int, int], None]  # is told how many matches are done, and of how many


def export_record(game: Game) -> str:
    return json.dumps(format_with_proofs(game), indent=1) + "\n"


def _finished_record(saves: Saves, key: str) -> Search[Json | None]:
    summary, text = saves.summary(key), saves.store.text(key) or ""
    if summary is None or summary.winner is None:
        return None
    if is_packed(text) and saves.quick_summary(key):
        return (yield from unpack(text))
    game = saves.load(key)
    yield
    return format_game(game) if game else None


def export_backup(saves: Saves, keys: list[str], progress: Progress) -> Search[str]:
    """With these matches. Unfinished ones become practice only in the last slice, when there is a file."""
    finished = {}
    for done, key in enumerate(keys):
        progress(done, len(keys))
        if record := (yield from _finished_record(saves, key)):
            finished[key] = to_text(record)  # a tenth of the memory
    records = {}
    for key in keys:
        if key in finished:
            records[key] = finished[key]
        elif game := saves.expose(key):
            records[key] = to_text(format_game(game))
    cleared = ClearedResults(saves.store)
    results = [result for month in cleared.months() for result in cleared.of_month(month).elements()]
    pads, training = Scorepads(saves.store).export(), export_training(saves.store)
    backup: Json = {
        # An earlier release would drop them without a word, so it is made to refuse the file.
        "format": BACKUP_FORMAT if training else _FORMAT_WITH_SCOREPADS if pads else _PLAIN_FORMAT,
        "kind": BACKUP_KIND,
        "settings": format_options(saves.options),
        "preferences": format_preferences(saves.preferences),
        "current": list(records).index(saves.current_key) if saves.current_key in records else None,
        "studies": saves.study_progress.export(),
        "own_studies": saves.own_studies.export(),
        **({"cleared": format_results(results)} if results else {}),
        **({"scorepads": pads} if pads else {}),
        **training,
        "set_aside": list(saves.store.unread_texts().values()),
    }
    return f'{to_text(backup).removesuffix("}")},"matches":[{",".join(records.values())}]}}\n'
