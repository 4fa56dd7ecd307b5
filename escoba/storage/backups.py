"""Files that the player exports: one match record, or a backup. Making a backup changes nothing."""

import json
from collections.abc import Callable
from contextlib import suppress

from escoba.engine.errors import SHAPE_ERRORS
from escoba.engine.fields import Json, to_text
from escoba.game.game import Game
from escoba.game.record import format_game, format_with_proofs
from escoba.slices import Search
from escoba.storage.matches.packed_match import unpack
from escoba.storage.matches.saved_match import is_packed
from escoba.storage.saves import Saves
from escoba.storage.schema import COLLECTIONS, ROOMS, SCOREPADS

BACKUP_FORMAT = 7
BACKUP_KIND = "escoba-backup"
Tell = Callable[[int, int], None]  # is told how many matches are done, and of how many


def export_record(game: Game) -> str:
    return json.dumps(format_with_proofs(game), indent=1) + "\n"


def _record(saves: Saves, key: str) -> Search[Json | None]:
    text = saves.matches.text(key)
    # Names are spelled out only if they are untidy, and then it takes a full reading to clean them.
    if is_packed(text) and '"names":' not in text and saves.matches.quick_summary(key):
        with suppress(*SHAPE_ERRORS):
            return (yield from unpack(json.loads(text)))  # which spares a second replay
    game = saves.matches.find(key)
    yield
    return format_game(game) if game else None


def _all_but_matches(saves: Saves) -> Search[Json]:
    parts: Json = {"studies": {}}
    for collection in (collection for collection in COLLECTIONS if collection.backup):
        values = {}
        for name in saves[collection].names() if collection.is_family else [""]:
            if (value := saves[collection].find(name)) is not None:
                values[name] = collection.write(value)
                yield
        if values:
            parts[collection.backup] = values if collection.is_family else values[""]
    pads = [SCOREPADS.write(pad) for pad in saves.scorepads.every().values() if not pad.is_blank]
    rooms = [ROOMS.write(room) for room in saves[ROOMS].every().values() if not room.is_leaving]
    return parts | {"scorepads": pads, "rooms": rooms, "set_aside": saves.store.unread_texts()}


def export_backup(saves: Saves, tell: Tell, only: list[str] | None = None) -> Search[str]:
    """Of everything, or of `only` some matches and nothing else."""
    keys, records = saves.matches.names() if only is None else only, {}
    for done, key in enumerate(keys):
        tell(done, len(keys))
        if record := (yield from _record(saves, key)):
            records[key] = to_text(record)  # a tenth of the memory
    current = saves.matches.current_key
    backup = {
        "format": BACKUP_FORMAT,
        "kind": BACKUP_KIND,
        "current": list(records).index(current) if current in records else None,
        **((yield from _all_but_matches(saves)) if only is None else {}),
    }
    return f'{to_text(backup).removesuffix("}")},"matches":[{",".join(records.values())}]}}\n'
