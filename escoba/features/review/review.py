"""One finished round under review: its verdicts as they come in, the play on show, and a second try."""

from dataclasses import replace
from datetime import date

from escoba._language import lazy
from escoba.bots.search import Search
from escoba.engine.errors import EscobaError
from escoba.engine.match import Match
from escoba.engine.round import PLAYS_IN_A_ROUND, Round
from escoba.engine.seats import side_of
from escoba.features.review.account import Account, account
from escoba.game.game import Game
from escoba.game.grading import Verdict, judge
from escoba.storage.own_studies import OwnStudy, own_study
from escoba.storage.saves import Saves
from escoba.ui.table.table import Table

_PLAYS = range(PLAYS_IN_A_ROUND)


class Review:
    def __init__(self, saves: Saves, route: str) -> None:
        """The route is `review/KEY/ROUND`, with rounds counted from 1."""
        self.key, _, number = route.removeprefix("review/").rpartition("/")
        game = saves.load(self.key) if self.key in saves.match_keys() else None
        # Only finished rounds, or the open hands would give away a round that is still being played.
        if game is None or number not in map(str, range(1, len(game.match.points) + 1)):
            raise EscobaError(lazy("this device has no such finished round"))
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
        self.retry: Table[Game] | None = None
        self._judging: tuple[int, Search[Verdict]] | None = None

    @property
    def own_plays(self) -> list[int]:
        return [play for play in _PLAYS if self.end.seat_of_play(play) == self.seat]

    @property
    def is_running(self) -> bool:
        return len(self.verdicts) < PLAYS_IN_A_ROUND

    @property
    def account(self) -> Account | None:
        side = side_of(self.seat, self.end.players)
        return None if self.is_running else account(self.end, self.verdicts, side)

    @property
    def study(self) -> OwnStudy | None:
        """The play on show as a study, if it is a person's mistake that the solver has proved."""
        verdict = None if self.play is None else self.verdicts.get(self.play)
        if self.play is None or not (verdict and verdict.is_exact and verdict.loss):
            return None
        position = self.positions[self.play]
        is_a_persons = position.to_play in self.game.players.people
        return own_study(position, date.fromisoformat(self.game.date[:10])) if is_a_persons else None

    def is_kept(self, study: OwnStudy) -> bool:
        return self._own_studies.has(study)

    def advance(self) -> bool:
        """Does a slice of the judging. True if there is news to draw."""
        if self._judging is None:
            wanted = [*([] if self.play is None else [self.play]), *self.own_plays, *_PLAYS]
            play = next(play for play in wanted if play not in self.verdicts)
            self._judging = play, judge(self.positions[play], self.end.moves[play])
        play, search = self._judging
        try:
            next(search)
        except StopIteration as stop:
            self.verdicts[play], self._judging = stop.value, None
            return True
        return False

    def act(self, action: str, value: str) -> None:
        match action:
            case "show-play":
                self.play = int(value) if value else None
            case "review-seat":
                self.seat = int(value)
            case "retry" | "restart" if self.play is not None:
                game = self.game.rewound(self.number - 1, self.play)
                self.retry = Table(replace(game, players=game.players.with_stand_ins()))
            case "end-retry":
                self.retry = None
            case "keep-study" if study := self.study:
                self._own_studies.keep(study)
