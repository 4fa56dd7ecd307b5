"""Invariants of random play, under every option and table size."""

import json
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from escoba.engine.cards import cards_in, set_of, total_of, value_of
from escoba.engine.moves import Move, legal_moves
from escoba.engine.notation import format_deck, format_move, parse_deck, parse_move
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import BONUSES, OPTION_VALUES, RULE_SETS, Rules
from tests.support.positions import random_play

any_rules = st.builds(
    Rules,
    base=st.sampled_from(list(RULE_SETS)),
    target=st.integers(1, 12),
    bonuses=st.sets(st.sampled_from(BONUSES)).map(lambda names: tuple(sorted(names))),
    partners=st.booleans(),
    **{option: st.sampled_from(values) for option, values in OPTION_VALUES.items()},
)
any_match = st.builds(random_play, any_rules, st.integers(2, 4), st.integers(0, 2**32)).map(list)
any_deck = st.permutations(range(40))


@given(any_match)
def test_forty_cards_are_conserved(matches):
    for match in matches:
        position = match.round
        held = [
            card for place in (*position.hands, position.table, *position.piles) for card in cards_in(place)
        ]
        assert sorted([*held, *position.deck[40 - position.stock_size :]]) == list(range(40))


@given(any_match)
def test_a_round_has_36_plays_and_leaves_ten_modulo_fifteen(matches):
    for position in matches[-1].rounds:
        assert (len(position.moves), position.stock_size, sum(position.hands), position.table) == (
            36,
            0,
            0,
            0,
        )
        assert total_of(position.leftovers) % 15 == 10


@given(any_match)
def test_the_deal_passes_and_the_rules_and_seats_are_kept(matches):
    first = matches[0]
    for index, position in enumerate(matches[-1].rounds):
        assert (position.rules, len(position.hands)) == (first.rules, first.players)
        assert position.dealer == (first.first_dealer + index) % first.players


@given(any_match, st.integers(0))
def test_a_record_round_trips_at_any_point(matches, index):
    match = matches[index % len(matches)]
    assert parse_record(json.loads(json.dumps(format_record(match)))) == match


@given(any_match, st.integers(0))
def test_rewinding_gives_the_very_position_that_was_there(matches, index):
    earlier = matches[index % len(matches)]
    assert matches[-1].rewound(len(earlier.rounds) - 1, len(earlier.round.moves)) == earlier


@given(any_deck, st.integers(0, 10))
def test_legal_moves_agree_with_trying_every_subset(deck, table_size):
    hand, table = deck[:3], deck[3 : 3 + table_size]
    subsets = [subset for size in range(1, table_size + 1) for subset in combinations(table, size)]
    expected = []
    for card in hand:
        fifteens = [set_of(subset) for subset in subsets if sum(map(value_of, (card, *subset))) == 15]
        expected += [Move(card, taken) for taken in fifteens or [0]]
    assert sorted(legal_moves(set_of(hand), set_of(table))) == sorted(expected)


@given(any_deck, st.integers(1, 8))
def test_notation_round_trips(deck, size):
    move = Move(deck[0], set_of(deck[1:size]))
    assert parse_move(format_move(move)) == move
    assert parse_deck(format_deck(deck)) == tuple(deck)
