"""Files that the player exports and imports: one match record, or a backup of everything."""

import json
from typing import NamedTuple

from escoba._language import _, lazy, ngettext
from escoba.bots.search import Search
from escoba.engine.errors import EscobaError, MalformedError
from escoba.engine.fields import (
    MEGABYTE,
    Json,
    as_integer,
    as_list,
    as_object,
    check_format,
    check_size,
    parse_json,
    required,
)
from escoba.engine.record import RECORD_SIZE_LIMIT
from escoba.engine.seeds import fresh_seed
from escoba.game.game import Game
from escoba.game.record import format_with_proofs, parse_foreign_game, parse_game
from escoba.storage.match_options import format_options, parse_options
from escoba.storage.own_studies import parse_own_studies
from escoba.storage.preferences import format_preferences, parse_preferences
from escoba.storage.saved_match import format_saved
from escoba.storage.saves import Saves
from escoba.storage.study_progress import parse_entries

BACKUP_SIZE_LIMIT = 10 * MEGABYTE
_BACKUP_FORMAT = 2
_BACKUP_KIND = "escoba-backup"


def export_record(game: Game) -> str:
    return json.dumps(format_with_proofs(game), indent=1) + "\n"


def export_backup(saves: Saves) -> str:
    records = {key: record for key in saves.match_keys() if (record := saves.exposed_record(key))}
    keys = list(records)
    backup = {
        "format": _BACKUP_FORMAT,
        "kind": _BACKUP_KIND,
        "settings": format_options(saves.options),
        "preferences": format_preferences(saves.preferences),
        "current": keys.index(saves.current_key) if saves.current_key in records else None,
        "matches": list(records.values()),
        "studies": saves.study_progress.export(),
        "own_studies": saves.own_studies.export(),
        "set_aside": list(saves.store.unread_texts().values()),
    }
    return json.dumps(backup, separators=(",", ":")) + "\n"


def read_file(content: bytes) -> tuple[Json, bool]:
    """Its data, and whether it is a backup rather than a record."""
    data = as_object(parse_json(content, BACKUP_SIZE_LIMIT), lazy("a record or backup"))
    is_backup = data.get("kind") == _BACKUP_KIND
    if not is_backup:
        check_size(len(content), RECORD_SIZE_LIMIT)
    return data, is_backup


def import_record(saves: Saves, record: Json, now: str) -> None:
    """Makes it the current match, or raises and changes nothing."""
    game = parse_foreign_game(record, seed=fresh_seed(), level=saves.options.level, date=now)
    saves.open(saves.find_same_match(game) or saves.add(game))


def _parse_match(number: int, data: object) -> Game:
    try:
        return parse_game(data)
    except EscobaError as error:
        raise type(error)(lazy("match {number}: {cause}", number=number, cause=error.wording)) from None


class Restored(NamedTuple):
    """`str` says it in the current language."""

    added: int
    has_studies: bool
    is_saved: bool

    def __str__(self) -> str:
        if not self.is_saved:
            text = _("Backup opened, with {added}, but it could not be saved on this device. Keep the file.")
        elif self.has_studies:
            text = _(
                "Backup restored: your settings and studies, and {added}. Every match that was here is kept."
            )
        else:
            text = _("Backup restored: your settings, and {added}. Every match that was here is kept.")
        added = ngettext("{count} match added", "{count} matches added", self.added)
        return text.format(added=added.format(count=self.added))


def restore_backup(saves: Saves, backup: Json) -> Search[Restored]:
    """Checks a match in each slice, and changes nothing before the last."""
    check_format(backup, _BACKUP_FORMAT)
    options = parse_options(required(backup, "settings"))
    preferences = parse_preferences(backup["preferences"]) if "preferences" in backup else None
    records = as_list(required(backup, "matches"), "matches")
    pointer = required(backup, "current")
    current = None if pointer is None else as_integer(pointer, "current", 0, len(records) - 1)
    set_aside = as_list(required(backup, "set_aside"), "set_aside")
    if not all(isinstance(text, str) for text in set_aside):
        raise MalformedError(lazy("set_aside must hold only text"))
    studies = parse_entries(backup.get("studies", {}))
    own_studies = parse_own_studies(backup.get("own_studies", []))
    matches = []
    for number, record in enumerate(records, 1):
        game = _parse_match(number, record)
        matches.append((game.date, format_saved(game)))
        yield

    already_here = len(saves.match_keys())
    keys = saves.add_missing(matches)
    saves.change_options(options)
    if preferences:
        saves.change_preferences(preferences)
    saves.study_progress.merge(studies)
    for study in own_studies:
        saves.own_studies.keep(study)
    for text in set_aside:
        saves.store.set_aside(str(text))
    if current is not None:
        saves.open(keys[current])
    return Restored(
        len(saves.match_keys()) - already_here, bool(studies or own_studies), not saves.store.failure
    )
