"""The scorekeeper's matches. Each has a key of its own, and `scorepad` names the one on show."""

import os
from collections.abc import Iterator

from escoba._language import lazy
from escoba.engine.errors import EscobaError, MalformedError, quote
from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, check_format, required
from escoba.engine.rules import Rules, for_table, format_rules, parse_rules
from escoba.game.record import parse_date, parse_name
from escoba.game.scorekeeping.counted_round import MOST_SWEEPS, CountedRound
from escoba.game.scorekeeping.scorepad import Result, Scorepad, result_of
from escoba.storage.saves import format_pointer, parse_pointer
from escoba.storage.store import Store

_KEY = "scorepad:"
_POINTER = "scorepad"
_FORMAT = 1
_MOST_REVISIONS = 1 << 50
# By key, with the text. The tally is counted after every round, and hundreds of matches are slow to read.
_results: dict[str, tuple[str | None, Result]] = {}


def _format_round(counted: CountedRound, usual: Rules) -> Json:
    data: Json = {"sweeps": counted.sweeps, **counted.answers}
    return data if counted.rules == usual else data | {"rules": format_rules(counted.rules)}


def format_pad(pad: Scorepad) -> Json:
    data: Json = {
        "format": _FORMAT,
        "id": pad.id,
        "date": pad.date,
        "revision": pad.revision,
        "rules": format_rules(pad.rules),
        "names": pad.names,
        "dealer": pad.first_dealer,
        "rounds": [_format_round(counted, pad.rules) for counted in pad.rounds],
    }
    if pad.draft:
        data["draft"] = _format_round(pad.draft, pad.rules)
    if pad.correction:
        data["correction"] = {"index": pad.correction[0], **_format_round(pad.correction[1], pad.rules)}
    return data if pad.is_started else data | {"started": False}


def _parse_round(data: object, pad: Scorepad) -> CountedRound:
    saved = as_object(data, lazy("a round"))
    counts = as_list(required(saved, "sweeps"), "sweeps")
    if len(counts) != pad.sides:
        raise MalformedError(lazy("sweeps must hold a number for each side"))
    rules = parse_rules(saved["rules"]) if "rules" in saved else pad.rules
    counted = CountedRound(rules, tuple(as_integer(count, "sweeps", 0, MOST_SWEEPS) for count in counts), {})
    names = [rule.name for rule in counted.questions]
    for key in (key for key in saved if key not in ("sweeps", "rules", "index")):
        name = as_choice(key, lazy("a category"), names)
        leaders = tuple(
            sorted(as_integer(side, name, 0, pad.sides - 1) for side in as_list(saved[key], name))
        )
        if leaders not in counted.forms(name):
            raise MalformedError(lazy("{name} cannot go to {value}", name=name, value=str(list(leaders))))
        counted.answers[name] = leaders
    return counted


def _parse_rounds(data: object, pad: Scorepad) -> tuple[CountedRound, ...]:
    rounds = []
    for number, saved in enumerate(as_list(data, "rounds"), 1):
        try:
            rounds.append(counted := _parse_round(saved, pad))
            for name in counted.unanswered:
                required(counted.answers, name)
        except EscobaError as error:
            raise type(error)(lazy("round {round}: {cause}", round=number, cause=error.wording)) from None
    return tuple(rounds)


def parse_pad(data: object) -> Scorepad:
    saved = as_object(data, lazy("a scorekeeper's match"))
    check_format(saved, _FORMAT)
    names = tuple(map(parse_name, as_list(required(saved, "names"), "names")))
    seats = as_integer(len(names), "players", 2, 4)
    if not isinstance(identity := required(saved, "id"), str):
        raise MalformedError(lazy("id must be text, not {value}", value=quote(identity)))
    pad = Scorepad(
        identity,
        parse_date(required(saved, "date")),
        for_table(parse_rules(required(saved, "rules")), seats),
        names,
        as_integer(required(saved, "dealer"), "dealer", 0, seats - 1),
        is_started=saved.get("started") is not False,
        revision=as_integer(required(saved, "revision"), "revision", 0, _MOST_REVISIONS),
    )
    pad = pad._replace(rounds=_parse_rounds(required(saved, "rounds"), pad))
    if "draft" in saved:
        pad = pad._replace(draft=_parse_round(saved["draft"], pad))
    if "correction" in saved:
        correction = as_object(saved["correction"], "correction")
        index = as_integer(required(correction, "index"), "index", 0, len(pad.rounds) - 1)
        pad = pad._replace(correction=(index, _parse_round(correction, pad)))
    return pad


