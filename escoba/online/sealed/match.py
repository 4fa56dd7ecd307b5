"""A sealed match from one seat: its rounds, and the ordinary game that they add up to."""

from collections.abc import Sequence
from dataclasses import replace

from escoba.engine.cards import Card
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.view import View
from escoba.engine.view_steps import first_view
from escoba.game.game import Game
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.sealed_messages import Sheet
from escoba.online.sealed.deck import SealedDeck
from escoba.online.sealed.places import SEATS, TABLE, dealer_by_cut, ordinary_deck
from escoba.online.sealed.round import SealedRound


class SealedMatch:
    def __init__(self, seat: int, undealt: Game) -> None:
        self._seat, self._undealt = seat, undealt
        self.rounds = [SealedRound(seat, self._first_view)]  # all but the last have been checked
        self.progress: LiveMatch | None = None  # once the first cards are open

    @property
    def index(self) -> int:
        """Of the round that is being shuffled, played or checked."""
        return len(self.rounds) - 1

    @property
    def is_over(self) -> bool:
        """Won, and with its last deck checked."""
        match = self._game.match
        return len(match.rounds) == self.index and (match.winner is not None or self.index == MOST_ROUNDS)

    def follow(self, deck: SealedDeck, own: Sheet, theirs: Sheet) -> bool:
        """True if that has finished the round, and its deck has proved sound."""
        current = self.rounds[-1]
        current.follow(deck, own, theirs)
        if current.views:
            self._keep_game(current.moves)
        # The leader's secret comes a play before the end, so the check can begin then.
        is_sound = bool(theirs.secret) and deck.is_sound(theirs.secret)
        if is_done := is_sound and len(current.moves) == PLAYS_IN_A_ROUND:
            self.rounds.append(SealedRound(self._seat, self._first_view))
        return is_done

    def recall(self, moves: Sequence[Move], opened: Sequence[dict[int, Card]]) -> None:
        """The checked rounds, whose messages are no longer kept, and the cards opened in the next."""
        for index, cards in list(enumerate(opened))[self.index :]:
            self.rounds[index].cards |= cards
            if index + 1 < len(opened):
                self._keep_game(moves[index * PLAYS_IN_A_ROUND :][:PLAYS_IN_A_ROUND])
                self.rounds.append(SealedRound(self._seat, self._first_view))

    @property
    def _game(self) -> Game:
        return self.progress.game if self.progress else self._undealt

    def _first_dealer(self, cards: dict[int, Card]) -> int:
        return self._game.match.first_dealer if self.index else dealer_by_cut(cards)

    def _first_view(self, cards: dict[int, Card]) -> View:
        match, opening = self._game.match, tuple(cards[place] for place in TABLE)
        dealer = (self._first_dealer(cards) + self.index) % SEATS
        return first_view(match.rules, SEATS, dealer, self._seat, opening, match.totals)

    def _keep_game(self, moves: Sequence[Move]) -> None:
        """Brings the game up to the present round's `moves`, on as much of the deck as is known."""
        index, game, cards = self.index, self._game, self.rounds[-1].cards
        first_dealer = self._first_dealer(cards)
        decks = (*game.known_decks[:index], ordinary_deck(cards, (first_dealer + index) % SEATS))
        progress = self.progress = self.progress or LiveMatch(game)
        made = progress.moves[index * PLAYS_IN_A_ROUND :]
        if decks != game.known_decks:
            rules, _, _, rounds, points = game.match
            match = Match(rules, SEATS, first_dealer, rounds[:index], points[:index]).deal(decks[-1])
            for move in made:
                match = match.play(move)
            progress.restate(replace(game, match=match, known_decks=decks))
        for move in moves[len(made) :]:
            progress.play(move)
