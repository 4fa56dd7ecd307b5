"""What Help says and shows is what the engine does."""

import random
from itertools import combinations

import pytest

from escoba._language import use_language
from escoba.bots.solver import Solver
from escoba.cli.site.translations import catalogue
from escoba.engine.cards import ALL_CARDS, SEVEN_OF_COINS, cards_in, holds, set_of, total_of, value_of
from escoba.engine.moves import Move, can_capture, captures, is_sweep, legal_moves
from escoba.engine.notation import parse_card, parse_move
from escoba.engine.round import PLAYS_IN_A_ROUND, Round
from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES, RULE_SETS, SETENTA
from escoba.engine.scoring import score
from escoba.engine.view import View
from escoba.features.help.tips import BONUS_ADVICE, PAIRS, TIPS
from escoba.features.help.topics import CAPTURE, FIRST_SUM, SWEEP, Point, rules_help
from escoba.slices import finish
from escoba.ui.rule_words import OPTION_WORDS, set_line
from tests.support.positions import SOME_RULES, cards
from tests.support.screens import on_show
from tests.support.tabs import Tab


def won(move):
    return move.taken | 1 << move.card if move.taken else 0


def table_after(table, move):
    return table ^ (move.taken or 1 << move.card)


def plays_of(tip):
    return parse_move(tip.better.play), parse_move(tip.worse.play)


def tables_left(tip):
    return [table_after(cards(tip.table), move) for move in plays_of(tip)]


def unseen(tip):
    return ALL_CARDS ^ cards(f"{tip.hand} {tip.table} {tip.other_hand}")


def values_that_capture(hand, table):
    return {value_of(move.card) for move in legal_moves(hand, table) if move.taken}


def values_that_sweep(hand, table):
    return {value_of(move.card) for move in legal_moves(hand, table) if is_sweep(move, table)}


def small_tables():
    for size in (1, 2, 3):
        yield from map(set_of, combinations(range(30), size))


@pytest.mark.parametrize("name", TIPS)
def test_both_plays_of_a_tip_are_legal(name):
    tip = TIPS[name]
    better, worse = plays_of(tip)
    assert not cards(tip.hand) & cards(tip.table)
    assert better != worse
    assert {better, worse} <= set(legal_moves(cards(tip.hand), cards(tip.table)))


def test_only_the_three_pairs_make_fifteen():
    found = {
        frozenset((value_of(card), value_of(other)))
        for card, other in combinations(range(40), 2)
        if can_capture(card, 1 << other)
    }
    shown = {frozenset(map(value_of, cards_in(cards(pair)))) for pair in PAIRS}
    assert found == shown == {frozenset(pair) for pair in ((5, 10), (6, 9), (7, 8))}


def test_the_pair_wins_two_cards_and_the_other_play_leaves_the_nine_to_be_taken():
    tip = TIPS["pairs"]
    assert [won(move).bit_count() for move in plays_of(tip)] == [2, 0]
    assert cards("9b") in [move.taken for move in legal_moves(unseen(tip), tables_left(tip)[1])]


@pytest.mark.parametrize("rules", SOME_RULES)
def test_the_seven_of_coins_is_worth_more_than_a_third_card(rules):
    tip = TIPS["coins"]
    better, worse = map(won, plays_of(tip))
    assert (better.bit_count(), worse.bit_count()) == (2, 3)

    # A low card of each suit, so that there is a setenta to improve.
    start = cards("2o 2c 2e 2b")
    with_better, with_worse = (score(rules, [start | pile, 0], [0, 0]) for pile in (better, worse))
    ahead = {
        one.name for one, other in zip(with_better, with_worse, strict=True) if one.measures > other.measures
    }
    assert {"seven-of-coins", "coins"} <= ahead
    assert (with_better[1].points, with_worse[1].points) == ((1, 0), (0, 0))
    without_seven = score(rules, [start | better ^ cards("7o"), 0], [0, 0])
    assert with_better[-1].measures > without_seven[-1].measures

    for eight in ("8o", "8c", "8b"):
        assert cards("7o") in captures(parse_card(eight), tables_left(tip)[1])


def test_a_table_can_be_swept_exactly_when_it_totals_five_to_fourteen():
    one_of_each_value = set_of(range(30, 40))
    for table in small_tables():
        assert bool(values_that_sweep(one_of_each_value, table)) == (5 <= total_of(table) <= 14)


def test_leaving_fifteen_is_safe_and_leaving_fourteen_lets_an_ace_sweep():
    tip = TIPS["safe-total"]
    outcomes = [(total_of(table), values_that_sweep(unseen(tip), table)) for table in tables_left(tip)]
    assert outcomes == [(15, set()), (14, {1})]


def test_nothing_captures_from_a_total_of_four_or_less():
    low = [table for table in small_tables() if total_of(table) <= 4]
    assert {total_of(table) for table in low} == {1, 2, 3, 4}
    assert not any(values_that_capture(ALL_CARDS ^ table, table) for table in low)


def test_leaving_four_sets_up_a_sweep_after_an_eight_or_a_nine():
    tip = TIPS["own-sweep"]
    better, worse = tables_left(tip)
    kept = cards(tip.hand) ^ 1 << plays_of(tip)[0].card
    sweeps = {
        (value_of(reply.card), value)
        for reply in legal_moves(unseen(tip), better)
        for value in values_that_sweep(kept, table_after(better, reply))
    }
    assert (total_of(better), sweeps) == (4, {(8, 3), (9, 2)})
    assert total_of(worse) == 17
    assert values_that_capture(unseen(tip), worse)


