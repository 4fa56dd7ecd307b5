"""Compare choices: the solver at work on one position, a slice at a time. Dropping it cancels it."""

from escoba.bots.search import WorkLimitError
from escoba.bots.solver import WORK_LIMIT
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.seats import HAND_SIZE
from escoba.game.analysis import Choice, search_choices, solver_for
from escoba.game.players import Players

# Enough to answer an ordinary last hand before the dialog is first drawn.
_SLICES_AT_ONCE = 30
_SLICES_BETWEEN_REDRAWS = 200
# A crowded table can offer hundreds of plays, and drawing them all at once would stall a phone.
_PAGE_SIZE = 24


class Comparison:
    def __init__(self, start: Match, played: Move, players: Players) -> None:
        self.players = players
        self.start = start
        self.played = played
        self.choices: list[Choice] = []
        self.shown = _PAGE_SIZE
        self.gave_up = False
        self._solver = solver_for(start, WORK_LIMIT)
        self._search = search_choices(start, self._solver)
        self._slices = 0
        while self.is_running and self._slices < _SLICES_AT_ONCE:
            self.advance()

    @property
    def is_running(self) -> bool:
        return not self.choices and not self.gave_up

    @property
    def work(self) -> int:
        return self._solver.work

    def advance(self) -> bool:
        """Does a slice. True if there is an answer, or progress worth drawing."""
        self._slices += 1
        try:
            next(self._search)
        except StopIteration as stop:
            self.choices = stop.value
        except WorkLimitError:
            self.gave_up = True
        return not self.is_running or self._slices % _SLICES_BETWEEN_REDRAWS == 0

    def show_more(self) -> None:
        self.shown += _PAGE_SIZE


def compare_last_hand(match: Match, players: Players) -> Comparison:
    """For the one person's first turn in the last hand of a two-player round that has ended."""
    position = match.round
    last_hand = range(PLAYS_IN_A_ROUND - HAND_SIZE * match.players, PLAYS_IN_A_ROUND)
    play = next(play for play in last_hand if position.seat_of_play(play) in players.people)
    return Comparison(match.rewound(len(match.rounds) - 1, play), position.moves[play], players)
