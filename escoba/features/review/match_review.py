"""The finished rounds of a saved match under review: their marks, as they come in."""

from collections.abc import Iterable

from escoba.app.judging import keep_summary
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import Mark
from escoba.game.coach.skill import MatchSkill, counts_for_progress, skill_of
from escoba.game.game import Game
from escoba.slices import Search
from escoba.storage.coaching import find_skill
from escoba.storage.saves import Saves


class MatchReview:
    def __init__(self, saves: Saves, key: str, game: Game) -> None:
        self._saves, self.key, self.game = saves, key, game
        self.seat = game.players.people[0]  # whose plays are listed and charted
        # Only finished rounds, or the open hands would give away a round that is still being played.
        self.places = range(len(game.match.points) * PLAYS_IN_A_ROUND)
        self.marks = saves.recent_marks.of(key, game.match)
        self._stored = find_skill(saves, game) if self.counts else None
        self._keep_summary()

    @property
    def counts(self) -> bool:
        return counts_for_progress(self.game)

    @property
    def skill(self) -> MatchSkill | None:
        """None until every play is judged. An older match has only its stored summary to go by."""
        return skill_of(self.game, self.marks, self.seat) or self._stored

    def review_seat(self, seat: int) -> None:
        self.seat = seat

    def unjudged(self, places: Iterable[int]) -> list[int]:
        return [place for place in places if place not in self.marks]

    def judge(self, place: int) -> Search[None]:
        self.note(place, (yield from mark_play(self.game.match, place)))

    def note(self, place: int, mark: Mark) -> None:
        if self.marks.get(place) != mark:
            self.marks[place] = mark
            self._saves.recent_marks.keep(
                self.key, self.game.match, {place: mark}, self._saves.matches.current_key
            )
            self._keep_summary()

    def _keep_summary(self) -> None:
        if self._stored is None:
            keep_summary(self._saves, self.key, self.game, self.marks)
