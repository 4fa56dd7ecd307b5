"""A match and its players, with all that is needed to carry it on."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from escoba._language import N_
from escoba.bots.levels import VERSIONS, think
from escoba.engine.cards import Card
from escoba.engine.cut import cut_cards, winner_of_cut
from escoba.engine.fields import Json, to_text
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.rules import Rules, format_rules
from escoba.engine.seeds import bot_seed, round_deck
from escoba.game.lineage import Lineage, digests
from escoba.game.players import Players
from escoba.slices import Search

# What can make a match count as practice, in a player's words.
PRACTICE_CAUSES = {
    "undo": N_("a play was undone"),
    "restart": N_("it was restarted"),
    "suggestion": N_("a hint was used"),
    "export": N_("it was exported before the end"),
    "import": N_("it came from a file"),
}


class Rival(NamedTuple):
    """How a friend did with the same deals."""

    name: str
    points: tuple[tuple[int, ...], ...]  # by round, then side
    is_practice: bool


def plays_in(match: Match) -> int:
    return sum(len(position.moves) for position in match.rounds)


@dataclass(frozen=True)
class Game:
    match: Match
    seed: str
    players: Players
    date: str
    # An imported match's decks need not follow from the seed, yet Undo and Restart must repeat them.
    known_decks: tuple[tuple[Card, ...], ...] = field(default=(), compare=False)
    # Keys of an imported record that mean nothing here, kept for its export.
    foreign: Json = field(default_factory=dict)
    practice: tuple[str, ...] = ()  # its causes
    # By seat, the bots that made the computers' plays, all but the match's first `unchecked_plays`.
    bot_versions: tuple[int | None, ...] = ()
    unchecked_plays: int = 0
    resigned: int | None = None  # the seat that gave up an online match
    is_out_of_time: bool = False  # that seat did so by not playing, and the other claimed the win
    has_fouled: bool = False  # or it did not give up, but its game was caught breaking the protocol
    # No seed dealt it. In an unfinished round, stand-ins take the places of the cards that were not seen.
    is_sealed: bool = False
    rival: Rival | None = None  # the friend who sent these deals
    replies: tuple[Rival, ...] = ()  # the results that friends have sent since
    abandoned: tuple[str, ...] = ()  # the positions that were undone, as in a Lineage

    @property
    def lineage(self) -> Lineage:
        steps = [to_text([format_rules(self.match.rules), self.match.first_dealer])]
        for position in self.match.rounds:
            steps += [to_text(position.deck), *(f"{move.card} {move.taken}" for move in position.moves)]
        return Lineage(digests(steps), self.abandoned)

    @property
    def is_out_of_rounds(self) -> bool:
        """A record can hold no more."""
        return len(self.match.points) >= MOST_ROUNDS

    @property
    def is_finished(self) -> bool:
        return self.resigned is not None or self.match.winner is not None

    @property
    def winner(self) -> int | None:
        """After a resignation, the first of the other sides with the most points."""
        if self.resigned is None:
            return self.match.winner
        totals, loser = self.match.totals, self.match.side_of(self.resigned)
        return max((side for side in range(len(totals)) if side != loser), key=totals.__getitem__)

    @property
    def has_begun(self) -> bool:
        """Whether a person has made a play, and so has one to undo."""
        return self._last_own_play() is not None

    @property
    def is_under_way(self) -> bool:
        return self.has_begun and not self.is_finished

    def play(self, move: Move) -> "Game":
        game = replace(self, match=self.match.play(move))
        versions = _current_versions(self.players)
        if self.bot_versions == versions:
            return game
        return replace(game, bot_versions=versions, unchecked_plays=plays_in(self.match))

    def think(self) -> Search[Move]:
        """The play of the computer whose turn it is; on a person's turn, the master's suggestion."""
        seat = self.match.to_play
        assert seat is not None
        seed = bot_seed(self.seed, len(self.match.rounds) - 1, seat)
        return think(self.players.seats[seat].level or "master", self.match.view(seat), seed)

    def deck(self, index: int) -> tuple[Card, ...]:
        return self.known_decks[index] if index < len(self.known_decks) else round_deck(self.seed, index)

    def next_round(self) -> "Game":
        return replace(self, match=self.match.deal(self.deck(len(self.match.rounds))))

    def as_practice(self, cause: str) -> "Game":
        return self if cause in self.practice else replace(self, practice=(*self.practice, cause))

    def rewound(self, round_index: int, plays: int) -> "Game":
        match = self.match.rewound(round_index, plays)
        unchecked = min(self.unchecked_plays, plays_in(match))
        resumed = replace(self, resigned=None, is_out_of_time=False, has_fouled=False)
        return replace(resumed, match=match, unchecked_plays=unchecked)

    def undone(self) -> "Game":
        """Without a person's last play and all that followed it."""
        place = self._last_own_play()
        return self if place is None else self._back_to(*place).as_practice("undo")

    def restarted(self) -> "Game":
        return self._back_to(0, 0).as_practice("restart") if self.has_begun else self.rewound(0, 0)

    def begun_again(self, now: str) -> "Game":
        """As a match of its own. Only the date tells it from the first, so that must differ."""
        moment = datetime.fromisoformat(now) + timedelta(seconds=now == self.date)
        return replace(self, date=moment.isoformat().replace("+00:00", "Z"), replies=(), abandoned=())

    def _back_to(self, round_index: int, plays: int) -> "Game":
        earlier = self.rewound(round_index, plays)
        return replace(earlier, abandoned=self.lineage.abandoned_for(earlier.lineage))

    def _last_own_play(self) -> tuple[int, int] | None:
        people = self.players.people
        for round_index in reversed(range(len(self.match.rounds))):
            position = self.match.rounds[round_index]
            for index in reversed(range(len(position.moves))):
                if position.seat_of_play(index) in people:
                    return round_index, index
        return None


def _current_versions(players: Players) -> tuple[int | None, ...]:
    return tuple(VERSIONS[seat.level] if seat.level else None for seat in players.seats)


def new_game(rules: Rules, players: Players, seed: str, date: str, leader: int = 0) -> Game:
    count = len(players.seats)
    match = Match(rules, count, first_dealer=(leader - 1) % count)
    return Game(match, seed, players.under(rules), date, bot_versions=_current_versions(players)).next_round()


def drawn_game(rules: Rules, players: Players, seed: str, date: str) -> Game:
    """A new one, in which the winner of the cut deals first."""
    dealer = winner_of_cut(cut_cards(round_deck(seed, 0), len(players.seats)))
    return new_game(rules, players, seed, date, leader=dealer + 1)
