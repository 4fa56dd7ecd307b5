"""The drill: which of the player's own mistakes come back, and when."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated, NamedTuple

from escoba.game.coach.habits import HABITS
from escoba.game.record import parse_date

# The days until a mistake comes back, by how many times in a row it has been put right.
WAITS = (0, 1, 3, 7)
# A mistake comes back at this hour, and not at midnight, so that a night lies between two successes.
MORNING_HOUR = 4
RECENT_MATCHES = 10
# Of those under way, and again of those retired. The recent matches have fewer, so none returns as new.
MOST_KEPT = 100


class DrillDay(NamedTuple):
    today: date
    is_night: bool = False  # past midnight, and before the morning

    @property
    def last_morning(self) -> date:
        return self.today - timedelta(days=self.is_night)


class Mistake(NamedTuple):
    begun: Annotated[str, parse_date]  # its match's date
    deal: str  # the start of its match's seed
    place: int
    habit: Annotated[str, HABITS]
    rights: Annotated[int, range(len(WAITS) + 1)] = 0  # in a row
    tries: int = 0
    tried_on: date = date.min
    position: object = None  # from its first try until it is retired. It is replayed only when it is wanted
    turn: int = 0  # the higher, the more lately it was tried

    @property
    def name(self) -> tuple[str, str, int]:
        return self.begun, self.deal, self.place

    @property
    def is_retired(self) -> bool:
        return self.rights == len(WAITS)

    @property
    def returns_on(self) -> date:
        return self.tried_on + timedelta(days=WAITS[self.rights])

    def is_due(self, day: DrillDay) -> bool:
        # A try that lies well in the future was made by a wrong clock.
        is_misdated = self.tried_on > day.today + timedelta(days=1)
        return not self.rights or is_misdated or self.returns_on <= day.last_morning

    def tried(self, day: DrillDay, *, is_right: bool) -> "Mistake":
        """Getting it right before it is due proves nothing new."""
        if is_right and not self.is_due(day):
            return self._replace(tries=self.tries + 1)
        rights = self.rights + 1 if is_right else 0
        after = self._replace(rights=rights, tries=self.tries + 1, tried_on=day.today)
        return after._replace(position=None) if after.is_retired else after


class Drill(NamedTuple):
    mistakes: tuple[Mistake, ...] = ()  # that have been tried

    def find(self, mistake: Mistake) -> Mistake | None:
        return next((one for one in self.mistakes if one.name == mistake.name), None)

    def without(self, mistake: Mistake) -> "Drill":
        return Drill(tuple(one for one in self.mistakes if one.name != mistake.name))

    def with_tried(self, mistake: Mistake) -> "Drill":
        """Those of the oldest matches make room."""
        turn = max((one.turn for one in self.mistakes), default=0) + 1
        mistakes = _by_name([*self.mistakes, mistake._replace(turn=turn)])
        kinds = ([one for one in mistakes if one.is_retired == is_retired] for is_retired in (False, True))
        return Drill(_by_name(one for kind in kinds for one in kind[-MOST_KEPT:]))


def _by_name(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """Of two copies of one, the later in the list."""
    named = {one.name: one for one in mistakes}
    return tuple(named[name] for name in sorted(named))


def merge_drills(one: Drill, other: Drill) -> Drill:
    def progress(mistake: Mistake) -> tuple[object, ...]:
        return mistake.is_retired, mistake.tries, mistake.tried_on, -mistake.rights, repr(mistake)

    return one if one == other else Drill(_by_name(sorted((*one.mistakes, *other.mistakes), key=progress)))
