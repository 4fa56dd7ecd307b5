"""Every tip is true of its position. What it claims is checked by playing on, with the cards face up."""

import random
from collections import Counter

import pytest

from escoba.engine.cards import COINS, SEVEN_OF_COINS, cards_in, holds, value_of
from escoba.engine.match import Match
from escoba.engine.moves import legal_moves
from escoba.engine.notation import parse_move
from escoba.engine.rules import RULE_SETS
from escoba.features.play.tips import TEXTS, Tip, tips_for
from escoba.ui.table.selection import Selection
from tests.support.positions import with_piles


def turns(rules, players):
    for seed in range(12):
        chance = random.Random(seed)
        match = Match(rules, players, 0).deal(tuple(chance.sample(range(40), 40)))
        while match.round.to_play is not None:
            yield match
            match = match.play(chance.choice(match.round.legal_moves()))


def sweepers(view, table):
    plays = legal_moves(view.unseen, table)
    return {value_of(move.card) for move in plays if table and move.taken == table}


def is_true(tip, match, view):
    after = {move: match.round.play(move) for move in view.legal_moves()}
    captures = [move for move in after if move.taken]
    if tip.name == "leaves":
        own = [position for move, position in after.items() if value_of(move.card) == value_of(tip.card)]
        return (
            holds(view.hand, tip.card)
            and all(sum(map(value_of, cards_in(position.table))) == tip.total for position in own)
            and all(sweepers(view, position.table) == {15 - tip.total} for position in own)
            and all(view.side_of(position.to_play) != view.side for position in own)
            and not all(sweepers(view, position.table) for position in after.values())
        )
    return {
        "sweep": any(after[move].sweeps[view.side] > match.round.sweeps[view.side] for move in after),
        "seven-of-coins": not holds(view.piles[view.side], SEVEN_OF_COINS)
        and any(holds(after[move].piles[view.side], SEVEN_OF_COINS) for move in captures),
        "no-capture": not captures,
        "last-capture": len(view.moves) >= 36 - 2 * view.players,
        "coins": {bool(move.taken & COINS) for move in captures} == {True, False},
    }[tip.name]


@pytest.mark.parametrize(("rules", "players"), [("classic", 2), ("argentina", 3), ("brazil", 4)])
def test_every_tip_turns_up_in_seeded_play_and_is_always_true(rules, players):
    seen = Counter()
    for match in turns(RULE_SETS[rules], players):
        view = match.view(match.round.to_play)
        tips = {tip for move in view.legal_moves() for tip in tips_for(view, Selection.of(move))}
        for tip in tips.union(tips_for(view, Selection(), is_quick=True)):
            assert is_true(tip, match, view), (tip, view)
            seen[tip.name] += 1
    assert set(seen) == set(TEXTS)


def warnings(view, move=None, **options):
    selection = Selection.of(parse_move(move)) if move else Selection()
    return [tip.text(selection) for tip in tips_for(view, selection, **options) if tip.name == "leaves"]


def test_a_warning_is_for_the_selected_play_and_in_quick_play_comes_before_any():
    view = with_piles("1c 4c 5c", "3e 9e", "1o 1e", "3o 3c 4o 4e 5o 5e")
    assert warnings(view, "1c") == ["That leaves 13: a 2 would sweep."]
    assert warnings(view) == warnings(view, "4c") == []
    assert warnings(view, is_quick=True) == ["Playing an ace leaves 13: a 2 would sweep."]


def test_there_is_no_warning_of_a_card_that_has_gone():
    assert warnings(with_piles("1c 4c 5c", "3e 9e", "2o 2c 2e 2b", "3o 3c 4o 4e"), "1c") == []


def test_a_court_is_called_by_its_name():
    assert Tip("leaves", parse_move("8c").card, 6).text(Selection()) == (
        "Playing a Sota leaves 6: a Caballo would sweep."
    )
