"""Personal studies: last hands that the player kept from a review."""

from datetime import date
from hashlib import sha256
from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import EscobaError, MalformedError
from escoba.engine.fields import Json, as_list, as_object, check_format, required, to_text
from escoba.engine.match import Match
from escoba.engine.record import format_record, parse_record
from escoba.storage.store import Store
from escoba.storage.study_progress import parse_day

_KEY = "position:"
_FORMAT = 1


class OwnStudy(NamedTuple):
    start: Match  # one round, with seat 0 to play
    played_on: date

    @property
    def name(self) -> str:
        """The name of its progress, and its route."""
        return "own/" + sha256(to_text(format_record(self.start)).encode()).hexdigest()[:8]


def own_study(match: Match, played_on: date) -> OwnStudy:
    """The current round alone, with the seats turned so that the one to play is seat 0."""
    position, seat = match.round, match.to_play or 0
    start = Match(match.rules, match.players, (position.dealer - seat) % match.players).deal(position.deck)
    for move in position.moves:
        start = start.play(move)
    return OwnStudy(start, played_on)


def _format(study: OwnStudy) -> Json:
    return {"format": _FORMAT, "on": study.played_on.isoformat(), "record": format_record(study.start)}


def _parse(data: object) -> OwnStudy:
    saved = as_object(data, lazy("a personal study"))
    check_format(saved, _FORMAT)
    start = parse_record(required(saved, "record"))
    if start.players != 2 or start.to_play != 0 or start.round.stock_size:
        raise MalformedError(lazy("a personal study must be a last hand of two players, with seat 0 to play"))
    return OwnStudy(start, parse_day(required(saved, "on")))


def parse_own_studies(data: object) -> list[OwnStudy]:
    return [_parse(entry) for entry in as_list(data, "own_studies")]


class OwnStudies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def has(self, study: OwnStudy) -> bool:
        return self._store.text(_KEY + study.name) is not None

    def keep(self, study: OwnStudy) -> None:
        self._store.save(_KEY + study.name, _format(study))

    def get(self, name: str) -> OwnStudy:
        study = self._store.load(_KEY + name, _parse)
        if study is None:
            raise EscobaError(lazy("that study of yours is not saved here"))
        return study

    def delete(self, name: str) -> None:
        self._store.remove(_KEY + name)

    def export(self) -> list[Json]:
        return [_format(study) for study in self.newest_first()]

    def newest_first(self) -> list[OwnStudy]:
        found = (self._store.load(key, _parse) for key in self._store.keys_under(_KEY))
        return sorted(filter(None, found), key=lambda study: study.played_on, reverse=True)
