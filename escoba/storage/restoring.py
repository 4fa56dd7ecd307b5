"""Files that the player imports: one match record, or a backup."""

from collections import Counter
from typing import NamedTuple

from escoba._language import _, lazy, ngettext
from escoba.engine.errors import EscobaError, MalformedError
from escoba.engine.fields import Json, as_integer, as_list, as_object, check_format, parse_json, required
from escoba.engine.record import RECORD_SIZE_LIMIT
from escoba.engine.seeds import fresh_seed
from escoba.game.game import Game
from escoba.game.record import parse_foreign_game, parse_game
from escoba.slices import Search
from escoba.storage.backups import BACKUP_FORMAT, BACKUP_KIND, Progress
from escoba.storage.cleared import ClearedResults, parse_results
from escoba.storage.match_options import parse_options
from escoba.storage.merging import Merger, merge_record
from escoba.storage.own_studies import parse_own_studies
from escoba.storage.packing import pack_finished
from escoba.storage.preferences import parse_preferences
from escoba.storage.saves import Saves, date_of, new_key
from escoba.storage.scorepads import Scorepads, parse_imported_pad
from escoba.storage.store import BACKUP_SIZE_LIMIT, SAVE_NESTING, StorageFullError
from escoba.storage.study_progress import parse_entries
from escoba.storage.tips import end_tips
from escoba.storage.training import check_training


def read_file(content: bytes) -> tuple[Json, bool]:
    """Its data, and whether it is a backup rather than a record."""
    data = as_object(parse_json(content, BACKUP_SIZE_LIMIT, SAVE_NESTING), lazy("a record or backup"))
    is_backup = data.get("kind") == BACKUP_KIND
    if not is_backup:
        parse_json(content, RECORD_SIZE_LIMIT)  # for a record's narrower limits
    return data, is_backup


def import_record(saves: Saves, record: Json, now: str) -> None:
    """Makes it the current match, or raises and changes nothing."""
    game = parse_foreign_game(record, seed=fresh_seed(), level=saves.options.level, date=now)
    saves.open(merge_record(saves, game))
    end_tips(saves)


def _parse_match(number: int, data: object) -> Game:
    try:
        return parse_game(data)
    except EscobaError as error:
        raise type(error)(lazy("match {number}: {cause}", number=number, cause=error.wording)) from None


class Restored(NamedTuple):
    """`str` says it in the current language."""

    added: int
    advanced: int  # were here, but not as far on
    left_out: int  # for want of room
    has_studies: bool
    is_saved: bool
    scorepads: int = 0  # added, or brought up to date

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
        advanced = ngettext(
            "{count} match was brought up to date.", "{count} matches were brought up to date.", self.advanced
        )
        left_out = ngettext(
            "{count} match did not fit on this device, so keep the file.",
            "{count} matches did not fit on this device, so keep the file.",
            self.left_out,
        )
        scored = ngettext(
            "{count} match was restored to the scorekeeper.",
            "{count} matches were restored to the scorekeeper.",
            self.scorepads,
        )
        more = ((advanced, self.advanced), (scored, self.scorepads), (left_out, self.left_out))
        first = text.format(added=added.format(count=self.added))
        return " ".join([first, *(sentence.format(count=count) for sentence, count in more if count)])


def _store_matches(saves: Saves, merger: Merger, current: str | None) -> Counter[str]:
    """The current one and then the newest, until one does not fit. Counts each outcome."""
    store, outcomes = saves.store, Counter[str]()
    for key in sorted(merger.changes, key=lambda key: (key == current, key), reverse=True):
        text, earlier = merger.changes[key]
        # If another tab has played it during the check, neither copy may replace the other.
        is_new = earlier is None or store.text(key) != earlier
        place = new_key(date_of(key)) if is_new and earlier else key
        if store.failure and not isinstance(store.failure, StorageFullError):
            store.write(place, text)  # with no storage at all, it is of use until the tab closes
        elif (outcomes["left_out"] and is_new) or not store.write_if_room(place, text):
            outcomes["left_out"] += 1
            continue
        outcomes["added" if is_new else "advanced"] += 1
    return outcomes


def restore_backup(saves: Saves, backup: Json, progress: Progress) -> Search[Restored]:
    """Checks the matches in slices, and takes in nothing before the last."""
    check_format(backup, BACKUP_FORMAT)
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
    cleared = parse_results(backup["cleared"]) if "cleared" in backup else Counter()
    training = check_training(saves.store, backup)
    pads = []
    for number, saved in enumerate(as_list(backup.get("scorepads", []), "scorepads"), 1):
        pads.append(parse_imported_pad(number, saved))
        yield
    yield from pack_finished(saves, saves.match_keys())  # which may make the room that it needs
    merger, keys = Merger(saves), []
    for number, record in enumerate(records, 1):
        progress(number - 1, len(records))
        keys.append((yield from merger.take(_parse_match(number, record))))
        yield

    # What is small and cannot be done without goes first.
    saves.change_options(options)
    if preferences:
        saves.change_preferences(preferences)
    end_tips(saves)
    saves.study_progress.merge(studies)
    for study in own_studies:
        saves.own_studies.keep(study)
    ClearedResults(saves.store).merge(cleared)
    for take_in in training:
        take_in()
    scored = Scorepads(saves.store).merge(pads)
    for text in set_aside:
        saves.store.set_aside(str(text))
    current_key = None if current is None else keys[current]
    with saves.store.keeping_room_to_play():
        outcomes = _store_matches(saves, merger, current_key)
    saves.reload_current()
    saves.ladder_counter.recount()
    if current_key:
        saves.open(current_key)
    saves.store.check_room()
    counts = outcomes["added"], outcomes["advanced"], outcomes["left_out"]
    return Restored(*counts, bool(studies or own_studies), not saves.store.failure, scored)
