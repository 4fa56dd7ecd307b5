"""Six guided plays on the real table: the last two hands of a round. Nothing of it is saved."""

from typing import NamedTuple

from escoba._language import N_, lazy
from escoba.engine.errors import IllegalError
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import parse_deck, parse_move
from escoba.engine.rules import CLASSIC
from escoba.engine.view import View
from escoba.game.players import COMPUTER, DUEL, PLAYER
from escoba.ui.table.source import COMPUTERS_PAUSE_MS, Step, known

_DECK = (
    "10o 9e 2o 7b 6c 1b 3o 8e 3b 4b 8b 6o 7e 8c 6b 9b 2e 1o 5b 5e"
    " 10e 8o 9o 1c 3c 10b 2c 10c 4o 2b 7o 9c 5c 3e 7c 1e 6e 4c 4e 5o"
)
_BEFORE = (
    "6c 7b+8e 2o+3o+6c+4b 9e 10o 1b 6b+9e 8c 7e+8c 9b 8b 6o+1b+8b"
    " 2e+10o+3b 5e 10e+5e 1o 5b+1o+9b 8o 2c 1c 3c 10c+2c+3c 9o 10b"
)


class Lesson(NamedTuple):
    play: str
    reply: str
    text: str


LESSONS = (
    Lesson("7o+8o", "9c", N_("Make 15. Tap your 7, then the 8 on the table, then Play card.")),
    Lesson("4o+1c+10b", "3e", N_("One card can take several. Try dragging your 4 on to the table.")),
    Lesson("5c", "2b", N_("Your 5 cannot make 15. Play it, and it stays on the table.")),
    Lesson("6e+9o", "4c+9c+2b", N_("Your 6 can take either 9. Coins score, so take the 9 of Coins.")),
    Lesson("7c+5c+3e", "5o", N_("Clear the table with your 7. That is a sweep, and scores a point.")),
    Lesson("4e", "1e", N_("Play your last card. Whoever captured last gets what is left.")),
)


class Script:
    """The source of the tutorial's plays. It takes only those that its lessons ask for."""

    players = DUEL
    is_finished = False

    def __init__(self) -> None:
        self.match = Match(CLASSIC, 2, first_dealer=COMPUTER).deal(parse_deck(_DECK))
        for move in _BEFORE.split():
            self.match = self.match.play(parse_move(move))

    @property
    def plays(self) -> int:
        return len(self.match.round.moves) - len(_BEFORE.split())

    def view(self, seat: int) -> View:
        return self.match.view(seat)

    def submit(self, move: Move) -> None:
        if self.match.to_play == PLAYER and move != parse_move(LESSONS[self.plays // 2].play):
            raise IllegalError(lazy("A fair play, but try the marked cards."))
        self.match = self.match.play(move)

    def next_step(self) -> Step | None:
        if self.match.to_play != COMPUTER:
            return None
        return Step(COMPUTERS_PAUSE_MS, lambda: known(parse_move(LESSONS[self.plays // 2].reply)))
