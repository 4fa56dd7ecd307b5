"""The drill: which of the player's own mistakes come back, and when."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from escoba.engine.errors import EscobaError
from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, check_format, required
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import MatchSkill
from escoba.game.record import parse_date
from escoba.storage.drill_position import DrillPosition, copy_position, read_position
from escoba.storage.saves import Saves, date_of
from escoba.storage.skills import Skills
from escoba.storage.store import Store
from escoba.storage.study_progress import parse_day

KEY = "drill"
_FORMAT = 1
# The days until a mistake comes back, by how many times in a row it has been put right.
WAITS = (0, 1, 3, 7)
RECENT_MATCHES = 10
# Of those under way, and again of those retired. The recent matches have fewer, so none returns as new.
MOST_KEPT = 100
_MOST = 10**6


class Mistake(NamedTuple):
    begun: str  # its match's date, which with the deal tells the match
    deal: str
    place: int
    habit: str
    rights: int = 0  # in a row
    tries: int = 0
    tried_on: date = date.min
    position: object = None  # from its first try until it is retired. It is replayed only when it is wanted

    @property
    def name(self) -> tuple[str, str, int]:
        return self.begun, self.deal, self.place

    @property
    def is_retired(self) -> bool:
        return self.rights == len(WAITS)

    def read(self) -> DrillPosition | None:
        try:
            return read_position(self.position)
        except EscobaError:
            return None

    def days_to_go(self, today: date) -> int:
        # A try that lies well in the future was made by a wrong clock.
        if self.tried_on > today + timedelta(days=1) or not self.rights:
            return 0
        return max(WAITS[self.rights] - (today - self.tried_on).days, 0)

    def tried(self, today: date, *, is_right: bool) -> "Mistake":
        """Getting it right before it is due proves nothing new."""
        if is_right and self.days_to_go(today):
            return self._replace(tries=self.tries + 1)
        after = self._replace(rights=self.rights + 1 if is_right else 0, tries=self.tries + 1, tried_on=today)
        return after._replace(position=None) if after.is_retired else after


def _format(mistakes: Iterable[Mistake]) -> Json:
    entries = [one._asdict() | {"tried_on": one.tried_on.isoformat()} for one in mistakes]
    return {"format": _FORMAT, "mistakes": entries}


def _parse_mistake(data: object) -> Mistake:
    saved = as_object(data, "mistakes")
    return Mistake(
        parse_date(required(saved, "begun")),
        str(required(saved, "deal")),
        as_integer(required(saved, "place"), "place", 0, _MOST),
        as_choice(required(saved, "habit"), "habit", HABITS),
        as_integer(required(saved, "rights"), "rights", 0, len(WAITS)),
        as_integer(required(saved, "tries"), "tries", 1, _MOST),
        parse_day(required(saved, "tried_on")),
        required(saved, "position"),
    )


def _parse(data: object) -> list[Mistake]:
    saved = as_object(data, KEY)
    check_format(saved, _FORMAT)
    return [_parse_mistake(entry) for entry in as_list(required(saved, "mistakes"), "mistakes")]


class Drill:
    """The mistakes that have been tried, in the order of their last tries."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def mistakes(self) -> list[Mistake]:
        return self._store.load(KEY, _parse) or []

    def find(self, mistake: Mistake) -> Mistake | None:
        return next((one for one in self.mistakes() if one.name == mistake.name), None)

    def put(self, mistake: Mistake) -> None:
        self._keep([*(one for one in self.mistakes() if one.name != mistake.name), mistake])

    def export(self) -> Json | None:
        """Without any whose position is damaged, or the whole backup would be refused."""
        mistakes = [one for one in self.mistakes() if one.is_retired or one.read()]
        return _format(mistakes) if mistakes else None

    @staticmethod
    def parse(data: object) -> list[Mistake]:
        """From a backup."""
        mistakes = _parse(data)
        for mistake in mistakes:
            if not mistake.is_retired:
                read_position(mistake.position)
        return mistakes

    def merge(self, mistakes: Iterable[Mistake]) -> None:
        """Of two copies of one, the further on is kept."""
        by_name = {one.name: one for one in self.mistakes()}
        for one in mistakes:
            copies = by_name.get(one.name, one), one
            by_name[one.name] = max(copies, key=lambda copy: (copy.is_retired, copy.tries))
        self._keep(list(by_name.values()))

    def _keep(self, mistakes: list[Mistake]) -> None:
        """Those of the oldest matches make room."""
        kept = set()
        for is_retired in (False, True):
            kept |= set(sorted(one.name for one in mistakes if one.is_retired == is_retired)[-MOST_KEPT:])
        self._store.save(KEY, _format(one for one in mistakes if one.name in kept))


def _keys_of(saves: Saves, matches: Iterable[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """By date and deal, for those that are on the device."""
    wanted, keys = set(matches), dict[tuple[str, str], str]()
    dates = {moment for moment, _deal in wanted}
    for key in saves.match_keys() if wanted else ():
        if date_of(key) in dates:
            text = saves.store.text(key) or ""
            keys |= {one: key for one in wanted if one[0] == date_of(key) and f'"seed":"{one[1]}' in text}
    return keys


def open_mistakes(saves: Saves, also: MatchSkill | None = None) -> list[Mistake]:
    """Those under way, and then the untried ones of the recent matches and `also`, from the newest."""
    tried = Drill(saves.store).mistakes()
    names = {one.name for one in tried}
    skills = dict.fromkeys([*Skills(saves.store).latest(RECENT_MATCHES)[::-1], *filter(None, [also])])
    plays = [Mistake(skill.date, skill.deal, *play[:2]) for skill in skills for play in skill.costly]
    untried = [one for one in plays if one.name not in names]
    keys = _keys_of(saves, (one[:2] for one in untried))
    return [*(one for one in tried if not one.is_retired), *(one for one in untried if one[:2] in keys)]


def mistakes_due(saves: Saves, today: date, habit: str | None = None) -> int:
    """It replays nothing."""
    return sum(habit in (None, one.habit) and not one.days_to_go(today) for one in open_mistakes(saves))


def with_position(saves: Saves, mistake: Mistake) -> Mistake:
    """An untried one takes it from its match, if that can be read."""
    key = None if mistake.tries else _keys_of(saves, [mistake[:2]]).get(mistake[:2])
    game = saves.load(key) if key else None
    return mistake._replace(position=copy_position(game, mistake.place)) if game else mistake
