"""Seeded tournaments of every size and system, with and without people who come and go."""

import random
from collections import Counter
from functools import reduce
from itertools import combinations, count, permutations

import pytest

from escoba.engine.fields import to_text
from escoba.game.scorekeeping.tournament import changes, swiss
from escoba.game.scorekeeping.tournament.facts import SYSTEMS
from escoba.game.scorekeeping.tournament.matching import most_pairs
from escoba.game.scorekeeping.tournament.schedule import Schedule
from escoba.game.scorekeeping.tournament.standings import standings
from escoba.storage.merging import united
from escoba.storage.schema import TOURNAMENTS
from tests.support.tournaments import started

SIZES = range(3, 33)
CLOCK = count(1)


def scored(tournament, tables, chance):
    for table in tables:
        points = tuple(chance.sample([15, chance.randrange(11, 15)], 2))
        tournament = changes.with_score(tournament, table.name, points, next(CLOCK))
    return tournament


def stirred(tournament, chance):
    """Someone arrives, goes home, comes back or is taken off the list, if the screens would allow it."""
    schedule, now = Schedule(tournament), next(CLOCK)
    key, deed = chance.choice(list(schedule.entrants)), chance.choice(["arrive", "move", "move", "removed"])
    if deed == "arrive":
        return changes.with_arrival(tournament, (f"Late {now}",), now) or tournament
    if deed == "removed":
        return (
            changes.with_presence(tournament, key, deed, now)
            if changes.is_removable(schedule, key)
            else tournament
        )
    after = changes.with_presence(tournament, key, "here" if key in schedule.away else "away", now)
    return tournament if schedule.undone_in(Schedule(after)) or not Schedule(after).here[1:] else after


def played_out(tournament, chance, stirs=0, on_draw=lambda _before, _after: None):
    while not (schedule := Schedule(tournament)).is_over:
        if stirs and chance.random() < 0.4:
            stirs, tournament = stirs - 1, stirred(tournament, chance)
            after = Schedule(tournament)
            assert not schedule.undone_in(after)
            if schedule.system != "knockout":
                kept = [one[:4] for one in schedule.matches.values() if {*one.sides} <= after.entrants.keys()]
                assert {*kept} <= {one[:4] for one in after.matches.values()}, "A table has shifted"
        elif schedule.open_tables:
            tables = schedule.open_tables
            tournament = scored(
                tournament, tables[: chance.randint(1, len(tables))] if stirs else tables, chance
            )
        else:
            tournament = changes.with_round(tournament, len(schedule.rounds) + 1, next(CLOCK))
            on_draw(schedule, Schedule(tournament))
    return schedule


def recount(schedule):
    """By entrant, their place and figures. It reads the stored scores, and the tables only for free wins."""
    system, keys = schedule.system, list(schedule.entrants)
    games = {key: [] for key in keys}
    for name, (_at, (first, second)) in schedule.tournament.scores.items():
        _round, one, other = name.split("-")
        games[one].append((other, first, second))
        games[other].append((one, second, first))

    def free_wins(key):
        if system == "all":
            return 0 if key in schedule.away else len({*schedule.away} - {game[0] for game in games[key]})
        unplayed = (one for one in schedule.tables if not one.points and one.winner == key)
        return sum(system == "swiss" or "" not in one.sides for one in unplayed)

    wins = {key: free_wins(key) + sum(own > theirs for _rival, own, theirs in games[key]) for key in keys}

    def merit(key):
        points, conceded = (sum(game[part] for game in games[key]) for part in (1, 2))
        first = {
            "all": (
                wins[key],
                sum(own > theirs for rival, own, theirs in games[key] if wins[rival] == wins[key]),
            ),
            "swiss": (wins[key], sum(wins[game[0]] for game in games[key])),
            "knockout": (sum(one.winner == key for one in schedule.tables),),
        }
        return *first[system], points - conceded, points

    merits = {key: merit(key) for key in keys}
    return {
        key: (1 + sum(other > own for other in merits.values()), len(games[key]), wins[key], *own[-2:])
        for key, own in merits.items()
    }


def check(schedule):
    for tables in schedule.rounds:
        seated = [key for table in tables for key in table.sides if key]
        assert len(seated) == len(set(seated)), "Someone is at two tables"
    found = {
        row.key: (row.place, row.played, row.wins, row.difference, row.points) for row in standings(schedule)
    }
    assert (found, schedule.set_aside) == (recount(schedule), {})
    tournament = schedule.tournament
    assert TOURNAMENTS.parse(to_text(TOURNAMENTS.write(tournament)), tournament.id) == tournament


def meetings(schedule):
    return Counter(frozenset(table.sides) for table in schedule.tables if table.points)


def rests(schedule):
    return Counter(key for number in range(len(schedule.rounds)) for key in schedule.resting(number + 1))