def parse_imported_pad(number: int, data: object) -> Scorepad:
    """Also checks the rounds against the deck, which is too slow to do for every save at every visit."""
    try:
        pad = parse_pad(data)
        begun = [*pad.rounds, pad.next_round]
        for index, counted in [*enumerate(begun), *([pad.correction] if pad.correction else [])]:
            if not counted.is_possible:
                raise MalformedError(lazy("no deal can give the points of round {round}", round=index + 1))
    except EscobaError as error:
        cause = lazy("scorekeeper's match {number}: {cause}", number=number, cause=error.wording)
        raise type(error)(cause) from None
    return pad


def _parse_pointer(data: object) -> str:
    return parse_pointer(data, _KEY)


class Scorepads:
    """It reads the storage each time, and so follows other tabs and imports."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, tuple[str | None, Scorepad | None]] = {}  # by key, with the text

    def get(self, key: str) -> Scorepad | None:
        text = self._store.text(key)
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, self._store.load(key, parse_pad)
        return self._parsed[key][1]

    def newest_keys(self) -> list[str]:
        return self._store.keys_under(_KEY)[::-1]

    def every(self) -> dict[str, Scorepad]:
        return {key: pad for key in self.newest_keys() if (pad := self.get(key))}

    def results(self) -> Iterator[Result]:
        for key in self.newest_keys():
            text = self._store.text(key)
            if key in _results and _results[key][0] == text:
                yield _results[key][1]
            elif pad := self.get(key):
                _results[key] = text, result_of(pad)
                yield _results[key][1]

    def current_key(self) -> str | None:
        store = self._store
        key = store.load(_POINTER, _parse_pointer)
        if key and store.is_unsaved(key) and store.changed_elsewhere(key) and (own := self.get(key)):
            # This tab holds the only copy of its rounds, so it keeps them, beside the other tab's.
            store.yield_to_other_tab(key)
            self._point_at(key := self.add(own))
        if key and self.get(key):
            return key
        return next(filter(self.get, self.newest_keys()), None)

    def add(self, pad: Scorepad) -> str:
        self.put(key := f"{_KEY}{pad.date}:{os.urandom(4).hex()}", pad)
        return key

    def put(self, key: str, pad: Scorepad) -> None:
        self._store.save(key, format_pad(pad))

    def open(self, key: str) -> None:
        """A blank one is not worth keeping once it is put away."""
        before = self._store.load(_POINTER, _parse_pointer)
        self._point_at(key)
        if before and before != key and (pad := self.get(before)) and pad.is_blank:
            self.delete(before)

    def _point_at(self, key: str) -> None:
        self._store.save(_POINTER, format_pointer(key))

    def delete(self, key: str) -> None:
        self._store.remove(key)

    def export(self) -> list[Json]:
        return [format_pad(pad) for pad in self.every().values() if not pad.is_blank]

    def merge(self, arriving: list[Scorepad]) -> int:
        """Copies of a match are both kept unless one has all that the other has. Counts what it stored."""
        copies: dict[str, dict[str, Scorepad]] = {pad.id: {} for pad in arriving}
        for key, pad in self.every().items():
            copies.get(pad.id, {})[key] = pad
        changes = 0
        for pad in arriving:
            here = copies[pad.id]
            if any(own.holds(pad) for own in here.values()):
                continue
            # A later revision with fewer rounds has had one removed on purpose.
            behind = [key for key, own in here.items() if pad.holds(own) and own.revision <= pad.revision]
            if behind:
                self.put(behind[0], pad)
            here[behind[0] if behind else self.add(pad)] = pad
            changes += 1
        return changes
