"""What a screen needs before it can say which mistakes are due: the drill's day, and every match judged."""

from collections.abc import Callable
from datetime import timedelta

from escoba.app.device import Device
from escoba.app.judging import summarise
from escoba.game.coach.drill import MORNING_HOUR, DrillDay
from escoba.game.record import format_date
from escoba.slices import Search, Task
from escoba.storage.coaching import unjudged_matches
from escoba.storage.saves import Saves


def drill_day(device: Device) -> DrillDay:
    now = device.now()
    earlier = now - timedelta(hours=MORNING_HOUR)
    is_night = device.local_day(format_date(earlier)) != device.local_day(format_date(now))
    return DrillDay(device.today(), is_night)


class MistakeFinder:
    """Judges the recent matches that the coach has not reached, so that their mistakes are counted."""

    def __init__(self, saves: Saves, then: Callable[[], None] = lambda: None) -> None:
        keys, self._then = unjudged_matches(saves), then
        self._task = Task(self._judge(saves, keys)) if keys else None

    def due(self) -> Task[None] | None:
        return self._task if self._task and self._task.is_running else None

    def _judge(self, saves: Saves, keys: list[str]) -> Search[None]:
        for key in keys:
            yield from summarise(saves, key)
        self._then()
