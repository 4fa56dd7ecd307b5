"""The engine's `analyse` request."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from escoba.bots.levels import choose
from escoba.engine.match import Match
from escoba.engine.notation import format_cards, format_move
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import RULE_SETS, format_rules
from escoba.engine.seeds import round_deck
from escoba.game.coach.weighing import sample
from escoba.slices import finish
from tests.support.brute_force import Game
from tests.support.positions import SEED, record
from tests.support.requests import ask


def described(match):
    """Everything that the mover knows, worked out apart from the code under test."""
    position, seat = match.round, match.to_play
    order = [(seat + step) % match.sides for step in range(match.sides)]
    return {
        "rules": format_rules(match.rules),
        "players": match.players,
        "hand": format_cards(position.hands[seat]),
        "table": format_cards(position.table),
        "piles": [format_cards(position.piles[side]) for side in order],
        "sweeps": [position.sweeps[side] for side in order],
        "totals": [match.totals[side] for side in order],
        "last_capturer": None if position.last_capturer is None else order.index(position.last_capturer),
    }


def first_plays_of_deals(players, count):
    """From matches between computers, under each set of rules in turn."""
    found = []
    for number, rules in enumerate([*RULE_SETS.values()] * count):
        match = Match(
            rules._replace(target=5, partners=players < 4 or number % 2 == 0), players, number % players
        )
        while match.winner is None:
            if match.to_play is None:
                match = match.deal(round_deck(SEED, 100 * number + len(match.rounds)))
            if len(match.round.moves) % (3 * players) == 0:
                found.append(match)
            match = match.play(choose("medium", match.view(match.to_play), 0))
        if len(found) >= count:
            return found[:count]
    return None


def both_answers(match):
    return ask(op="analyse", **described(match)), ask(op="evaluate", record=format_record(match))


def test_with_two_players_and_everything_given_it_answers_just_as_evaluate_does():
    exact = 0
    for match in first_plays_of_deals(2, 200):
        analysed, evaluated = both_answers(match)
        assert analysed == evaluated
        exact += analysed["exact"]
    assert exact == 200 // 6


@pytest.mark.parametrize("players", [3, 4])
def test_with_more_players_it_differs_from_evaluate_only_as_another_sample_would(players):
    gaps, errors = [], []
    for match in first_plays_of_deals(players, 50):
        analysed, evaluated = both_answers(match)
        assert (analysed["exact"], analysed["margins"].keys()) == (False, evaluated["margins"].keys())
        again = finish(sample(match.view(match.to_play), seed=1)).options[0]
        move = format_move(again.move)
        gaps.append(analysed["margins"][move] - evaluated["margins"][move])
        errors.append(again.margin - evaluated["margins"][move])
    assert stdev(gaps) < 1.3 * stdev(errors)
    assert abs(fmean(gaps)) < 3 * stdev(errors) / sqrt(len(gaps))
    assert max(map(abs, gaps)) < 4 * stdev(errors)


def test_a_last_hand_too_crowded_for_evaluate_is_still_exact():
    data = record("crowded-last-hand") | {"rules": {"base": "classic", "fourth": "setenta-points"}}
    analysed, evaluated = both_answers(parse_record(data))
    assert (analysed["exact"], evaluated["exact"]) == (True, False)
    assert analysed["margins"].items() <= ask(op="solve", record=data)["margins"].items()


def test_every_play_of_a_last_hand_agrees_with_brute_force():
    match = first_plays_of_deals(2, 6)[-1]
    while match.to_play is not None:
        expected = {"margins": Game(format_record(match)).margins(), "exact": True}
        assert ask(op="analyse", **described(match)) == expected
        match = match.play(match.round.legal_moves()[-1])


@pytest.mark.parametrize("more", [{}, {"players": 3}, {"players": 4, "rules": "setenta", "sweeps": [1, 0]}])
def test_a_hand_and_a_table_are_enough(more):
    reply = ask(op="analyse", hand=["5c", "8c"], table=["10b", "7o", "9e"], **more)
    assert (reply["exact"], [*reply["margins"]]) == (False, ["5c+10b", "8c+7o"])
    assert reply["margins"]["8c+7o"] > reply["margins"]["5c+10b"]


# Two plays have been made: the mover took the 6 and the 9, and the rival left a card.
SOUND = {"hand": ["5o", "7c"], "table": ["10b", "8e", "1c", "2c"], "piles": [["6b", "9b"], []]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": None}, "hand must be a list"),
        ({"hand": [], "piles": None}, "one, two or three cards, not 0"),
        ({"hand": ["1o", "2o", "3o", "4o"], "piles": None}, "one, two or three cards, not 4"),
        ({"hand": ["5o", "10b"]}, "10b appears twice"),
        ({"hand": ["5o", "6b"]}, "6b appears twice"),
        ({"hand": ["5o", "11c"]}, "is not a card"),
        ({"hand": ["5o"]}, "2 plays have been made, so the hand must hold 2, not 1"),
        ({"players": 5}, "players must be"),
        ({"players": 3}, "each of the 3 sides, not 2"),
        ({"piles": [["6b", "8b"], []]}, "a pile adds up to 14"),
        ({"table": ["10b"], "piles": [[], []]}, "fewer cards than the four"),
        (
            {"table": ["10b", "8e"], "piles": [["6b", "9b", "6e", "9e"], []]},
            "more captures than its side has had",
        ),
        ({"sweeps": [0, 1]}, "more sweeps than captures"),
        ({"sweeps": [19, 0], "piles": None}, "more sweeps than it has had turns"),
        ({"sweeps": [0]}, "sweeps must hold one entry"),
        ({"totals": [15, 3]}, "already won"),
        ({"totals": [-1, 3]}, "each of the totals must be"),
        ({"last_capturer": 1}, "captured last has an empty pile"),
        ({"last_capturer": 2}, "last_capturer must be"),
        ({"table": [], "piles": None, "sweeps": [1, 0]}, "the table is empty"),
        (
            {"hand": ["5o", "7c", "7e"], "table": ["1c", "2c", "3c", "9c"], "piles": [[], []]},
            "would have swept",
        ),
    ],
)
def test_an_impossible_position_is_an_error_that_names_the_cause(change, cause):
    assert "margins" in ask(op="analyse", **SOUND)
    assert cause in ask(op="analyse", **SOUND | change)["error"]
