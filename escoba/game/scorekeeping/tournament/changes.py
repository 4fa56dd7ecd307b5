"""What the organiser does. Each gives the tournament afterwards, and `now` dates the facts that it sets."""

from collections import Counter
from hashlib import sha256
from typing import TypeVar

from escoba.game.scorekeeping.tournament.facts import (
    ALL_AGAINST_ALL,
    HERE,
    KNOCKOUT,
    MOST_ENTRANTS,
    NOBODY,
    REMOVED,
    Draw,
    Ending,
    Entrant,
    Names,
    Pair,
    Score,
    Tournament,
)
from escoba.game.scorekeeping.tournament.name_list import identity
from escoba.game.scorekeeping.tournament.schedule import UNDECIDED, Schedule
from escoba.game.scorekeeping.tournament.standings import standings
from escoba.game.scorekeeping.tournament.swiss import swiss_round

_Fact = TypeVar("_Fact", Entrant, Draw, Score)


def _with(facts: dict[str, _Fact], name: str, fact: _Fact) -> dict[str, _Fact]:
    """It is later than the one that it replaces, even if this phone's clock is behind."""
    return facts | {name: fact._replace(at=max(fact.at, facts[name].at + 1)) if name in facts else fact}


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def by_lot(entrants: list[Names], seed: str) -> list[Names]:
    return sorted(entrants, key=lambda names: _digest(f"{seed}/{names}"))


def drawn_pairs(people: list[Names], seed: str) -> list[Names]:
    drawn = by_lot(people, seed)
    return [one + other for one, other in zip(drawn[::2], drawn[1::2], strict=True)]


def size_of(system: str, entrants: int, swiss_rounds: int) -> tuple[int, int]:
    """In matches, and in rounds."""
    if system == KNOCKOUT:
        return entrants - 1, (entrants - 1).bit_length()
    rounds = entrants - 1 + entrants % 2 if system == ALL_AGAINST_ALL else swiss_rounds
    return entrants // 2 * rounds, rounds


def begun(blank: Tournament, entrants: list[Names], now: int) -> Tournament:
    lots = {str(lot): Entrant(now, lot, names) for lot, names in enumerate(by_lot(entrants, blank.id))}
    tournament, keys = blank._replace(entrants=lots), list(lots)
    if blank.system != KNOCKOUT:
        return with_round(tournament, 1, now)
    # So many play that a power of two are left.
    playing = 2 * len(keys) - 2 ** (len(keys) - 1).bit_length()
    pairs = [
        *zip(keys[:playing:2], keys[1:playing:2], strict=True),
        *((NOBODY, key) for key in keys[playing:]),
    ]
    return _with_draw(tournament, 1, pairs, now)


def _with_draw(tournament: Tournament, number: int, pairs: list[Pair], now: int) -> Tournament:
    before = tournament.draws.get(str(number))
    away = before.away if before else tuple(Schedule(tournament).away if tournament.draws else ())
    return tournament._replace(draws=_with(tournament.draws, str(number), Draw(now, tuple(pairs), away)))


def pairs_for(tournament: Tournament, number: int) -> list[Pair]:
    """Of a round of Swiss or of all against all, from the rounds before it. Rests come last."""
    earlier = {name: draw for name, draw in tournament.draws.items() if name in map(str, range(number))}
    before = Schedule(tournament._replace(draws=earlier))
    if tournament.system == ALL_AGAINST_ALL:
        pairs = before.planned[0] if before.planned else []
    else:
        rows = [row for row in standings(before) if row.key in before.here]
        met = [table.sides for table in before.tables if table.points]
        rests = Counter(table.winner for table in before.tables if not table.is_match)
        # Whoever has just arrived has come to play, and so rests only if nobody else can.
        rests.update(row.key for row in rows if earlier and not row.last_round)
        pairs = swiss_round([row.key for row in rows], met, rests, tournament.swiss_rounds - number + 1)
    resting = [(NOBODY, key) for key in before.here if key not in sum(pairs, ())]
    return [(min(pair), max(pair)) for pair in pairs] + resting


def with_round(tournament: Tournament, number: int, now: int) -> Tournament:
    """Draws the next round, or the last one again."""
    return _with_draw(tournament, number, pairs_for(tournament, number), now)


