"""A match between the player and the computer, with all that is needed to carry it on."""

from dataclasses import dataclass, field, replace

from escoba.bots.levels import choose
from escoba.engine.cards import Card
from escoba.engine.fields import Json
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.rules import Rules
from escoba.engine.seeds import bot_seed, round_deck

PLAYER = 0
COMPUTER = 1


@dataclass(frozen=True)
class Game:
    match: Match
    seed: str
    level: str
    date: str
    # An imported match's decks need not follow from the seed, yet Undo and Restart must repeat them.
    known_decks: tuple[tuple[Card, ...], ...] = ()
    # Keys of an imported record that mean nothing here, kept for its export.
    foreign: Json = field(default_factory=dict)

    @property
    def is_finished(self) -> bool:
        return self.match.winner is not None

    @property
    def has_begun(self) -> bool:
        """Whether the player has made a play, and so has one to undo."""
        return self._last_own_play() is not None

    @property
    def is_under_way(self) -> bool:
        return self.has_begun and not self.is_finished

    def play(self, move: Move) -> "Game":
        return replace(self, match=self.match.play(move))

    def computer_move(self) -> Move:
        seed = bot_seed(self.seed, len(self.match.rounds) - 1, COMPUTER)
        return choose(self.level, self.match.view(COMPUTER), seed)

    def next_round(self) -> "Game":
        index = len(self.match.rounds)
        deck = self.known_decks[index] if index < len(self.known_decks) else round_deck(self.seed, index)
        return replace(self, match=self.match.deal(deck))

    def undone(self) -> "Game":
        """Without the player's last play and all that followed it."""
        place = self._last_own_play()
        return self if place is None else replace(self, match=self.match.rewound(*place))

    def restarted(self) -> "Game":
        return replace(self, match=self.match.rewound(0, 0))

    def _last_own_play(self) -> tuple[int, int] | None:
        for round_index in reversed(range(len(self.match.rounds))):
            position = self.match.rounds[round_index]
            for index in reversed(range(len(position.moves))):
                if position.seat_of_play(index) == PLAYER:
                    return round_index, index
        return None


def new_game(rules: Rules, level: str, seed: str, date: str) -> Game:
    return Game(Match(rules, players=2, first_dealer=COMPUTER), seed, level, date).next_round()
