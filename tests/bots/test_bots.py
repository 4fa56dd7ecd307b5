import json
import random
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escoba.bots.levels import LEVELS, choose, think
from escoba.bots.worth import cards_worth
from escoba.cli.protocol import answer
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES
from tests.support.positions import cards, cut, dealt, random_play, record, with_hidden_cards_shuffled

# Work is counted in function calls, so that a slow machine passes. The bots make about half as many.
MOST_CALLS_IN_A_SLICE = 60_000
MOST_CALLS_FOR_A_MOVE = 320_000


def calls_by_slice(search):
    calls = [0]

    def count(_frame, event, _argument):
        calls[-1] += event in ("call", "c_call")

    before = sys.getprofile()
    sys.setprofile(count)
    try:
        for _pause in search:
            calls.append(0)
    finally:
        sys.setprofile(before)
    return calls


def choice(level, match):
    return format_move(choose(level, match.view(match.to_play), 0))


def test_cards_have_their_stated_worth():
    assert [cards_worth(cards(code)) for code in ("2c", "2o", "7c", "7o")] == [6, 22, 39, 155]


@pytest.mark.parametrize(
    ("hand", "table", "move"),
    [
        ("8c 5c 1b", "7o 10b 9e 10e", "8c+7o"),
        ("1c 8c 10b", "7c 2e 2b 3e", "1c+7c+2e+3e+2b"),
        ("7c 1o 2b", "10b 10c 10e 9e", "2b"),
        ("5b 5c 2e", "10b 10e 9e 9b", "5c+10e"),
    ],
    ids=["the richest capture", "a sweep", "the cheapest card", "ties in notation order"],
)
def test_easy_is_the_baseline(hand, table, move):
    assert choice("easy", dealt(hand, "4o 4c 4e", table=table)) == move


def test_medium_declines_a_poor_capture_that_risks_a_sweep():
    match = dealt(
        "5c 8c 9c", "1o 1c 1e", table="10e 4c 4e 4b"
    )  # taking 10e leaves 12, with four threes unseen
    assert (choice("easy", match), choice("medium", match)) == ("5c+10e", "8c")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["crowded-table", "crowded-last-hand"])
def test_a_bot_does_not_stall_on_a_card_with_many_captures(level, name):
    match = parse_record(record(name))
    view = match.view(match.to_play)
    assert choose(level, view, 0) in match.round.legal_moves()
    calls = calls_by_slice(think(level, view, 0))
    assert 0 < max(calls) <= MOST_CALLS_IN_A_SLICE
    assert sum(calls) <= MOST_CALLS_FOR_A_MOVE


@settings(max_examples=40)
@given(
    st.builds(
        CLASSIC._replace,
        target=st.integers(1, 9),
        bonuses=st.sampled_from([(), BONUSES]),
        partners=st.booleans(),
        **{key: st.sampled_from(values) for key, values in OPTION_VALUES.items()},
    ),
    st.integers(2, 4),
    st.integers(0, 10**6),
    st.integers(),
)
def test_shuffling_everything_hidden_from_a_seat_changes_no_levels_move(rules, players, game, seed):
    chance = random.Random(game)
    match = chance.choice([match for match in random_play(rules, players, game) if match.to_play is not None])
    shuffled = with_hidden_cards_shuffled(match, chance)
    for level in LEVELS:
        first, second = (
            answer(
                json.dumps(
                    {"op": "move", "record": format_record(each), "level": level, "seed": seed}
                ).encode()
            )
            for each in (match, shuffled)
        )
        assert first == second
        assert parse_move(first["move"]) in match.round.legal_moves()


def test_that_shuffle_does_move_the_hidden_cards():
    match = parse_record(cut("setenta-four", 2, 5))
    shuffled, seat = with_hidden_cards_shuffled(match, random.Random(0)), match.to_play
    assert [one == other for one, other in zip(match.round.hands, shuffled.round.hands, strict=True)] == [
        other == seat for other in range(4)
    ]
    assert match.round.deck[16:] != shuffled.round.deck[16:]
