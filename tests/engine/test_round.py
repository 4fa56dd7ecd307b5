import pytest

from escoba.engine.cards import total_of
from escoba.engine.errors import IllegalError
from escoba.engine.notation import format_move
from escoba.engine.record import parse_record
from escoba.engine.rules import CLASSIC
from tests.support.positions import after, cards, cut, dealt, random_play, record


def legal(match):
    return [format_move(move) for move in match.round.legal_moves()]


def test_cards_are_dealt_one_at_a_time_from_the_seat_after_the_dealer():
    match = parse_record(cut("setenta-three", 1, 0))  # seat 0 deals 10b 8o 9o 9c 9e 10o 2c 4b 7e 6e 6o 3o 10c
    assert match.round.hands == (cards("9o 10o 7e"), cards("10b 9c 2c"), cards("8o 9e 4b"))
    assert (match.round.table, match.to_play, match.round.stock_size) == (cards("6e 6o 3o 10c"), 1, 27)


def test_a_card_that_can_capture_must_but_another_card_may_be_left():
    match = dealt("5o 2c 3c", "1b 2b 3b", table="10b 1c 9e 8e")
    assert legal(match) == ["5o+1c+9e", "5o+10b", "2c", "3c"]
    with pytest.raises(IllegalError, match="5o can make 15, so it must capture"):
        after(match, "5o")
    assert after(match, "2c").round.table == cards("10b 1c 9e 8e 2c")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1b", "not in the hand of seat 0"),
        ("5o+10c", "10c is not on the table"),
        ("5o+5e", "total 10, not 15"),
    ],
)
def test_an_illegal_play_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalError, match=reason):
        after(dealt("5o 2c 3c", "1b 2b 3b", table="10b 1c 5e 8e"), move)


def test_the_order_of_the_taken_cards_does_not_matter():
    match = dealt("5o 2c 3c", "1b 2b 3b", table="10b 1c 9e 8e")
    assert after(match, "5o+9e+1c") == after(match, "5o+1c+9e")


def test_card_number_zero_is_played_captured_and_turned_up_like_any_other():
    swept = after(dealt("1o 2c 3c", "1b 2b 3b", table="2e 3e 4e 5e"), "1o+2e+3e+4e+5e").round
    assert swept.sweep_cards == ((0,), ())
    taken = after(dealt("5o 2c 3c", "1b 2b 3b", table="1o 9e 8e 8b"), "5o+1o+9e").round
    assert taken.piles[0] == cards("5o 1o 9e")


def test_the_table_stays_empty_after_a_sweep_even_across_a_deal():
    match = after(dealt("5o 5c 1c", "5e 5b 4b", table="10o 10c 10e 10b"), "5o+10o 5e+10c 5c+10e 5b+10b")
    assert (match.round.table, match.round.sweeps) == (0, (0, 1))
    match = after(
        dealt("5o 5c 9c", "5e 5b 6b", table="10o 10c 10e 10b"), "5o+10o 5e+10c 5c+10e 5b+10b 9c 6b+9c"
    )
    assert (match.round.table, match.round.sweeps, match.round.stock_size) == (0, (0, 2), 24)


def test_a_card_left_on_an_empty_table_is_no_sweep():
    match = after(dealt("1o 2c 3c", "1b 2b 3b", table="2e 3e 4e 5e"), "1o+2e+3e+4e+5e 1b")
    assert (match.round.table, match.round.sweeps, match.round.last_capturer) == (cards("1b"), (1, 0), 0)


@pytest.mark.parametrize(
    ("table", "opening", "sweeps"),
    [
        ("1e 2e 4e 8e", "total", 1),
        ("1e 2e 4e 8e", "pairs", 1),
        ("7e 8e 6e 9e", "total", 2),
        ("7e 8e 6e 9e", "pairs", 2),
        ("10e 10c 4e 6e", "total", 2),
        ("10e 10c 4e 6e", "pairs", 0),
        ("7e 8e 6e 10e", "total", 0),
    ],
)
def test_an_opening_15_or_30_goes_to_the_dealer(table, opening, sweeps):
    position = dealt("1o 2o 3o", "1b 2b 3b", table=table, rules=CLASSIC._replace(opening=opening)).round
    assert position.sweeps == (0, sweeps)
    assert (position.piles[1], position.table) == ((cards(table), 0) if sweeps else (0, cards(table)))
    assert position.last_capturer == (1 if sweeps else None)


def test_partners_pool_their_captures():
    match = dealt("5o 1o 2o", "5c 1c 2c", "5e 1e 2e", "5b 1b 2b", table="10o 10c 10e 10b")
    position = after(match, "5o+10o 5c+10c 5e+10e 5b+10b").round
    assert position.piles == (cards("5o 10o 5e 10e"), cards("5c 10c 5b 10b"))
    assert position.sweeps == (0, 1)


def test_leftovers_go_to_the_last_capturer_not_the_last_player_and_are_no_sweep():
    before = parse_record(cut("classic-two", 1, 35))  # seat 1 captured last, with 2o+4o+9e
    position = after(before, "8b").round
    assert (before.to_play, position.leftovers, position.table) == (0, cards("3b 6c 8b 8c"), 0)
    assert position.piles == (before.round.piles[0], before.round.piles[1] | position.leftovers)
    assert position.sweeps == before.round.sweeps


def test_the_last_play_never_sweeps_though_the_one_before_it_can():
    sweeping_plays = set()
    for seed in range(60):
        for match in random_play(CLASSIC, 2, seed):
            position = match.round
            if position.moves and any(position.moves[-1].card in side for side in position.sweep_cards):
                sweeping_plays.add(len(position.moves))
            if position.is_over:
                assert total_of(position.leftovers) % 15 == 10
    assert {6, 35} <= sweeping_plays
    assert 36 not in sweeping_plays


def test_the_crowded_examples_have_their_stated_choices():
    assert len(legal(parse_record(record("crowded-table")))) == 324
    assert len(legal(parse_record(record("crowded-last-hand")))) == 99
