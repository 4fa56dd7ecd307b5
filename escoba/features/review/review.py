"""One finished round under review: its verdicts as they come in, and the play on show."""

from escoba._language import lazy
from escoba.app.screen import Context
from escoba.bots.search import Search, Task
from escoba.engine.errors import EscobaError
from escoba.engine.match import Match
from escoba.engine.round import PLAYS_IN_A_ROUND, Round
from escoba.features.review.account import Account, account
from escoba.game.game import Game
from escoba.game.grading import Verdict, judge
from escoba.storage.own_studies import OwnStudy, own_study
from escoba.ui.timing import Due

_PLAYS = range(PLAYS_IN_A_ROUND)


class Review:
    def __init__(self, context: Context, route: str) -> None:
        """The route is `review/KEY/ROUND`, with rounds counted from 1."""
        saves, self._device = context.saves, context.device
        key, _, number = route.removeprefix("review/").rpartition("/")
        game = saves.load(key) if key in saves.match_keys() else None
        # Only finished rounds, or the open hands would give away a round that is still being played.
        if game is None or number not in map(str, range(1, len(game.match.points) + 1)):
            raise EscobaError(lazy("no such finished round is saved here"))
        self.route, self.number = route, int(number)
        self._own_studies = saves.own_studies
        self.game: Game = game
        self.end: Round = game.match.rounds[self.number - 1]
        self.positions: list[Match] = [game.match.rewound(self.number - 1, 0)]  # before each play
        for move in self.end.moves[:-1]:
            self.positions.append(self.positions[-1].play(move))
        self.seat = game.players.people[0]  # whose plays are listed and charted
        self.play: int | None = None  # None for the summary
        self.verdicts: dict[int, Verdict] = {}
        self._judging: Task[None] | None = None

    @property
    def own_plays(self) -> list[int]:
        return [play for play in _PLAYS if self.end.seat_of_play(play) == self.seat]

    @property
    def is_running(self) -> bool:
        return len(self.verdicts) < PLAYS_IN_A_ROUND

    @property
    def account(self) -> Account | None:
        side = self.end.side_of(self.seat)
        return None if self.is_running else account(self.end, self.verdicts, side)

    @property
    def study(self) -> OwnStudy | None:
        """The play on show as a study, if it is a person's mistake that the solver has proved."""
        verdict = None if self.play is None else self.verdicts.get(self.play)
        if self.play is None or not (verdict and verdict.is_exact and verdict.loss):
            return None
        position = self.positions[self.play]
        is_a_persons = position.to_play in self.game.players.people
        return own_study(position, self._device.local_day(self.game.date)) if is_a_persons else None

    def is_kept(self, study: OwnStudy) -> bool:
        return self._own_studies.has(study)

    def due(self) -> Due:
        """The judging of one play."""
        if self.is_running and not (self._judging and self._judging.is_running):
            self._judging = Task(self._judge_next())
        return self._judging if self.is_running else None

    def show_play(self, play: int | None) -> None:
        self.play = play

    def review_seat(self, seat: int) -> None:
        self.seat = seat

    def keep_study(self, study: OwnStudy) -> None:
        self._own_studies.keep(study)

    def _judge_next(self) -> Search[None]:
        wanted = [*([] if self.play is None else [self.play]), *self.own_plays, *_PLAYS]
        play = next(play for play in wanted if play not in self.verdicts)
        self.verdicts[play] = yield from judge(
            self.positions[play].view(self.end.seat_of_play(play)), self.end.moves[play]
        )
