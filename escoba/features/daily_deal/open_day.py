"""One day's save, kept in step with other tabs, and the judging of the player's plays."""

from datetime import date

from escoba.app.screen import Context
from escoba.engine.moves import Move
from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import Mark
from escoba.game.coach.skill import COSTLIEST
from escoba.game.daily_deal import OWN_PLAYS, own_places
from escoba.game.game import Game
from escoba.slices import Search, Task
from escoba.storage.daily_deals import MOST_LOST, DailyDeals, DealDay, Judgement

ROUTE = "daily-deal"


def day_route(context: Context, day: date) -> str:
    return ROUTE if day == context.device.today() else f"{ROUTE}/{day}"


def table_route(day: date) -> str:
    return f"{ROUTE}/{day}/play"


class OpenDay:
    def __init__(self, context: Context, day: date) -> None:
        self.day, self.deals = day, DailyDeals(context.saves.store)
        self._device = context.device
        self._kept = DealDay()
        self._text: str | None = None
        # By the plays up to the one judged. Only the total is saved, once the round is over, so that
        # judging in one tab can never write over a play in another.
        self._marks: dict[tuple[Move, ...], Mark] = {}
        self._task: Task[None] | None = None

    @property
    def kept(self) -> DealDay:
        if self.deals.text_of(self.day) != self._text:
            self._kept = self.deals.get(self.day)
            self._text = self.deals.text_of(self.day)
        return self._kept

    def keep(self, kept: DealDay) -> None:
        self.deals.put(self.day, kept)
        self._kept, self._text = kept, self.deals.text_of(self.day)
        self._device.keep_storage()

    @property
    def marks(self) -> dict[int, Mark]:
        """By place, of the player's plays that have been judged."""
        kept = self.kept
        lines = {place: kept.moves[: place + 1] for place in own_places(kept.game)} if kept.game else {}
        return {place: self._marks[line] for place, line in lines.items() if line in self._marks}

    def judging(self) -> Task[None] | None:
        """The next piece of it, if any is left."""
        if self._task and self._task.is_running:
            return self._task
        kept, marks = self.kept, self.marks
        if kept.game is None or kept.judgement:
            return None
        waiting = [place for place in own_places(kept.game) if place not in marks]
        self._task = Task(self._judge(kept.game, waiting[:1])) if waiting or kept.margin is not None else None
        return self._task

    def _judge(self, game: Game, places: list[int]) -> Search[None]:
        for place in places:
            self._marks[game.match.round.moves[: place + 1]] = yield from mark_play(game.match, place)
        kept, marks = self.kept, self.marks
        if kept.margin is not None and len(marks) == OWN_PLAYS and not kept.judgement:
            faults = [(place, mark.lost) for place, mark in marks.items() if mark.is_fault and mark.lost]
            costly = sorted(faults, key=lambda fault: -fault[1])[:COSTLIEST]
            lost = min(sum(mark.lost for mark in marks.values()), MOST_LOST)
            self.keep(kept._replace(judgement=Judgement(lost, tuple(costly))))
