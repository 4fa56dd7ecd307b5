"""Spelling positions out in notation."""

import json
import random
from pathlib import Path

from escoba.engine.cards import set_of
from escoba.engine.match import Match
from escoba.engine.notation import parse_cards, parse_move
from escoba.engine.rules import CLASSIC

RECORDS = Path(__file__).parent / "records"
SEED = "0123456789abcdef" * 2


def cards(text):
    return set_of(parse_cards(text.split()))


def record(name):
    return json.loads((RECORDS / f"{name}.json").read_text())


def cut(name, rounds, moves):
    """A worked record, stopped after that many moves of that round, which counts from 1."""
    whole = record(name)
    last = whole["rounds"][rounds - 1]
    return whole | {"rounds": [*whole["rounds"][: rounds - 1], last | {"moves": last["moves"][:moves]}]}


def dealt(*hands, table, rules=CLASSIC):
    """A match in which seat 0 leads with the first hand. The stock is in notation order."""
    top = parse_cards(
        [*(code for turn in zip(*map(str.split, hands), strict=True) for code in turn), *table.split()]
    )
    deck = (*top, *(card for card in range(40) if card not in top))
    return Match(rules, len(hands), len(hands) - 1).deal(deck)


def after(match, moves):
    for move in moves.split():
        match = match.play(parse_move(move))
    return match


def random_play(rules, players, seed):
    """Every position of a match of random deals and random legal plays."""
    chance = random.Random(seed)
    match = Match(rules, players, seed % players)
    while match.winner is None:
        if match.to_play is None:
            match = match.deal(tuple(chance.sample(range(40), 40)))
        else:
            match = match.play(chance.choice(match.round.legal_moves()))
        yield match