def every_round(keys):
    """By brute force, each way to pair them all."""
    if not keys:
        yield []
    for other in keys[1:]:
        for pairs in every_round([key for key in keys[1:] if key != other]):
            yield [frozenset([keys[0], other]), *pairs]


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_a_steady_field_it_takes_what_was_promised_and_nobody_meets_or_rests_twice(system):
    for size in SIZES:
        tournament = started(system, size, size)
        schedule = played_out(tournament, random.Random(size))
        check(schedule)
        met = meetings(schedule)
        assert (met.total(), len(schedule.rounds)) == changes.size_of(system, size, tournament.swiss_rounds)
        assert max([*met.values(), *rests(schedule).values()]) == 1
        if system == "knockout":
            assert [row.place for row in standings(schedule)[:2]] == [1, 2]
            assert rests(schedule).total() == len(schedule.resting(1))


def test_the_longest_swiss_never_pairs_itself_into_a_corner():
    for size in SIZES:
        for seed in range(8 if size < 13 else 1):
            schedule = played_out(started("swiss", size, seed, swiss.most_rounds(size)), random.Random(seed))
            assert (size, max([*meetings(schedule).values(), *rests(schedule).values()])) == (size, 1)


def check_a_swiss_draw(before, after):
    number, rested, met = len(after.rounds), rests(before), meetings(before)
    # Someone who has just arrived counts as having rested.
    rested.update({*before.here} - {key for table in before.tables for key in table.sides})
    due = {key for key in before.here if rested[key] == min(rested[one] for one in before.here)}
    assert after.waiting(number) == []
    assert len(after.resting(number)) == len(before.here) % 2
    assert {*after.resting(number)} <= due
    repeats = sum(frozenset(table.sides) in met for table in after.rounds[-1])
    if repeats:
        fields = (
            [[key for key in before.here if key != one] for one in due]
            if len(before.here) % 2
            else [before.here]
        )
        assert repeats == min(
            sum(pair in met for pair in pairs) for keys in fields for pairs in every_round(keys)
        )


@pytest.mark.parametrize("system", SYSTEMS)
def test_people_may_come_and_go(system):
    for size in SIZES:
        for seed in range(12 if size < 9 else 1):
            chance = random.Random(f"{size}/{seed}")
            tournament = started(system, size, seed, swiss.most_rounds(size))
            on_draw = check_a_swiss_draw if system == "swiss" else lambda _before, _after: None
            check(schedule := played_out(tournament, chance, 4, on_draw))
            met = meetings(schedule)
            assert system == "swiss" or max(met.values(), default=1) == 1
            if system == "all":
                assert all(frozenset(pair) in met for pair in combinations(schedule.here, 2))
                # Those who were there throughout rest alike, but for the rivals who left before they met.
                steady = [rests(schedule)[key] for key, one in schedule.entrants.items() if one.at == 0]
                assert max(steady, default=0) - min(steady, default=0) <= len(schedule.away)


def test_a_round_fills_as_many_tables_as_brute_force_can():
    chance = random.Random(0)
    for _ in range(300):
        keys = chance.sample("abcdefgh", 8)
        allowed = {frozenset(pair) for pair in combinations(keys, 2) if chance.random() < 0.3}
        pairs = most_pairs(
            keys, {one: frozenset(key for key in keys if {one, key} in allowed) for one in keys}
        )
        assert {*map(frozenset, pairs)} <= allowed
        assert len({*sum(pairs, ())}) == 2 * max(len(allowed & {*pairs}) for pairs in every_round(keys))


@pytest.mark.parametrize("system", SYSTEMS)
def test_phones_that_took_different_tables_end_with_every_result_in_any_order(system):
    for size in SIZES:
        chance, tournament = random.Random(size), started(system, size, size)
        while not (schedule := Schedule(tournament)).is_over and len(schedule.rounds) < 6:
            if not (tables := schedule.open_tables):
                tournament = changes.with_round(tournament, len(schedule.rounds) + 1, next(CLOCK))
                continue
            phones = [scored(tournament, tables[phone::3], chance) for phone in range(3)]
            tournament, *others = (reduce(united, order) for order in permutations(phones))
            assert all(one == tournament == united(tournament, phone) for one in others for phone in phones)
            assert all(Schedule(tournament).matches[table.name].points for table in tables)


@pytest.mark.parametrize("system", SYSTEMS)
def test_phones_that_went_their_own_ways_still_make_one_sound_tournament(system):
    for seed in range(40):
        chance, tournament = random.Random(seed), started(system, 3 + seed % 8, seed)
        one, other = (played_out(tournament, chance, 2).tournament for _phone in range(2))
        schedule = Schedule(united(one, other).checked())
        assert united(other, one) == schedule.tournament
        for tables in schedule.rounds:
            seated = [key for table in tables for key in table.sides if key in schedule.entrants]
            assert len(seated) == len(set(seated))
        # Each result counts, or is shown as set aside.
        counted = sum(row.played for row in standings(schedule)) // 2
        assert counted + len(schedule.set_aside) == len(one.scores | other.scores)
