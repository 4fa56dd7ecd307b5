"""Files that the player imports: one match record, or a backup. An import only adds."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from escoba._language import N_, Phrase, lazy
from escoba.engine.errors import SHAPE_ERRORS, MalformedError, as_damage, quote
from escoba.engine.fields import Json, as_list, as_object, check_format, decoded, parse_json, to_text
from escoba.engine.notation import format_deck
from escoba.engine.record import RECORD_SIZE_LIMIT
from escoba.engine.seeds import fresh_seed
from escoba.game.game import Game
from escoba.game.record import parse_foreign_game, parse_game
from escoba.slices import Search, finish
from escoba.storage.backups import BACKUP_FORMAT, BACKUP_KIND, Tell
from escoba.storage.collection import SAVE_NESTING, Collection, Shelf
from escoba.storage.matches.packed_match import pack
from escoba.storage.matches.packed_rounds import pack_plays
from escoba.storage.matches.packing import pack_finished
from escoba.storage.rooms import restore_room
from escoba.storage.saves import Saves
from escoba.storage.schema import COLLECTIONS, MATCHES, ROOMS, SCOREPADS
from escoba.storage.store import BACKUP_SIZE_LIMIT
from escoba.storage.tips import end_tips
from escoba.storage.upgrades import BACKUP_PARTS, LAST_IN_OLD_PARTS


def read_file(content: bytes) -> tuple[Json, bool]:
    """Its data, and whether it is a backup rather than a record."""
    text = decoded(content, BACKUP_SIZE_LIMIT)
    # A large file is parsed only if it says that it is a backup.
    if re.search(rf'"kind"\s*:\s*"{BACKUP_KIND}"', text):
        data = parse_json(text, BACKUP_SIZE_LIMIT, SAVE_NESTING)
        if isinstance(data, dict) and data.get("kind") == BACKUP_KIND:
            return data, True
    return as_object(parse_json(text, RECORD_SIZE_LIMIT), lazy("a record or backup")), False


def import_record(saves: Saves, record: Json, now: str) -> None:
    """Puts it on the table, since the player chose that very match; or raises and changes nothing."""
    matches = saves.matches
    game = parse_foreign_game(record, seed=fresh_seed(), level=saves.options.level, date=now)
    near = matches.by_date().get(game.date, [])
    key = matches.add(game, near=near).key if matches.with_seed(game.seed, near) else None
    if key and (kept := matches.find(key)) and game.lineage.steps[-1] not in kept.lineage.steps:
        key, game = None, game.begun_again(now)  # it was undone here
    matches.open(key or _with_same_plays(saves, game) or matches.add(game).key)
    end_tips(saves)


def _with_same_plays(saves: Saves, game: Game) -> str | None:
    """A record with no date or seed can be known only by its plays. Searching the texts spares replays."""
    signs = format_deck(game.match.rounds[0].deck), f'"plays":"{finish(pack_plays(game.match))}"'
    keys = (key for key in saves.matches.names() if any(sign in saves.matches.text(key) for sign in signs))
    return next((key for key in keys if (kept := saves.matches.find(key)) and kept.match == game.match), None)


class Restoring:
    """Takes in a backup, and keeps account of what came of it."""

    def __init__(self, saves: Saves, backup: Json) -> None:
        check_format(backup, BACKUP_FORMAT)
        self._saves, self._backup = saves, dict(backup)
        self.matches, self.scorepads = Counter[str](), Counter[str]()  # by an Arrival's outcome
        self.titles: dict[str, None] = {}  # of the other things that came in
        self.unread: list[Phrase] = []  # each names a part that could not be read, and the cause
        self._unread_texts: list[str] = []
        # What the file has, where the device has kept its own.
        self.other_choices: dict[Collection[Any], object] = {}
        self.other_match: str | None = None

    def run(self, tell: Tell) -> Search[None]:
        """What is small and cannot be done without goes first."""
        saves, backup = self._saves, self._backup
        yield from pack_finished(saves)  # which may make the room that it needs
        for key in (
            sorted(BACKUP_PARTS.keys() & backup) if backup["format"] in range(LAST_IN_OLD_PARTS + 1) else ()
        ):
            with self._part(key, "", old := backup.pop(key)):
                backup |= BACKUP_PARTS[key](old)
        for collection in COLLECTIONS:
            yield from self._take_collection(collection)
        yield from self._take_rooms()
        end_tips(saves)
        with saves.store.keeping_room_to_play():
            yield from self._take_scorepads()
            yield from self._take_matches(tell)
            for text in (*self._listed("set_aside"), *self._unread_texts):
                saves.store.keep_unread(text if isinstance(text, str) else to_text(text))
        saves.follow_other_tabs()
        saves.ladder.recount()
        saves.store.check_room()

    def use_other_choices(self) -> None:
        while self.other_choices:
            collection, value = self.other_choices.popitem()
            self._saves[collection].put(value)
            self.titles[collection.title] = None
        self._saves.follow_other_tabs()

    @contextmanager
    def _part(self, title: str, name: object, data: object) -> Iterator[None]:
        """If it cannot be read it is set aside, and the rest goes on."""
        try:
            yield
        except SHAPE_ERRORS as error:
            part = lazy("{kind} {name}", kind=Phrase(title), name=name) if name else Phrase(title)
            self.unread.append(lazy("{part}: {cause}", part=part, cause=as_damage(error).wording))
            self._unread_texts.append(to_text(data))

    def _listed(self, key: str) -> list[object]:
        with self._part(key, "", self._backup.get(key)):
            return as_list(self._backup.get(key, None if key == "matches" else []), key)
        return []

    def _take_collection(self, collection: Collection[Any]) -> Search[None]:
        if not collection.backup or collection.backup not in self._backup:
            return
        part, shelf, items = self._backup[collection.backup], self._saves[collection], {}
        with self._part(collection.title, "", part):
            items = as_object(part, collection.backup) if collection.is_family else {"": part}
        for name, data in items.items():
            with self._part(collection.title, name and quote(name), data):
                if not re.fullmatch(collection.names, name):
                    raise MalformedError(lazy("there is none of that name"))
                self._take_value(shelf, collection.read(data, name), name)
            yield

    def _take_value(self, shelf: Shelf[Any], value: Any, name: str) -> None:
        if hasattr(value, "yielding_to"):
            # Of something that there can be only one of, such as a first try, the device keeps its own.
            value = value.yielding_to(shelf.get(name))
        if hasattr(value, "changed_at"):
            # Undated, it gives way to any choice made here, even one that the journal has yet to bring.
            value = value._replace(changed_at={})
            if value == shelf.get()._replace(changed_at={}):
                return
            if shelf.has():
                self.other_choices[shelf.collection] = value
                return
        if shelf.add(value, name):
            self.titles[shelf.collection.title] = None

    def _take_rooms(self) -> Search[None]:
        for number, data in enumerate(self._listed("rooms"), 1):
            with self._part(N_("room"), number, data):
                if restore_room(self._saves, ROOMS.read(data)):
                    self.titles[N_("your seats in rooms")] = None
            yield

    def _take_scorepads(self) -> Search[None]:
        pads, records = self._saves.scorepads, self._listed("scorepads")
        here = pads.every() if records else {}
        for number, data in enumerate(records, 1):
            with self._part(N_("scorekeeper's match"), number, data):
                pad = SCOREPADS.read(data).checked_against_the_deck()
                near = [key for key, kept in here.items() if kept.id == pad.id]
                key, outcome = pads.add(pad, near=near, text=to_text(SCOREPADS.write(pad)))
                here[key] = pad
                self.scorepads[outcome] += 1
            yield

    def _take_matches(self, tell: Tell) -> Search[None]:
        """The file's current one, and then from the newest, as many as fit."""
        matches, records, current = self._saves.matches, self._listed("matches"), self._backup.get("current")
        dates = [str(record.get("date")) if isinstance(record, dict) else "" for record in records]
        order = sorted(range(len(records)), key=lambda index: (index == current, dates[index]), reverse=True)
        by_date = matches.by_date()
        for done, index in enumerate(order):
            tell(done, len(records))
            with self._part(N_("match"), index + 1, records[index]):
                game = parse_game(records[index])
                text = (yield from pack(game)) if game.is_finished else to_text(MATCHES.write(game))
                key, outcome = matches.add(game, near=by_date.get(game.date, []), text=text)
                self.matches[outcome] += 1
                if index == current and outcome != "left-out":
                    self._offer_match(key, game)
            yield

    def _offer_match(self, key: str, game: Game) -> None:
        matches, own = self._saves.matches, self._saves.matches.current
        if own is None or (own.is_finished and not game.is_finished):
            matches.open(key)
        elif key != matches.current_key and (kept := matches.find(key)) and not kept.is_finished:
            self.other_match = key
