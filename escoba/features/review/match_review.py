"""The finished rounds of a saved match under review: their marks, as they come in."""

from escoba.app.judging import keep_summary
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import places_in, seat_at
from escoba.game.coach.skill import MatchSkill, counts_for_progress, skill_of
from escoba.game.game import Game
from escoba.slices import Search, Task
from escoba.storage.coaching import find_skill
from escoba.storage.saves import Saves
from escoba.ui.timing import Due


class MatchReview:
    def __init__(self, saves: Saves, key: str, game: Game) -> None:
        self._saves, self.key, self.game = saves, key, game
        self.seat = game.players.people[0]  # whose plays are summed up and charted
        # Only finished rounds, or the open hands would give away a round that is still being played.
        self.places = range(len(game.match.points) * PLAYS_IN_A_ROUND)
        self.marks = saves.recent_marks.of(key, game.match)
        self._stored = find_skill(saves, game) if counts_for_progress(game) else None
        self._work: Task[None] | None = None
        self._keep_summary()

    @property
    def skill(self) -> MatchSkill | None:
        """None until every play is judged. An older match has its stored summary to go by meanwhile."""
        return skill_of(self.game, self.marks, self.seat) or self._stored

    @property
    def unjudged(self) -> list[int]:
        return [place for place in self.places if place not in self.marks]

    @property
    def faults(self) -> list[int]:
        """The seat's, as far as they have been found."""
        found = (place for place, mark in self.marks.items() if mark.is_fault and place in self.places)
        return sorted(filter(self._is_own, found))

    def own_places(self, round_index: int) -> list[int]:
        return [*filter(self._is_own, places_in(round_index))]

    def _is_own(self, place: int) -> bool:
        return seat_at(self.game.match, place) == self.seat

    def due(self, on_show: int) -> Due:
        """The round on show comes first, and then the seat's own plays in those that follow."""

        def urgency(place: int) -> tuple[bool, bool, int]:
            is_elsewhere = place // PLAYS_IN_A_ROUND != on_show // PLAYS_IN_A_ROUND
            return is_elsewhere, not self._is_own(place), (place - on_show) % len(self.places)

        if not (self._work and self._work.is_running):
            self._work = Task(self._judge(min(left, key=urgency))) if (left := self.unjudged) else None
        return self._work

    def _judge(self, place: int) -> Search[None]:
        match, saves = self.game.match, self._saves
        self.marks[place] = yield from mark_play(match, place)
        yield
        saves.recent_marks.keep(self.key, match, {place: self.marks[place]}, saves.matches.current_key)
        self._keep_summary()

    def _keep_summary(self) -> None:
        if self._stored is None:
            keep_summary(self._saves, self.key, self.game, self.marks)
