"""The options and rule sets beyond Classic and Setenta, and the cut."""

import random
from collections import Counter

import pytest

from escoba.engine.cards import ALL_CARDS, COINS, SEVENS, cards_in, set_of
from escoba.engine.cut import cut_cards, winner_of_cut
from escoba.engine.errors import MalformedError
from escoba.engine.notation import parse_cards
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import CLASSIC, RULE_SETS, format_rules, parse_rules
from escoba.engine.scoring import points_of, score
from escoba.game.game import drawn_game
from escoba.game.players import against
from tests.support.positions import after, cards, dealt, random_play
from tests.support.requests import ask


def line(name, rules, *piles):
    scored = score(parse_rules(rules), piles, [0] * len(piles))
    return next(category.points for category in scored if category.name == name)


def piles_of(*sizes):
    deck = iter(range(40))
    return [set_of(next(deck) for _ in range(size)) for size in sizes]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bonus", (21, "sevens", "all", "pairs", ("all-coins", "all-sevens", "under-ten"), True)),
        ("argentina", (15, "setenta-points", "none", "fifteen", (), True)),
        ("brazil", (31, "none", "none", "total", ("all-coins",), True)),
        ("italy", (11, "setenta-points", "none", "none", (), True)),
    ],
)
def test_each_named_set_has_its_options(name, options):
    assert (parse_rules(name), format_rules(parse_rules(name))) == ((name, *options), name)


@pytest.mark.parametrize(("size", "points"), [(31, (7, 0)), (30, (6, 0))])
def test_bonuses_come_on_top_of_the_ordinary_points(size, points):
    best = COINS | SEVENS
    pile = best | set_of(cards_in(ALL_CARDS ^ best)[: size - best.bit_count()])
    assert points_of(score(RULE_SETS["bonus"], [pile, ALL_CARDS ^ pile], [0, 0])) == points


@pytest.mark.parametrize(
    ("sizes", "points"),
    [
        ((10, 9), (1, 0)),
        ((9, 9), (0, 0)),
        ((9, 22, 9), (0, 1, 0)),
        ((21, 10, 9), (0, 0, 0)),
        ((9, 9, 9, 13), (0, 0, 0, 1)),
    ],
)
def test_under_ten_needs_every_other_side_under_ten(sizes, points):
    assert line("under-ten", "bonus", *piles_of(*sizes)) == points


def test_a_whole_set_needs_every_card_whatever_the_fourth_is():
    rules = {"fourth": "none", "bonuses": ["all-sevens", "all-coins"]}
    assert line("all-sevens", rules, 0, SEVENS) == (0, 1)
    assert line("all-sevens", rules, cards("7c 7e 7b"), 0) == (0, 0)
    assert line("all-coins", rules, COINS ^ cards("1o"), 0) == (0, 0)


@pytest.mark.parametrize(
    ("piles", "with_ties", "without"),
    [
        (("7o", "6o 6c 6e 6b"), (1, 0), (1, 0)),
        (("7o 1o 1c", "7c 6o"), (0, 1), (0, 1)),
        (("7o 6o 1o", "7c 6c 5o 5c"), (1, 0), (1, 0)),
        (("7o 5o 4o 4c", "7c 5c 5e"), (0, 1), (0, 1)),
        (("7o 6o 2c", "7c 6c"), (1, 1), (0, 0)),
        (("7o", "7c 5c", "6o 6c 6e"), (0, 1, 0), (0, 1, 0)),
        (("4o", "10c"), (0, 0), (0, 0)),
    ],
)
def test_a_countback_goes_by_sevens_sixes_aces_and_fives(piles, with_ties, without):
    for ties, points in (("all", with_ties), ("none", without)):
        assert line("countback", {"fourth": "countback", "ties": ties}, *map(cards, piles)) == points


def test_with_no_fourth_category_sevens_score_nothing():
    assert ask(op="score", rules="brazil", piles=[["7c", "7e"], ["2c", "3c"], [], []]) == {"points": [0] * 4}


@pytest.mark.parametrize(
    ("opening", "sweeps"),
    [("total", [1, 2, 2]), ("pairs", [1, 2, 0]), ("fifteen", [1, 0, 0]), ("none", [0, 0, 0])],
)
def test_which_opening_cards_the_dealer_takes(opening, sweeps):
    rules = CLASSIC._replace(opening=opening)
    rounds = [
        dealt("1c 2c 3c", "1e 2e 3e", table=table, rules=rules).round
        for table in ("1o 2o 5o 7o", "5o 10o 7o 8o", "2o 8b 10o 10b")
    ]
    assert [position.sweeps[1] for position in rounds] == sweeps
    assert [bool(position.table) for position in rounds] == [not count for count in sweeps]


def test_without_partners_four_players_keep_their_own_piles():
    rules = CLASSIC._replace(partners=False)
    match = dealt("2c 2e 2b", "4c 4e 4b", "5c 5e 5b", "3c 3e 3b", table="10o 10c 10e 10b", rules=rules)
    assert after(match, "2c 4c 5c+10o").round.piles == (0, 0, cards("5c 10o"), 0)
    assert [len(next(random_play(rules, players, 0)).totals) for players in (2, 3, 4)] == [2, 3, 4]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"bonuses": "all-coins"}, "bonuses must be a list"),
        ({"bonuses": ["all-cups"]}, "a bonus must be one of all-coins, all-sevens, under-ten"),
        ({"partners": 0}, "partners must be true or false, not 0"),
    ],
)
def test_a_bad_option_is_named(rules, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_rules(rules)


def test_bonuses_in_any_order_or_twice_are_the_same_rules():
    named = ["Under-ten", "all-sevens", "all-coins", "under-ten"]
    assert format_rules(parse_rules({"base": "bonus", "bonuses": named})) == "bonus"


def test_a_typed_record_may_have_later_rules_in_format_1():
    match = next(random_play(RULE_SETS["italy"], 2, 0))
    assert (format_record(match)["format"], parse_record(format_record(match) | {"format": 1})) == (3, match)


def test_the_highest_card_wins_the_cut_and_coins_win_a_tie():
    cuts = ("7o 8b", "10b 10o 10c", "1o 3b 3e 2o")
    assert [winner_of_cut(parse_cards(cut.split())) for cut in cuts] == [1, 1, 2]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_seat_deals_first_as_often_and_the_cut_shows_only_the_tables_cards(players):
    chance, dealers = random.Random(players), Counter()
    for _ in range(300 * players):
        match = drawn_game(CLASSIC, against("easy", players), chance.randbytes(32).hex(), "").match
        assert cut_cards(match.round.deck, players) == match.round.opening[:players]
        dealers[match.first_dealer] += 1
    assert all(250 < dealers[seat] < 350 for seat in range(players))
