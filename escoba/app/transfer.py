"""Files that the player exports and imports: one match record, or a backup of everything."""

import json

from escoba._language import _, lazy, ngettext
from escoba.app.game import Game
from escoba.app.game_record import format_with_proofs, parse_foreign_game, parse_game
from escoba.app.library import Library
from escoba.app.logbook import parse_entries
from escoba.app.own_studies import parse_own_studies
from escoba.app.preferences import format_preferences, parse_preferences
from escoba.app.saved_match import format_saved
from escoba.app.settings import format_settings, parse_settings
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

BACKUP_SIZE_LIMIT = 10 * MEGABYTE
_BACKUP_FORMAT = 2
_BACKUP_KIND = "escoba-backup"


def export_record(game: Game) -> str:
    return json.dumps(format_with_proofs(game), indent=1) + "\n"


def export_backup(library: Library) -> str:
    records = {key: record for key in library.match_keys() if (record := library.exposed_record(key))}
    keys = list(records)
    backup = {
        "format": _BACKUP_FORMAT,
        "kind": _BACKUP_KIND,
        "settings": format_settings(library.settings),
        "preferences": format_preferences(library.preferences),
        "current": keys.index(library.current_key) if library.current_key in records else None,
        "matches": list(records.values()),
        "studies": library.logbook.export(),
        "own_studies": library.own_studies.export(),
        "set_aside": list(library.store.unread_texts().values()),
    }
    return json.dumps(backup, separators=(",", ":")) + "\n"


def read_file(content: bytes) -> tuple[Json, bool]:
    """Its data, and whether it is a backup rather than a record."""
    data = as_object(parse_json(content, BACKUP_SIZE_LIMIT), lazy("a record or backup"))
    is_backup = data.get("kind") == _BACKUP_KIND
    if not is_backup:
        check_size(len(content), RECORD_SIZE_LIMIT)
    return data, is_backup


def import_record(library: Library, record: Json, now: str) -> None:
    """Makes it the current match, or raises and changes nothing."""
    game = parse_foreign_game(record, seed=fresh_seed(), level=library.settings.level, date=now)
    library.open(library.find_same_match(game) or library.add(game))


def _parse_match(number: int, data: object) -> Game:
    try:
        return parse_game(data)
    except EscobaError as error:
        raise type(error)(lazy("match {number}: {cause}", number=number, cause=error.wording)) from None


def restore_backup(library: Library, backup: Json) -> Search[str]:
    """Checks a match in each slice, and changes nothing before the last. Says what was restored."""
    check_format(backup, _BACKUP_FORMAT)
    settings = parse_settings(required(backup, "settings"))
    preferences = parse_preferences(backup["preferences"]) if "preferences" in backup else None
    records = as_list(required(backup, "matches"), "matches")
    pointer = required(backup, "current")
    current = None if pointer is None else as_integer(pointer, "current", 0, len(records) - 1)
    set_aside = as_list(required(backup, "set_aside"), "set_aside")
    if not all(isinstance(text, str) for text in set_aside):
        raise MalformedError(lazy("set_aside must hold only text"))
    studies = parse_entries(backup.get("studies", {}))
    own_studies = parse_own_studies(backup.get("own_studies", []))
    saves = []
    for number, record in enumerate(records, 1):
        game = _parse_match(number, record)
        saves.append((game.date, format_saved(game)))
        yield

    already_here = len(library.match_keys())
    keys = library.add_missing(saves)
    library.change_settings(settings)
    if preferences:
        library.change_preferences(preferences)
    library.logbook.merge(studies)
    for study in own_studies:
        library.own_studies.keep(study)
    for text in set_aside:
        library.store.set_aside(str(text))
    if current is not None:
        library.open(keys[current])
    count = len(library.match_keys()) - already_here
    if library.store.failure:
        text = _("Backup opened, with {added}, but it could not be saved on this device. Keep the file.")
    elif studies or own_studies:
        text = _(
            "Backup restored: your settings and studies, and {added}. Every match that was here is kept."
        )
    else:
        text = _("Backup restored: your settings, and {added}. Every match that was here is kept.")
    return text.format(
        added=ngettext("{count} match added", "{count} matches added", count).format(count=count)
    )
