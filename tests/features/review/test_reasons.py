"""A reason tells the two plays apart."""

import re
from collections import Counter
from itertools import islice, permutations

import pytest

from escoba.bots.search import finish
from escoba.engine.cards import COINS, SEVENS, holds, value_of
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import parse_record
from escoba.engine.rules import CLASSIC, SETENTA
from escoba.engine.scoring import categories_of
from escoba.game.grading import Verdict
from escoba.game.weighing import Option
from escoba.ui.coach.reasons import reason
from tests.support.positions import dealt, random_play, record
from tests.support.verdicts import judge


def test_a_play_is_not_blamed_for_leaving_a_coin_when_the_better_play_leaves_one_too():
    whole = parse_record(record("two-coins-to-leave"))
    match = whole.rewound(0, 32)
    verdict = finish(judge(match, whole.round.moves[32]))
    assert (format_move(verdict.played.move), format_move(verdict.best.move)) == ("6o", "4o")
    told = reason(match.view(0), verdict)
    assert ("on the table" in told, "wins more of the last Coins" in told) == (False, True)


def facts(match, move):
    """What the move does, read from the engine's next position, by the words that would say so."""
    before, seat = match.round, match.to_play
    left = before.table & ~move.taken if move.taken else before.table | 1 << move.card
    hand, unseen = before.hands[seat] & ~(1 << move.card), match.view(seat).unseen
    down = 0 if move.taken else 1 << move.card
    gap = 15 - sum(value_of(card) for card in range(40) if holds(left, card))

    def sweepers(cards):
        return sum(holds(cards, card) and value_of(card) == gap for card in range(40))

    return {
        "blame": {
            "put a Coin on the table": bool(down & COINS),
            "put a seven on the table": bool(down & SEVENS),
            "put the seven of Coins on the table": bool(down & COINS & SEVENS),
            r"This left \d+ on the table": sweepers(unseen),
        },
        "praise": {
            "a sweep to be had": not left,
            "in hand could then sweep": bool(sweepers(hand)),
            "could have been made safe": bool(move.taken and (move.taken | 1 << move.card) & COINS & SEVENS),
            "Coins[^.]*[.] .* keeps one": (hand & COINS).bit_count(),
        },
    }


def costing(match, category, played, best):
    """The reason given if the whole loss lies in one category."""
    leads = tuple(float(rule.name == category) for rule in categories_of(match.rules))
    verdict = Verdict("mistake", False, Option(played, (0.0,) * len(leads)), Option(best, leads))
    return reason(match.view(match.to_play), verdict)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whichever_play_is_the_better_no_reason_holds_of_both(players):
    matches = (match for seed in range(6) for match in random_play(CLASSIC._replace(target=7), players, seed))
    met, words = Counter(), set()
    for match in (match for match in matches if match.to_play is not None):
        found = {move: facts(match, move) for move in match.round.legal_moves()}
        for played, best in islice(permutations(found, 2), 20):
            told = [costing(match, rule.name, played, best) for rule in categories_of(match.rules)]
            for kind, more, less in (("blame", played, best), ("praise", best, played)):
                for fact, amount in found[more][kind].items():
                    words.add(fact)
                    if any(re.search(fact, sentence) for sentence in told):
                        assert amount > found[less][kind][fact], (fact, told)
                        met[fact] += 1
    assert met.keys() == words


@pytest.mark.parametrize(("best", "is_blamed"), [("9c", True), ("7c", False)])
def test_a_six_put_down_is_blamed_for_the_setenta_unless_the_better_play_puts_down_a_seven(best, is_blamed):
    match = dealt("6c 7c 9c", "7e 2b 3b", table="10o 10b 10e 10c", rules=SETENTA)
    told = costing(match, "setenta", parse_move("6c"), parse_move(best))
    assert ("counts for the setenta" in told) == is_blamed
