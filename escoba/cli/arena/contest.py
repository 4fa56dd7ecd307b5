"""Matches on shared deals, with A taking each side in turn."""

import os
from collections import deque
from collections.abc import Generator
from contextlib import closing
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from escoba.cli.arena.players import Entrant, Mover, seated
from escoba.cli.arena.processes import worker_pool
from escoba.engine.errors import EscobaError
from escoba.engine.match import Match
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.rules import Rules
from escoba.engine.scoring import margin
from escoba.engine.seats import side_count
from escoba.engine.seeds import bot_seed, round_deck


class Contest(NamedTuple):
    entrants: tuple[Entrant, Entrant]
    rules: Rules
    players: int
    seed: str


class Tally(NamedTuple):
    """A's results on one run of deals, from every side."""

    matches: int
    wins: int
    rounds: int
    margin: float  # its points less the mean of the other sides'


def _play_match(contest: Contest, movers: tuple[Mover, Mover], number: int, side: int) -> Match:
    seed = sha256(f"arena/{contest.seed}/{number}".encode()).hexdigest()
    match = Match(contest.rules, contest.players, number % contest.players)
    while match.winner is None and len(match.rounds) < MOST_ROUNDS:
        index = len(match.rounds)
        match = match.deal(round_deck(seed, index))
        while (seat := match.to_play) is not None:
            which = match.side_of(seat) != side
            try:
                match = match.play(movers[which](match, seat, bot_seed(seed, index, seat)))
            except EscobaError as error:
                place = f"round {index + 1}, move {len(match.round.moves) + 1}"
                raise EscobaError(f"{contest.entrants[which].name} failed in {place}: {error}") from None
    return match


def play_deals(contest: Contest, number: int) -> Tally:
    sides = side_count(contest.players, contest.rules)
    with seated(contest.entrants[0]) as first, seated(contest.entrants[1]) as second:
        matches = [_play_match(contest, (first, second), number, side) for side in range(sides)]
    lead = sum(margin(match.totals, side) for side, match in enumerate(matches))
    wins = sum(match.winner == side for side, match in enumerate(matches))
    return Tally(sides, wins, sum(len(match.rounds) for match in matches), lead)


def tallies(contest: Contest, jobs: int | None) -> Generator[Tally, None, None]:
    """Without end, and in an order that doesn't depend on the number of cores."""
    jobs = jobs or os.cpu_count() or 1
    numbers = count()
    with worker_pool(jobs) as workers:
        pending = deque(workers.submit(play_deals, contest, next(numbers)) for _ in range(2 * jobs))
        while True:
            yield pending.popleft().result()
            pending.append(workers.submit(play_deals, contest, next(numbers)))


def play_rounds(contest: Contest, rounds: int, jobs: int | None) -> list[Tally]:
    """At least that many."""
    results: list[Tally] = []
    with closing(tallies(contest, jobs)) as played:
        while sum(tally.rounds for tally in results) < rounds:
            results.append(next(played))
    return results
