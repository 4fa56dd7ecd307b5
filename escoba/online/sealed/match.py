"""A sealed match on one device: its rounds, and the ordinary game that they add up to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from escoba.engine.cards import DECK_SIZE, Card
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.game import Game
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.sealed_messages import CheckedRound
from escoba.online.sealed.places import Layout


class SealedMatch:
    def __init__(self, layout: Layout, undealt: Game) -> None:
        self.layout, self._undealt = layout, undealt
        self.checked: list[CheckedRound] = []
        self.progress: LiveMatch | None = None  # once the first cards are open
        self._begin_round()

    def _begin_round(self) -> None:
        # Opened here, by place. A deck that was tampered with may have twins.
        self.cards: dict[int, Card] = {}
        self.places: list[int] = []  # of the round's plays
        self.is_laid = False  # the table's cards are open
        self.trusted_plays = 0  # of the round: the computers made those that are theirs

    @property
    def index(self) -> int:
        """Of the round that is being shuffled, played or checked."""
        return len(self.checked)

    @property
    def game(self) -> Game:
        return self.progress.game if self.progress else self._undealt

    @property
    def moves(self) -> list[Move]:
        """Of that round."""
        return self.progress.moves[self.index * PLAYS_IN_A_ROUND :] if self.progress else []

    @property
    def dealer(self) -> int:
        return (self._first_dealer(self.cards) + self.index) % len(self.layout.owners)

    @property
    def is_over(self) -> bool:
        """Won, and with its last deck checked."""
        match = self.game.match
        return len(match.rounds) == self.index and (match.winner is not None or self.index == MOST_ROUNDS)

    @property
    def open_to_all(self) -> list[int]:
        return [*self.layout.table, *self.places] if self.is_laid else []

    def known(self, *first: int) -> dict[int, Card]:
        """The opened cards, each once. Those that everybody has seen come before any twin."""
        places = (place for place in (*self.open_to_all, *first, *self.cards) if place in self.cards)
        by_card: dict[Card, int] = {}
        for place in places:
            by_card.setdefault(self.cards[place], place)
        return {place: card for card, place in by_card.items()}

    def lay(self) -> None:
        """Puts the opened cards into the game."""
        self._restate(self.known())

    def play(self, place: int, move: Move) -> bool:
        """Of the card that has opened there. False if the rules forbid it."""
        if is_legal := self._restate(self.known(place)).play(move):
            self.places.append(place)
        return is_legal

    def close_round(self) -> None:
        cards = tuple(self.cards[place] for place in range(DECK_SIZE))
        self.checked.append(CheckedRound(cards, tuple(self.moves)))
        self._begin_round()

    def recall(self, first: int, rounds: Sequence[CheckedRound]) -> None:
        """Those that this seat has checked, whose messages are no longer kept."""
        for index, (cards, moves) in enumerate(rounds, first):
            if index == self.index and not self.is_over:
                self.cards = dict(enumerate(cards))
                progress = self._restate(self.cards)
                progress.recall([*progress.moves[: index * PLAYS_IN_A_ROUND], *moves])
                if len(self.moves) == PLAYS_IN_A_ROUND:
                    self.close_round()

    def _first_dealer(self, cards: Mapping[int, Card]) -> int:
        return self.game.match.first_dealer if self.index else self.layout.dealer_by_cut(cards)

    def _restate(self, cards: Mapping[int, Card]) -> LiveMatch:
        """On as much of the deck as is known."""
        index, game, seats = self.index, self.game, len(self.layout.owners)
        first_dealer = self._first_dealer(cards)
        decks = (*game.known_decks[:index], self.layout.ordinary_deck(cards, (first_dealer + index) % seats))
        progress = self.progress = self.progress or LiveMatch(game)
        if decks != game.known_decks:
            rules, _, _, rounds, points = game.match
            match = Match(rules, seats, first_dealer, rounds[:index], points[:index]).deal(decks[-1])
            for move in self.moves:
                match = match.play(move)
            progress.restate(replace(game, match=match, known_decks=decks))
        return progress
