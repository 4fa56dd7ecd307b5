"""Positions that are set up: what is imagined for them, what they depend on, and their links."""

import json
import random
from itertools import islice

import pytest

from escoba.engine.cards import ALL_CARDS, cards_in, set_of, total_of
from escoba.engine.errors import EscobaError
from escoba.engine.notation import format_cards, format_move
from escoba.engine.rules import CLASSIC, SETENTA, options_of
from escoba.game.setups.analyser import Analyser, analyse
from escoba.game.setups.imagining import imagined
from escoba.game.setups.setup import Setup, possible_plays, setup_of
from escoba.online.codes import Code, parse_code
from escoba.online.position_link import KIND, parse_position, position_code
from escoba.slices import finish
from tests.support.paths import frozen
from tests.support.positions import (
    cards,
    last_hand,
    played_out,
    random_play,
    random_rules,
    with_hidden_cards_shuffled,
)

TABLES = [(2, True), (3, True), (4, True), (4, False)]


def real_positions(players, partners, seeds):
    for seed in seeds:
        rules = random_rules(seed)._replace(target=4, partners=partners)
        yield from (match for match in random_play(rules, players, seed) if match.to_play is not None)


def with_some_left_out(setup, chance):
    piles = tuple(pile & chance.choice([0, ALL_CARDS, chance.getrandbits(40)]) for pile in setup.piles)
    optional = ("deal", "turn", "sweeps", "totals", "last_capturer")
    return setup._replace(piles=piles, **{name: None for name in optional if chance.random() < 0.5})


def finished(setup):
    analyser = Analyser(setup)
    while analyser.hinges is None:
        finish(analyser.step())
    return analyser


@pytest.mark.parametrize(("players", "partners"), TABLES)
def test_a_real_position_is_possible_whatever_is_left_out_and_every_imagined_round_fits_it(players, partners):
    chance = random.Random(players)
    for match in real_positions(players, partners, range(3)):
        whole = setup_of(match.view(match.to_play))
        assert possible_plays(whole) == [len(match.round.moves)]
        setup = with_some_left_out(whole, chance)
        for other in islice(filter(None, imagined(setup)), 2):
            found, position = setup_of(other.view(0)), other.round
            given = {name: value for name, value in setup._asdict().items() if value is not None}
            assert found._replace(**given) == found._replace(piles=setup.piles)
            assert all(
                known & ~pile == 0 == total_of(pile) % 15
                for known, pile in zip(setup.piles, found.piles, strict=True)
            )
            stock = set_of(position.deck[40 - position.stock_size :])
            assert found.placed + sum(position.hands[1:]) + stock == ALL_CARDS
            assert (other.to_play, sum(played_out(other).round.piles)) == (0, ALL_CARDS)


def test_a_stage_that_is_left_out_is_imagined_as_each_in_turn():
    rounds = islice(filter(None, imagined(Setup(hand=cards("5o 7c"), table=cards("10b 8e 1c")))), 24)
    plays = sorted(len(match.round.moves) for match in rounds)
    assert plays == sorted([6 * deal + turn for deal in range(6) for turn in (2, 3)] * 2)


def test_the_average_lies_between_those_of_the_stages_and_knowing_the_piles_moves_it():
    setup = Setup(hand=cards("5o 7c"), table=cards("10b 8e 1c"))

    def best(**given):
        return analyse(setup._replace(**given)).weighing.options[0].margin

    assert abs(best() - sum(best(deal=deal) for deal in range(6)) / 6) < 0.4
    assert best(piles=(cards("7o"), 0)) - best(piles=(0, cards("7o"))) > 2


@pytest.mark.parametrize(
    ("hand", "table", "given", "hinges"),
    [
        ("8c 5c 1b", "7o 10b 9e 10e", {}, {}),
        ("7e 10e", "8o 1b 9b", {}, {"last-hand": "10e"}),
        ("7e 10e", "8o 1b 9b", {"deal": 1}, {}),
        ("8o 9o 2b", "10o 10c 10e 3b 7b 10b", {"deal": 4}, {"piles": "8o+7b"}),
    ],
)
def test_it_says_when_the_best_play_depends_on_what_is_left_out(hand, table, given, hinges):
    found = finished(Setup(hand=cards(hand), table=cards(table), **given)).hinges
    assert {name: format_move(move) for name, move in found.items()} == hinges


def test_a_last_hand_is_exact_only_while_nothing_that_matters_is_left_out():
    hinged, inexact = set(), 0
    for seed in range(150):
        match = last_hand(SETENTA, 2, seed)
        match = match.rewound(0, 30) if seed % 3 else played_out(match).rewound(0, 33)
        whole = setup_of(match.view(match.to_play))
        vague = finished(whole._replace(totals=None, last_capturer=None))
        hinged |= vague.hinges.keys()
        inexact += not vague.analysis.is_exact
        if vague.analysis.is_exact:
            assert vague.analysis.weighing.options[0].margin == analyse(whole).weighing.options[0].margin
    assert ("totals" in hinged, hinged <= {"totals", "last-capturer"}, 0 < inexact < 50) == (True, True, True)
    assert (analyse(whole).is_exact, analyse(whole._replace(sweeps=None)).is_exact) == (True, False)


@pytest.mark.parametrize(("players", "partners"), TABLES)
def test_a_link_reads_back_and_is_the_same_wherever_the_unseen_cards_lie(players, partners):
    chance = random.Random(players)
    for match in real_positions(players, partners, range(2)):
        setup, shuffled = setup_of(match.view(match.to_play)), with_hidden_cards_shuffled(match, chance)
        assert position_code(setup_of(shuffled.view(match.to_play))) == position_code(setup)
        for sent in (setup, with_some_left_out(setup, chance)):
            assert parse_position(parse_code(f"Look! #analyse/{position_code(sent).text}.")) == sent
        assert len(position_code(setup._replace(rules=CLASSIC)).text) < 80


def test_any_bytes_in_a_link_give_an_analysis_or_a_clear_error():
    chance, outcomes = random.Random(0), set()
    for _link in range(3000):
        try:
            setup = parse_position(Code(KIND, (chance.randbytes(chance.randrange(14)),)))
            assert len(cards_in(setup.placed)) == sum(
                map(int.bit_count, (setup.hand, setup.table, *setup.piles))
            )
            finish(Analyser(setup).step())
            outcomes.add("answered")
        except EscobaError as error:
            outcomes.add(type(error).__name__)
    assert outcomes == {"answered", "MalformedError", "IllegalError"}


def test_the_frozen_links_open_as_they_were_sent():
    for text, expected in frozen("position-link-1").items():
        setup = parse_position(parse_code(text))
        named = {"hand": format_cards(setup.hand), "table": format_cards(setup.table)}
        named |= {
            "rules": options_of(setup.rules),
            "piles": [" ".join(format_cards(one)) for one in setup.piles],
        }
        assert json.loads(json.dumps(setup._asdict() | named)) == expected
