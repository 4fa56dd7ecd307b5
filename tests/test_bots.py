import random
from statistics import mean

import pytest

from escoba.bots.levels import LEVELS
from escoba.bots.worth import cards_worth
from escoba.engine.cards import cards_in, set_of
from escoba.engine.notation import format_move
from escoba.engine.record import parse_record
from escoba.engine.rules import SETENTA
from tests.bench_bots import medium_results
from tests.positions import cards, dealt, random_play, record


def choice(level, match):
    return format_move(LEVELS[level](match.view(match.to_play), 0))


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
    assert LEVELS[level](match.view(match.to_play), 0) in match.round.legal_moves()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_and_so_a_move_does_not_depend_on_hidden_cards(players):
    chance = random.Random(players)
    for match in random_play(SETENTA, players, seed=players):
        seat, position = match.to_play, match.round
        if seat is None:
            continue
        view = match.view(seat)
        hidden = chance.sample(cards_in(view.unseen), view.unseen.bit_count())
        hands = tuple(
            hand if other == seat else set_of(hidden.pop() for _ in cards_in(hand))
            for other, hand in enumerate(position.hands)
        )
        shuffled = position._replace(hands=hands, deck=(*position.deck[: 40 - len(hidden)], *hidden))
        assert match._replace(rounds=(shuffled,)).view(seat) == view
        assert all(choose(view, 1) in position.legal_moves() for choose in LEVELS.values())


def test_medium_beats_easy():
    assert mean(margin for _, margin in medium_results(60)) > 0.3
