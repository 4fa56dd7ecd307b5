"""The daily deal's saves: for each day, the player's first try and the results that friends sent."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple
from unicodedata import normalize

from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, check_format, required
from escoba.engine.moves import Move
from escoba.engine.notation import format_move, parse_move
from escoba.game.daily_deal import daily_game, own_places
from escoba.game.game import Game
from escoba.game.names import cut_name
from escoba.game.players import COMPUTER, PLAYER
from escoba.game.record import parse_name
from escoba.storage.store import Store
from escoba.storage.study_progress import parse_day

MOST_DAYS = 100
MOST_FRIENDS = 30
MOST_MARGIN = 30
MOST_LOST = 999
# Longer than a seat's, since a chat tells two Marías apart by their surnames.
_LONGEST_NAME = 20
_DAY = "daily-deal:"
_NAME = "daily-deal-name"
_FORMAT = 1


class Result(NamedTuple):
    name: str
    margin: int
    lost: int  # in tenths of a point


class Judgement(NamedTuple):
    lost: int  # by all the player's plays, in tenths of a point
    costly: tuple[tuple[int, int], ...]  # the worst faults: each play's place in the round, and what it lost


class DealDay(NamedTuple):
    game: Game | None = None  # the first try, from the moment that its cards are shown
    judgement: Judgement | None = None
    friends: tuple[Result, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.game.match.round.moves if self.game else ()

    @property
    def margin(self) -> int | None:
        """Once the round is over."""
        points = self.game.match.points if self.game else ()
        return points[0][PLAYER] - points[0][COMPUTER] if points else None

    @property
    def is_unfinished(self) -> bool:
        return self.game is not None and self.margin is None

    def own_result(self, name: str) -> Result | None:
        margin, judgement = self.margin, self.judgement
        return None if margin is None or judgement is None else Result(name, margin, judgement.lost)

    def friend(self, name: str) -> Result | None:
        return next((one for one in self.friends if is_same_name(one.name, name)), None)

    def with_friends(self, results: Iterable[Result]) -> "DealDay":
        """A friend's first result stands."""
        day = self
        for result in results:
            if result.name and not day.friend(result.name) and len(day.friends) < MOST_FRIENDS:
                day = day._replace(friends=(*day.friends, result))
        return day

    def merged(self, other: "DealDay") -> "DealDay":
        """This first try stands, unless the other is the same one carried further."""
        day = self.with_friends(other.friends)
        if other.game and other.moves[: len(self.moves)] == self.moves:
            return day._replace(game=other.game, judgement=self.judgement or other.judgement)
        return day


def friends_name(text: str) -> str:
    return cut_name(text, _LONGEST_NAME).rstrip()


def is_same_name(one: str, other: str) -> bool:
    return normalize("NFKC", one).casefold() == normalize("NFKC", other).casefold()


def _format_day(day: DealDay) -> Json:
    return {
        "format": _FORMAT,
        "moves": " ".join(map(format_move, day.moves)) if day.game else None,
        "judged": day.judgement and day.judgement._asdict(),
        "friends": day.friends,
    }


def _row(data: object, name: str, length: int) -> list[object]:
    """What a short one lacks is None, which the check of that field then refuses."""
    return [*as_list(data, name), *[None] * length][:length]


def _parse_lost(data: object) -> int:
    return as_integer(data, "lost", 0, MOST_LOST)


def _parse_friend(data: object) -> Result:
    name, margin, lost = _row(data, "friends", 3)
    figures = as_integer(margin, "margin", -MOST_MARGIN, MOST_MARGIN), _parse_lost(lost)
    return Result(friends_name(parse_name(name)), *figures)


def _parse_judgement(data: object, game: Game) -> Judgement:
    judged = as_object(data, "judged")
    places, costly = list(map(str, own_places(game))), []
    for row in as_list(required(judged, "costly"), "costly")[: len(places)]:
        place, lost = _row(row, "costly", 2)
        costly.append((int(as_choice(str(place), "costly", places)), _parse_lost(lost)))
    return Judgement(_parse_lost(required(judged, "lost")), tuple(costly))


def _parse_day(data: object, day: date) -> DealDay:
    saved = as_object(data, "daily_deal")
    check_format(saved, _FORMAT)
    moves, judged = required(saved, "moves"), required(saved, "judged")
    game = None if moves is None else daily_game(day, map(parse_move, str(moves).split()))
    friends = map(_parse_friend, as_list(required(saved, "friends"), "friends")[:MOST_FRIENDS])
    kept = DealDay(game).with_friends(friends)
    if judged is None or game is None or kept.is_unfinished:
        return kept
    return kept._replace(judgement=_parse_judgement(judged, game))


def _parse_own_name(data: object) -> str:
    saved = as_object(data, "daily_deal")
    check_format(saved, _FORMAT)
    return friends_name(parse_name(required(saved, "name")))


class DailyDeals:
    """A key for each day, so that damage to one spares the rest."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def days(self) -> list[date]:
        """From the oldest."""
        days = []
        for key in self._store.keys_under(_DAY):
            with suppress(ValueError):
                days.append(date.fromisoformat(key.removeprefix(_DAY)))
        return days

    def text_of(self, day: date) -> str | None:
        """It changes whenever the day's save does, and is far cheaper to read."""
        key, store = f"{_DAY}{day}", self._store
        if store.is_unsaved(key) and store.changed_elsewhere(key):
            own = self._load(day)
            store.yield_to_other_tab(key)
            self.put(day, self._load(day).merged(own))
        return store.text(key)

    def get(self, day: date) -> DealDay:
        return DealDay() if self.text_of(day) is None else self._load(day)

    def put(self, day: date, kept: DealDay) -> None:
        key, store = f"{_DAY}{day}", self._store
        if store.text(key) is None:
            for old in self.days()[: 1 - MOST_DAYS]:
                store.remove(f"{_DAY}{old}")
        store.save(key, _format_day(kept))

    @property
    def name(self) -> str:
        """That the player signs their results with."""
        return self._store.load(_NAME, _parse_own_name) or ""

    def sign_as(self, name: str) -> None:
        self._store.save(_NAME, {"format": _FORMAT, "name": name})

    def export(self) -> Json | None:
        kept = {day: self.get(day) for day in self.days()}
        days = {str(day): _format_day(one) for day, one in kept.items() if one != DealDay()}
        return {"format": _FORMAT, "name": self.name, "days": days} if days else None

    @staticmethod
    def parse(data: object) -> tuple[str, dict[date, DealDay]]:
        """From a backup."""
        name, saved = (
            _parse_own_name(data),
            as_object(required(as_object(data, "daily_deal"), "days"), "days"),
        )
        days = {parse_day(day): one for day, one in saved.items()}
        return name, {day: _parse_day(days[day], day) for day in sorted(days)[-MOST_DAYS:]}

    def merge(self, parsed: tuple[str, dict[date, DealDay]]) -> None:
        name, days = parsed
        if name and not self.name:
            self.sign_as(name)
        for day in sorted({*self.days(), *days})[-MOST_DAYS:]:
            if day in days:
                self.put(day, self.get(day).merged(days[day]))

    def _load(self, day: date) -> DealDay:
        return self._store.load(f"{_DAY}{day}", lambda data: _parse_day(data, day)) or DealDay()
