"""Stars, feats, the championship's score, and the match that is offered next."""

import random
from dataclasses import replace
from itertools import product

import pytest

from escoba.bots.levels import LEVELS
from escoba.cli.rate_stars import fair_bars, winning_rating
from escoba.engine.notation import format_cards, format_move
from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.game.ladder.championship import DEALT, LOST, WON, series_after_each
from escoba.game.ladder.feats import feats_in
from escoba.game.ladder.next_match import NextMatch, next_match
from escoba.game.ladder.pairs import pairs_for, rival_pairs
from escoba.game.ladder.stars import BARS, at_full_length, is_full, stars_for
from escoba.game.players import Players, Seat, against
from escoba.game.summary import result_of, summary_of
from escoba.ui.ladder.keepsakes import KEEPSAKES
from tests.support.climbing import decided, full_win, honours_with
from tests.support.histories import played

FINAL = NextMatch("master", is_final=True)


def test_each_star_needs_more_than_the_last():
    short, full = summary_of(decided(0, against("easy", 2), is_won=True)), summary_of(full_win("easy", 0))
    bar = BARS["easy"]
    counts = [len(stars_for(*case)) for case in ((short, 1290), (full,), (full, bar - 10), (full, bar))]
    assert counts == [1, 2, 2, 3]
    assert stars_for(result_of(full), bar) == ["easy/1", "easy/2", "easy/3"]
    assert stars_for(full._replace(is_practice=True), bar) == stars_for(full._replace(winner=1), bar) == []
    assert list(BARS) == list(LEVELS)
    assert list(BARS.values()) == sorted(set(BARS.values()))


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_ladders_own_length_is_always_full_and_one_round_never_is(name):
    for target, number in product((1, 7, 15, 21), range(3)):
        rules = RULE_SETS[name]._replace(target=target)
        assert is_full(summary_of(played(number, at_full_length(rules))))
        assert target > 1 or not is_full(summary_of(played(number, rules)))


def test_the_simulation_rates_only_wins_and_finds_the_bars_that_part_two_players():
    ratings = [winning_rating("medium", "beginner", CLASSIC._replace(target=1), "0", one) for one in range(6)]
    assert min(ratings) == 0 < 1000 < max(ratings)
    assert fair_bars([0, 0, 0, 900, 1020], [0] * 8 + [990, 1100]) == [1000, 1010, 1020]


def _recounted_feats(game):
    """From the plays as they are written, with no masks."""
    match, seat = game.match, game.players.people[0]
    side, found, totals = match.side_of(seat), set(), [0] * match.sides
    for number, points in enumerate(match.points):
        if match.winner == side and max(totals) - totals[side] >= 6:
            found.add("comeback")
        totals = [total + point for total, point in zip(totals, points, strict=True)]
        end, position = match.rounds[number], match.rewound(number, 0).round
        for move in end.moves:
            codes, after = format_move(move).split("+"), position.play(move)
            if position.to_play == seat:
                found |= {"big-capture"} if len(codes) >= 6 else set()
                is_sweep = after.sweeps[side] > position.sweeps[side]
                found |= {"golden-sweep"} if is_sweep and "7o" in codes else set()
            position = after
        pile = format_cards(end.piles[side])
        done = {
            "three-sweeps": end.sweeps[side] > 2,
            "four-sevens": sum(code[0] == "7" for code in pile) == 4,
            "all-coins": sum(code[-1] == "o" for code in pile) == 10,
            "clean-round": [one for one, point in enumerate(points) if point] == [side],
        }
        found |= {name for name in done if done[name]}
    return found


def test_feats_equal_a_recount_and_each_has_a_keepsake():
    tables = (
        against("easy", 2),
        against("easy", 3),
        Players((Seat("easy"), Seat(), Seat("easy"), Seat("easy"))),
    )
    games = [played(number, CLASSIC, players) for number in range(34) for players in tables]
    assert list(map(feats_in, games)) == list(map(_recounted_feats, games))
    others = {"first-win", "five-wins", "whole-patio", "pairs", "champion"}
    assert {name for game in games for name in feats_in(game)} == KEEPSAKES.keys() - others


@pytest.mark.parametrize("partner", LEVELS)
def test_a_partner_faces_everyone_else_and_only_those_pairs_are_steps(partner):
    steps = rival_pairs(partner)
    assert (len(steps), {level for pair in steps for level in pair}) == (6, set(LEVELS) - {partner})
    won = decided(0, against("easy", 4), is_won=True)

    def gained(left, right):
        return pairs_for(
            summary_of(replace(won, players=Players((Seat(), *map(Seat, (left, partner, right))))))
        )

    assert gained(*steps[2]) == gained(*steps[2][::-1]) == [f"pairs/{partner}/{'/'.join(steps[2])}"]
    assert gained(steps[0][0], steps[3][0]) == []


def test_a_series_ends_at_two_and_a_match_that_did_not_count_is_passed_over():
    finals = dict(zip("abcdefg", (LOST, WON, LOST, WON, DEALT, LOST, WON), strict=True))
    scores = [series[:2] for series in series_after_each(finals)]
    assert scores == [(0, 1), (1, 1), (1, 2), (1, 0), (1, 1), (2, 1)]
    assert honours_with("33333000", finals.values()).is_champion
    assert not honours_with("33333000", (LOST, WON, LOST, WON)).is_champion


@pytest.mark.parametrize(
    ("stars", "finals", "near", "offered"),
    [
        ("00000000", (), "master", NextMatch("beginner", 1)),
        ("21000000", (), "master", NextMatch("easy", 1)),
        ("00001000", (), "beginner", NextMatch("sevens", 1)),
        ("00000001", (), "easy", NextMatch("hoarder", 1)),  # after one lucky round
        ("00000001", (), "counter", NextMatch("master", 2)),
        ("00000012", (), "master", NextMatch("sevens", 1)),
        ("22211111", (), "medium", NextMatch("sevens", 2)),
        ("33333000", (), "medium", FINAL),
        ("33333000", (LOST, LOST), "medium", NextMatch("sevens", 1)),
        ("33333000", (LOST,), "medium", FINAL),
        ("22222221", (), "medium", FINAL),
        ("22222221", (LOST, LOST), "medium", NextMatch("sevens", 3)),
        ("33333311", (LOST, LOST), "medium", FINAL),
        ("33333322", (WON, WON), "counter", NextMatch("master", 3)),
        ("33333322", (WON, WON), "medium", NextMatch("medium")),
        ("33333333", (WON, WON), "sevens", NextMatch("sevens")),
    ],
)
def test_what_is_offered_next(stars, finals, near, offered):
    assert next_match(honours_with(stars, finals), near=near) == offered


def test_whatever_was_earned_the_offer_can_be_played_and_its_star_is_the_next_one():
    chance = random.Random(0)
    for _ in range(500):
        stars = "".join(chance.choices("0123", [1, 1, 2, chance.randrange(40)], k=8))
        honours = honours_with(stars, chance.choices([DEALT, LOST, WON], k=chance.randrange(5)))
        level, star, is_final = next_match(
            honours, chance.choice(["beginner", "easy"]), chance.choice(LEVELS)
        )
        assert star in (0, honours.stars(level) + 1)
        assert honours.may_enter if is_final else star or honours.stars(level) == 3
