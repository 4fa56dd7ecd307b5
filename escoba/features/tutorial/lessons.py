"""Six guided plays on the real table: the last two hands of a round. Nothing of it is saved."""

from dataclasses import replace
from typing import NamedTuple

from escoba._language import N_, _
from escoba.bots.search import Search
from escoba.engine.cards import CardSet
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import parse_deck, parse_move
from escoba.engine.rules import CLASSIC
from escoba.game.players import DUEL, Players
from escoba.ui.table.table import Table
from escoba.ui.words import for_deck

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


class Script(NamedTuple):
    match: Match
    players: Players = DUEL
    is_finished: bool = False
    has_begun: bool = False  # so there is nothing to undo

    @property
    def plays(self) -> int:
        return len(self.match.round.moves) - len(_BEFORE.split())

    def play(self, move: Move) -> "Script":
        return Script(self.match.play(move))

    def think(self) -> Search[Move]:
        yield from ()
        return parse_move(LESSONS[self.plays // 2].reply)

    def undone(self) -> "Script":
        return self

    def next_round(self) -> "Script":
        return self


class Tutorial:
    route = "tutorial"

    def __init__(self) -> None:
        match = Match(CLASSIC, 2, first_dealer=1).deal(parse_deck(_DECK))
        for move in _BEFORE.split():
            match = match.play(parse_move(move))
        self.table = Table(Script(match))

    @property
    def step(self) -> int:
        """From 0. It moves on when the player's turn comes."""
        return max(self.table.game.plays - (self.table.phase != "your-turn"), 0) // 2

    @property
    def text(self) -> str:
        return for_deck(_(LESSONS[self.step].text))

    @property
    def wanted(self) -> CardSet:
        """The cards to point at."""
        move = parse_move(LESSONS[self.step].play)
        return 1 << move.card | move.taken if self.table.phase == "your-turn" else 0

    def act(self, action: str, value: str, *, auto_select: bool) -> None:
        if action == "next-round":
            return
        before = self.table
        after = before.acted(action, value, auto_select=auto_select)
        has_played = before.phase == "your-turn" and after.game is not before.game
        if has_played and after.game.match.round.moves[-1] != parse_move(LESSONS[self.step].play):
            after = replace(Table(before.game), refusal=_("A fair play, but try the marked cards."))
        self.table = after
