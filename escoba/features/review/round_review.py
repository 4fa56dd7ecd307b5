"""One finished round under review: the play on show, its verdict, and the line being stepped through."""

from functools import cached_property
from itertools import accumulate

from escoba.app.match.stepper import Stepper
from escoba.app.screen import Context
from escoba.engine.match import Match
from escoba.engine.notation import parse_move
from escoba.engine.round import PLAYS_IN_A_ROUND, Round
from escoba.engine.view import View
from escoba.features.review.match_review import MatchReview
from escoba.game.coach.grading import Verdict, judge
from escoba.game.coach.marks import Account, Mark, mark_of, places_in, round_account
from escoba.game.studies import OwnStudy, own_study
from escoba.slices import Search, Task
from escoba.storage.schema import OWN_STUDIES
from escoba.ui.timing import Due

_PLAYS = range(PLAYS_IN_A_ROUND)


class RoundReview:
    def __init__(self, context: Context, whole: MatchReview, number: int) -> None:
        """Rounds are counted from 1."""
        self._device, self._own_studies = context.device, context.saves[OWN_STUDIES]
        self.whole, self.game, self.number = whole, whole.game, number
        self.route = f"review/{whole.key}/{number}"
        self.end: Round = self.game.match.rounds[number - 1]
        self.play: int | None = None  # None for the summary
        self.line: Stepper | None = None  # best play by both sides, from a first play
        self.verdicts: dict[int, Verdict] = {}  # in full, of the plays that have been on show
        self._places = places_in(number - 1)
        self._work: Task[None] | None = None

    @cached_property
    def positions(self) -> list[Match]:
        """Before each play."""
        start = self.game.match.rewound(self.number - 1, 0)
        return list(accumulate(self.end.moves[:-1], Match.play, initial=start))

    @property
    def seat(self) -> int:
        return self.whole.seat

    @property
    def own_plays(self) -> list[int]:
        return [play for play in _PLAYS if self.end.seat_of_play(play) == self.seat]

    @property
    def marks(self) -> dict[int, Mark]:
        """By play."""
        marks = self.whole.marks
        return {play: marks[place] for play, place in enumerate(self._places) if place in marks}

    @property
    def is_running(self) -> bool:
        return self._awaits_verdict or bool(self.whole.unjudged(self._places))

    @property
    def account(self) -> Account | None:
        return round_account(self.game.match, self.whole.marks, self.number - 1, self.seat)

    @property
    def study(self) -> OwnStudy | None:
        """The play on show as a study, if it is a person's mistake that the solver has proved."""
        verdict = None if self.play is None else self.verdicts.get(self.play)
        if self.play is None or not (verdict and verdict.is_exact and verdict.loss):
            return None
        position = self.positions[self.play]
        is_a_persons = position.to_play in self.game.players.people
        return own_study(position, self._device.local_day(self.game.date)) if is_a_persons else None

    def view_before(self, play: int) -> View:
        """Of the seat that made it."""
        return self.positions[play].view(self.end.seat_of_play(play))

    def is_kept(self, study: OwnStudy) -> bool:
        return any(kept.record == study.record for kept in self._own_studies.every().values())

    def due(self) -> Due:
        if not (self._work and self._work.is_running):
            self._work = Task(self._judge_next()) if self.is_running else None
        return self._work

    def show_play(self, play: int | None) -> None:
        self.play, self.line, self._work = play, None, None

    def show_line(self, first: str) -> None:
        assert self.play is not None
        move = parse_move(first)
        option = next(option for option in self.verdicts[self.play].options if option.move == move)
        self.line = Stepper(self.positions[self.play], option.line)

    def keep_study(self, study: OwnStudy) -> None:
        self._own_studies.add(study, study.name)

    @property
    def _awaits_verdict(self) -> bool:
        return self.play is not None and self.play not in self.verdicts

    def _judge_next(self) -> Search[None]:
        if self.play is not None and self._awaits_verdict:
            play, view = self.play, self.view_before(self.play)
            self.verdicts[play] = yield from judge(view, self.end.moves[play])
            self.whole.note(self._places[play], mark_of(view, self.verdicts[play]))
        elif wanted := self.whole.unjudged(self._places[play] for play in (*self.own_plays, *_PLAYS)):
            yield from self.whole.judge(wanted[0])
