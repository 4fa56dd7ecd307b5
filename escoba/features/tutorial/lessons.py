"""Nine guided plays on the real table: the second half of a round. Nothing of it is saved."""

from typing import NamedTuple

from escoba._language import N_, lazy
from escoba.engine.errors import IllegalError
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import parse_deck, parse_move
from escoba.engine.rules import CLASSIC
from escoba.engine.view import View
from escoba.game.players import COMPUTER, DUEL, PLAYER
from escoba.ui.describe import ONE_ROUND
from escoba.ui.table.source import COMPUTERS_PAUSE_MS, Step, known

# No court, sweep or seven of Coins is seen before the lesson about it.
_DECK = (
    "7b 9c 3o 4c 9e 9o 2c 2b 7e 6b 2o 6o 1o 3e 4o 10o 3b 8o 4e 2e"
    " 1b 5b 6c 10e 5c 8c 4b 5e 10b 5o 10c 7o 8e 8b 7c 1c 9b 3c 6e 1e"
)
_BEFORE = "7b+2c+6b 9c 3o 4c+9c+2b 9e 9o 2o 6o+9e 1o+2o+3o+9o 3e 4o 10o 3b 8o+4o+3b 4e 2e+10o+3e 1b 5b"


class Lesson(NamedTuple):
    topic: str  # a way to score has its name in the engine
    play: str
    reply: str
    title: str
    text: str
    instruction: str


LESSONS = (
    Lesson(
        "goal",
        "6c+4e+5b",
        "10e",
        N_("The goal: the most points"),
        N_("You win points with the cards that you take, and you take cards by making 15."),
        N_("Tap your 6, and the 4 and 5 on the table."),
    ),
    Lesson(
        "courts",
        "5c+10e",
        "8c+7e",
        N_("The picture cards"),
        N_("The Sota counts 8, the Caballo 9 and the Rey 10."),
        N_("Tap your 5, then the Rey."),
    ),
    Lesson(
        "leaving",
        "4b",
        "5e",
        N_("If you cannot make 15"),
        N_("You leave a card on the table. Later, either player may take it."),
        N_("Tap your 4, or drag it to the table."),
    ),
    Lesson(
        "cards",
        "10b+1b+4b",
        "5o",
        N_("Most cards: a point"),
        N_("The number on your pile says how many you have. Take all that you can."),
        N_("Tap the Rey of Batons, the 1 and the 4."),
    ),
    Lesson(
        "coins",
        "10c+5o",
        "7o",
        N_("Most Coins: a point"),
        N_("Your Rey can take either 5. Given the choice, take Coins."),
        N_("Tap your Rey, then the 5 of Coins."),
    ),
    Lesson(
        "seven-of-coins",
        "8e+7o",
        "8b",
        N_("Seven of Coins: a point"),
        N_("It scores all by itself. Take it, and a gold 7 will mark your pile."),
        N_("Tap your Sota, then the 7."),
    ),
    Lesson(
        "sevens",
        "7c+8b",
        "1c",
        N_("Most sevens: a point"),
        N_("The card that you capture with goes to your pile too, so your own 7 counts."),
        N_("Tap your 7, then the Sota."),
    ),
    Lesson(
        "sweeps",
        "9b+5e+1c",
        "3c",
        N_("Each sweep: a point"),
        N_("Taking the whole table is a sweep, or escoba. You will see +1 by your score."),
        N_("Tap your Caballo, the 5 and the 1."),
    ),
    Lesson(
        "leftovers",
        "6e",
        "1e",
        N_("The last card"),
        N_("Whoever captured last gets what is left on the table. Then the points are counted."),
        N_("Tap your 6. It cannot make 15."),
    ),
)


class Script:
    """The source of the tutorial's plays. It takes only those that its lessons ask for."""

    players = DUEL
    is_finished = False

    def __init__(self) -> None:
        # With no target on the scoreboard, the only 15 in sight is the sum.
        rules = CLASSIC._replace(target=ONE_ROUND)
        self.match = Match(rules, 2, first_dealer=COMPUTER).deal(parse_deck(_DECK))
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
