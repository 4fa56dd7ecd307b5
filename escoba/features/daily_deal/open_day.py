"""One day's save, and the judging of the player's plays."""

from datetime import date

from escoba.app.screen import Context
from escoba.engine.moves import Move
from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import Mark
from escoba.game.coach.skill import COSTLIEST
from escoba.game.daily_deal import OWN_PLAYS, own_places
from escoba.game.deal_day import MOST_DAYS, MOST_LOST, DealDay, Fault, Judgement
from escoba.game.game import Game
from escoba.slices import Search, Task
from escoba.storage.schema import DAILY_DEALS

ROUTE = "daily-deal"


def day_route(context: Context, day: date) -> str:
    return ROUTE if day == context.device.today() else f"{ROUTE}/{day}"


def table_route(day: date) -> str:
    return f"{ROUTE}/{day}/play"


class OpenDay:
    def __init__(self, context: Context, day: date) -> None:
        self.day, self._deals = day, context.saves[DAILY_DEALS]
        self._device = context.device
        # By the plays up to the one judged. Only the total is saved, once the round is over, so that
        # judging in one tab can never write over a play in another.
        self._marks: dict[tuple[Move, ...], Mark] = {}
        self._task: Task[None] | None = None

    @property
    def kept(self) -> DealDay:
        return self._deals.get(str(self.day))

    def keep(self, kept: DealDay) -> None:
        self._deals.put(kept, str(self.day))

    def begin(self) -> None:
        """Its cards are about to be shown. The oldest days make room."""
        if self.kept.moves is None:
            self.keep(self.kept._replace(moves=(), begun_at=int(self._device.now().timestamp())))
            for old in self._deals.names()[:-MOST_DAYS]:
                self._deals.remove(old)

    @property
    def marks(self) -> dict[int, Mark]:
        """By place, of the player's plays that have been judged."""
        game = self.kept.game
        lines = {place: game.match.round.moves[: place + 1] for place in own_places(game)} if game else {}
        return {place: self._marks[line] for place, line in lines.items() if line in self._marks}

    def judging(self) -> Task[None] | None:
        """The next piece of it, if any is left."""
        if self._task and self._task.is_running:
            return self._task
        kept, marks = self.kept, self.marks
        if kept.game is None or kept.judged:
            return None
        waiting = [place for place in own_places(kept.game) if place not in marks]
        self._task = Task(self._judge(kept.game, waiting[:1])) if waiting or kept.margin is not None else None
        return self._task

    def _judge(self, game: Game, places: list[int]) -> Search[None]:
        for place in places:
            self._marks[game.match.round.moves[: place + 1]] = yield from mark_play(game.match, place)
        kept, marks = self.kept, self.marks
        if kept.margin is not None and len(marks) == OWN_PLAYS and not kept.judged:
            faults = [Fault(place, mark.lost) for place, mark in marks.items() if mark.is_fault and mark.lost]
            costly = sorted(faults, key=lambda fault: -fault.lost)[:COSTLIEST]
            lost = min(sum(mark.lost for mark in marks.values()), MOST_LOST)
            self.keep(kept._replace(judged=Judgement(lost, tuple(costly))))
