"""How well one person played a match, in few enough figures to keep for ever. Amounts are in tenths."""

from collections import Counter
from typing import NamedTuple

from escoba.engine.cards import SEVEN_OF_COINS, SEVENS, holds
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.coach.habits import HABITS
from escoba.game.coach.marks import Account, Marks, match_account, seat_at
from escoba.game.game import Game

COSTLIEST = 3
_DEAL_DIGITS = 4


class CostlyPlay(NamedTuple):
    place: int  # its number in the whole match, from 0
    habit: str
    lost: int


class MatchSkill(NamedTuple):
    date: str
    deal: str  # the start of the seed, which tells apart matches of one date
    players: int
    sides: int
    rounds: int  # finished
    margin: int
    partner: int  # as in an Account
    others: int
    sevens: int  # dealt to the person's hand
    sevens_of_coins: int
    habits: tuple[int, ...]  # what each of HABITS lost
    # The costliest faults, the worst first; and then the worst of the costliest habit, if it has none there.
    costly: tuple[CostlyPlay, ...]

    @property
    def lost(self) -> int:
        return sum(self.habits)

    @property
    def account(self) -> Account:
        return Account(self.margin, self.lost, self.partner, self.others)

    @property
    def costliest_habit(self) -> str | None:
        return HABITS[self.habits.index(max(self.habits))] if self.lost else None


def deal_of(seed: str) -> str:
    return seed[:_DEAL_DIGITS]


def counts_for_progress(game: Game) -> bool:
    """Where several people share the device, nobody can tell whose progress it would be."""
    return game.is_finished and bool(game.match.points) and not (game.practice or game.players.is_shared)


def skill_of(game: Game, marks: Marks, seat: int) -> MatchSkill | None:
    """In the finished rounds. None until all their plays are marked."""
    match, account = game.match, match_account(game.match, marks, seat)
    if account is None:
        return None
    rounds = len(match.points)
    own = [place for place in range(rounds * PLAYS_IN_A_ROUND) if seat_at(match, place) == seat]
    habits = Counter[str]()
    for place in own:
        habits[marks[place].habit] += marks[place].lost
    faults = [
        CostlyPlay(place, marks[place].habit, marks[place].lost) for place in own if marks[place].is_fault
    ]
    faults.sort(key=lambda fault: -fault.lost)
    worst = max(HABITS, key=habits.__getitem__)
    typical = [fault for fault in faults if fault.habit == worst][:1]
    # Every card that is dealt to a hand is played.
    held = [match.rounds[place // PLAYS_IN_A_ROUND].moves[place % PLAYS_IN_A_ROUND].card for place in own]
    return MatchSkill(
        game.date,
        deal_of(game.seed),
        match.players,
        match.sides,
        rounds,
        account.margin,
        account.partner,
        account.others,
        sum(holds(SEVENS, card) for card in held),
        held.count(SEVEN_OF_COINS),
        tuple(habits[habit] for habit in HABITS),
        tuple(dict.fromkeys([*faults[:COSTLIEST], *typical])),
    )