def with_score(tournament: Tournament, match: str, points: tuple[int, ...], now: int) -> Tournament:
    return tournament._replace(scores=_with(tournament.scores, match, Score(now, points)))


def with_ending(tournament: Tournament, now: int, *, is_early: bool) -> Tournament:
    return tournament._replace(ending=Ending(max(now, tournament.ending.at + 1), is_early))


def _with_entrant(tournament: Tournament, key: str, entrant: Entrant, now: int) -> Tournament:
    return tournament._replace(entrants=_with(tournament.entrants, key, entrant._replace(at=now)))


def renamed(tournament: Tournament, key: str, names: Names, now: int) -> Tournament:
    return _with_entrant(tournament, key, tournament.entrants[key]._replace(names=names), now)


def with_presence(tournament: Tournament, key: str, presence: str, now: int) -> Tournament:
    after = _with_entrant(tournament, key, tournament.entrants[key]._replace(presence=presence), now)
    return _seated(after, key, now) if presence == HERE and tournament.system != KNOCKOUT else after


def arrival_key(tournament: Tournament, names: Names) -> str:
    """It follows from the name, so that two phones that add the same person add one."""
    key = _digest(identity(names))[:6]
    while key in tournament.entrants:
        key = _digest(key)[:6]
    return key


def with_arrival(tournament: Tournament, names: Names, now: int) -> Tournament | None:
    """None if it is too late for them to play."""
    before, key = Schedule(tournament), arrival_key(tournament, names)
    if before.is_over:
        return None
    lot = max(MOST_ENTRANTS, *(one.lot + 1 for one in tournament.entrants.values()))
    after = _with_entrant(tournament, key, Entrant(now, lot, names, HERE), now)
    if tournament.system == KNOCKOUT:
        return _in_the_bracket(before, after, key, now)
    schedule = Schedule(after := _seated(after, key, now))
    has_nothing_left = len(schedule.rounds) == schedule.length and key in schedule.waiting(schedule.length)
    return None if has_nothing_left else after


def _seated(tournament: Tournament, key: str, now: int) -> Tournament:
    """Against someone who has no rival, if the round is still being played. No other table changes."""
    schedule = Schedule(tournament)
    number, pairs = len(schedule.rounds), [table.sides for table in schedule.rounds[-1]]
    met = {one for table in schedule.matches.values() if key in table.sides for one in table.sides}
    free = [*schedule.waiting(number), *schedule.resting(number)]
    rival = next((one for one in free if one in schedule.here and one not in (key, *met)), None)
    is_playing = any(table.is_open for table in schedule.rounds[-1])
    if rival is None or not is_playing or key not in schedule.waiting(number):
        return tournament
    last = max(place for place, pair in enumerate(pairs) if NOBODY not in pair) + 1
    others = [(NOBODY, NOBODY) if rival in pair else pair for pair in pairs]
    rests = [pair for pair in others[last:] if any(pair)]
    return _with_draw(tournament, number, [*others[:last], (key, rival), *rests], now)


def _in_the_bracket(before: Schedule, tournament: Tournament, key: str, now: int) -> Tournament | None:
    """Against someone who rested and has yet to play. If none rested, in a round before the first."""
    pairs = [table.sides for table in before.rounds[0]]
    if all(NOBODY not in pair for pair in pairs):
        pairs = [(NOBODY, one) for one in [*(pair[0] for pair in pairs), *(pair[1] for pair in pairs[::-1])]]
    # Best of all, someone who is waiting for a rival anyway.
    waiting = {one for table in before.tables if UNDECIDED in table.sides for one in table.sides}
    free = [
        one for nobody, one in pairs if not nobody and one in before.here and one not in before.have_played
    ]
    if not free:
        return None
    rival = max(free, key=waiting.__contains__)
    return _with_draw(tournament, 1, [(key, rival) if rival in pair else pair for pair in pairs], now)


def is_removable(schedule: Schedule, key: str) -> bool:
    """As if they had never been on the list."""
    if key in schedule.have_played or len(schedule.here) <= 2:
        return False
    return not schedule.undone_in(Schedule(with_presence(schedule.tournament, key, REMOVED, 0)))