def test_two_kings_give_a_new_hand_fewer_captures():
    tip = TIPS["next-deal"]
    assert cards(tip.hand).bit_count() == 1
    assert tables_left(tip) == [cards("10b 10e"), cards("10e 6e 4c")]
    assert [values_that_capture(unseen(tip), table) for table in tables_left(tip)] == [{5}, {1, 5, 9}]


def last_hand_of(tip, rules, seed):
    """The tip's position, with the rest of the deck shared at random between the piles."""
    chance = random.Random(seed)
    rest = cards_in(unseen(tip))
    assert total_of(unseen(tip)) % 15 == 0, "no round could reach this position"
    pile = set_of(chance.sample(rest, chance.randint(10, 24)))
    hands = (cards(tip.hand), cards(tip.other_hand))
    earlier = (Move(0),) * (PLAYS_IN_A_ROUND - sum(hands).bit_count())
    piles = (pile, unseen(tip) ^ pile)
    return Round(rules, 2, 0, (), 0, hands, cards(tip.table), piles, ((), ()), seed % 2, earlier)


def test_saving_the_capture_decides_who_gets_the_seven_of_coins():
    tip = TIPS["last-capture"]
    for side, move in enumerate(plays_of(tip)):
        position = last_hand_of(tip, CLASSIC, 0).play(move)
        assert position.legal_moves() == [parse_move("6b+9c")]
        position = position.play(parse_move("6b+9c"))
        for last in position.legal_moves():
            end = position.play(last)
            assert end.is_over
            assert end.last_capturer == side
            assert holds(end.piles[side], SEVEN_OF_COINS)


@pytest.mark.parametrize("rules", SOME_RULES)
def test_the_solver_prefers_saving_the_capture_by_two_points_or_more(rules):
    tip = TIPS["last-capture"]
    better, worse = plays_of(tip)
    for seed in range(20):
        position = last_hand_of(tip, rules, seed)
        shared = {name: getattr(position, name) for name in View._fields if name in Round._fields}
        view = View(seat=0, hand=position.hands[0], hand_sizes=(2, 1), opening=(), totals=(0, 0), **shared)
        margins = finish(Solver(view, position.hands).margins())
        assert margins[better] >= margins[worse] + 2


def test_the_pictured_captures_and_sweep_are_what_their_captions_say():
    assert total_of(won(parse_move(FIRST_SUM))) == 15
    capture, sweep = parse_move(CAPTURE.play), parse_move(SWEEP.play)
    assert set(captures(capture.card, cards(CAPTURE.table))) == {capture.taken, cards("9e")}
    assert legal_moves(1 << sweep.card, cards(SWEEP.table)) == [sweep]
    assert is_sweep(sweep, cards(SWEEP.table))


@pytest.mark.parametrize("rules", SOME_RULES)
def test_each_point_is_pictured_with_cards_that_count_for_it(rules):
    points = [part for topic in rules_help(rules) for part in topic.parts if isinstance(part, Point)]
    sweep, *others = (cards(point.cards) for point in points)
    assert total_of(sweep) == 15
    assert len(others) == 4
    for index, pile in enumerate(others, 1):
        assert score(rules, [pile, 0], [0, 0])[index].points == (1, 0)


@pytest.mark.parametrize(("players", "seating"), [(2, "take turns"), (3, "alone"), (4, "Partners")])
def test_help_gives_the_seating_in_play(players, seating):
    assert [count for count in (2, 3, 4) if seating in str(rules_help(CLASSIC, count))] == [players]


def test_help_follows_the_language():
    use_language("es", catalogue("es"))
    try:
        text = str(rules_help(SETENTA._replace(target=1), 4))
    finally:
        use_language("en", {})
    assert all(part in text for part in ("en una ronda", "mejor setenta", "escoba de mano", "Tu 6 se lleva"))
    assert " the " not in text


def help_under(rules, players=2):
    tab = Tab(route="")
    tab.saves.change_options(tab.saves.options._replace(rules=rules, seat_count=players))
    return on_show(tab.press("help"))


def test_every_value_of_an_option_changes_the_rules_that_help_gives():
    changes = [{name: value} for name, values in OPTION_VALUES.items() for value in values]
    changes += [{"bonuses": (name,)} for name in BONUSES] + [{"partners": False}]
    all_rules = {CLASSIC._replace(**change) for change in changes}
    assert len({str(rules_help(rules, 4)) for rules in all_rules}) == len(all_rules)


def test_help_for_four_sides_has_no_partners():
    text = " ".join(help_under(CLASSIC._replace(partners=False), 4)).lower()
    assert ("each player scores alone" in text, "partner" in text) == (True, False)


def test_help_names_every_rule_set_and_every_option():
    shown = help_under(CLASSIC)
    assert {set_line(name) for name in RULE_SETS} <= shown
    assert {answer.label for words in OPTION_WORDS.values() for answer in words.answers.values()} <= shown


def test_the_leftovers_total_what_the_common_question_says():
    assert (total_of(ALL_CARDS), total_of(ALL_CARDS) % 15) == (220, 10)
    assert any("220" in text and "10, 25, 40" in text for text in help_under(CLASSIC))


def test_the_title_and_the_tips_follow_the_rules():
    classic, brazil = help_under(CLASSIC), help_under(RULE_SETS["brazil"])
    assert {"Help: Classic rules", "Coins and sevens"} <= classic - brazil
    assert {"Help: house rules", "Coins first", BONUS_ADVICE["all-coins"]} <= brazil - classic
    assert BONUS_ADVICE["all-sevens"] in help_under(RULE_SETS["bonus"]) - brazil
