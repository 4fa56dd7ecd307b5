"""A position as the player to move describes it, and the plays of a round at which it could arise."""

from typing import NamedTuple

from escoba._language import Phrase, lazy
from escoba.engine.cards import CardSet, cards_in, total_of
from escoba.engine.errors import IllegalError
from escoba.engine.moves import FIFTEEN
from escoba.engine.round import OPENING_SIZE, PLAYS_IN_A_ROUND, opening_sweeps
from escoba.engine.rules import CLASSIC, Rules, for_table
from escoba.engine.scoring import winner_of
from escoba.engine.seats import HAND_SIZE, side_count
from escoba.engine.view import View

MOST_SWEEPS = 19
MOST_POINTS = 9999
_MOST_OPENING_SWEEPS = {"total": 2, "pairs": 2, "fifteen": 1, "none": 0}


class Setup(NamedTuple):
    """The mover sits in seat 0, so whatever goes by side begins with theirs. None stands for "left out"."""

    rules: Rules = CLASSIC
    players: int = 2
    hand: CardSet = 0
    table: CardSet = 0
    piles: tuple[CardSet, ...] = (0, 0)  # as much of each as is known
    deal: int | None = None  # how many deals of three came before this one
    turn: int | None = None  # how many play before the mover after a deal. The dealer plays last
    sweeps: tuple[int, ...] | None = None
    totals: tuple[int, ...] | None = None
    last_capturer: int | None = None

    @property
    def sides(self) -> int:
        return len(self.piles)

    @property
    def deals(self) -> int:
        return PLAYS_IN_A_ROUND // (HAND_SIZE * self.players)

    @property
    def placed(self) -> CardSet:
        return self.hand | self.table | sum(self.piles)

    @property
    def plays_shown(self) -> int:
        """How many have been made, if nothing is missing from the piles."""
        return (self.placed ^ self.hand).bit_count() - OPENING_SIZE

    @property
    def previous_side(self) -> int:
        return (self.players - 1) % self.sides

    def dealer_at(self, play: int) -> int:
        return (-1 - play) % self.players

    def at_play(self, play: int) -> "Setup":
        return self._replace(deal=play // (HAND_SIZE * self.players), turn=play % self.players)

    def at_table(self, rules: Rules, players: int) -> "Setup":
        """With other sides, only the hand and the table still mean anything."""
        rules, sides = for_table(rules, players), side_count(players, rules)
        if (players, sides) == (self.players, self.sides):
            return self._replace(rules=rules)
        return Setup(rules, players, self.hand, self.table, (0,) * sides)


def setup_of(view: View) -> Setup:
    """It is made from the view of the seat to play, and so holds no card that the seat could not see."""
    order = [view.side_of(view.side + step) for step in range(len(view.piles))]
    return Setup(
        for_table(view.rules, view.players),
        view.players,
        view.hand,
        view.table,
        tuple(view.piles[side] for side in order),
        sweeps=tuple(len(view.sweep_cards[side]) for side in order),
        totals=tuple(view.totals[side] for side in order),
        last_capturer=None if view.last_capturer is None else order.index(view.last_capturer),
    ).at_play(len(view.moves))


def cards_held(play: int, players: int) -> int:
    """By the seat that is about to make that play."""
    return HAND_SIZE - play // players % HAND_SIZE


def most_captures(setup: Setup, play: int) -> list[int]:
    """By side, before that play: one for each of its turns, and the dealer's opening sweeps."""
    most = [0] * setup.sides
    for seat in range(setup.players):
        most[seat % setup.sides] += (play + seat) // setup.players
    most[setup.dealer_at(play) % setup.sides] += _MOST_OPENING_SWEEPS[setup.rules.opening]
    return most


def _opening_fault(setup: Setup, piles: tuple[CardSet, ...]) -> Phrase | None:
    sweeps = opening_sweeps(setup.rules, tuple(cards_in(setup.table | sum(piles))))
    if sweeps and setup.table:
        return lazy("the dealer would have swept those four opening cards")
    if not sweeps and any(piles):
        return lazy("before the first play, nothing can have been captured but an opening sweep")
    if setup.sweeps and setup.sweeps[setup.previous_side] != sweeps:
        return lazy("the dealer's sweeps do not match the four opening cards")
    return None


def piles_fault(setup: Setup, play: int, piles: tuple[CardSet, ...]) -> Phrase | None:
    """Why those cannot be the whole piles before that play, if they cannot."""
    totals = [total_of(pile) for pile in piles]
    for total in totals:
        if total % FIFTEEN:
            return lazy("a pile adds up to {total}, but every capture makes 15", total=total)
    captures = [total // FIFTEEN for total in totals]
    if any(made > most for made, most in zip(captures, most_captures(setup, play), strict=True)):
        return lazy("a pile holds more captures than its side has had turns")
    if setup.sweeps and any(swept > made for swept, made in zip(setup.sweeps, captures, strict=True)):
        return lazy("a side has more sweeps than captures")
    if setup.last_capturer is not None and not piles[setup.last_capturer]:
        return lazy("the side that captured last has an empty pile")
    if not (setup.table or piles[setup.previous_side]):
        return lazy("only a sweep empties the table, but the last side to play has an empty pile")
    return None if play else _opening_fault(setup, piles)


def _check_at_any_stage(setup: Setup) -> None:
    if not 0 < (count := setup.hand.bit_count()) <= HAND_SIZE:
        raise IllegalError(lazy("a hand holds one, two or three cards, not {count}", count=count))
    if setup.totals and winner_of(setup.rules, setup.totals) is not None:
        raise IllegalError(lazy("with those totals the match is already won"))
    if not setup.table:
        has_swept = not setup.sweeps or setup.sweeps[setup.previous_side]
        if not has_swept or setup.last_capturer not in (None, setup.previous_side):
            raise IllegalError(lazy("the table is empty, so the last side to play must have just swept it"))


def _stages(setup: Setup) -> list[int]:
    """The numbers of plays made that fit the counts of cards and of sweeps."""
    _check_at_any_stage(setup)
    shown = setup.plays_shown
    plays = [
        play
        for play in range(max(shown, 0), PLAYS_IN_A_ROUND)
        if cards_held(play, setup.players) == setup.hand.bit_count()
        and setup.deal in (None, setup.at_play(play).deal)
        and setup.turn in (None, setup.at_play(play).turn)
    ]
    if not plays:
        raise IllegalError(lazy("the table and the piles hold more cards than can have been played by then"))
    if setup.sweeps:
        counts = [zip(setup.sweeps, most_captures(setup, play), strict=True) for play in plays]
        plays = [play for play, pairs in zip(plays, counts, strict=True) if all(a <= b for a, b in pairs)]
        if not plays:
            raise IllegalError(lazy("a side has more sweeps than it has had turns"))
    return plays


def fault_as_it_stands(setup: Setup) -> Phrase | None:
    """What is wrong with the piles, if they have the right number of cards to be whole."""
    shown = setup.plays_shown
    return piles_fault(setup, shown, setup.piles) if shown in _stages(setup) else None


def possible_plays(setup: Setup) -> list[int]:
    """How many may have been made. Piles that could be whole are taken to be so."""
    plays, fault = _stages(setup), fault_as_it_stands(setup)
    if fault and not plays[1:]:
        raise IllegalError(fault)
    if fault:
        return plays[1:]
    return plays[:1] if plays[0] == setup.plays_shown and any(setup.piles) else plays
