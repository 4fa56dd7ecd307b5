"""Spelling positions out in notation."""

import json
import random
from itertools import product

from escoba.bots.worth import cards_worth
from escoba.engine.cards import cards_in, set_of, value_of
from escoba.engine.match import Match
from escoba.engine.notation import parse_cards, parse_move
from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES
from escoba.engine.view import View
from tests.support.paths import RECORDS

SEED = "0123456789abcdef" * 2
_LONGEST_SHEET = CLASSIC._replace(fourth="countback", bonuses=BONUSES, partners=False)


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


def with_piles(hand, table, *piles, rules=CLASSIC):
    """Seat 0's view as it leads a later hand, with one side for each pile. What is not named is unseen."""
    players = len(piles)
    view = View(
        rules._replace(partners=players < 4),
        players,
        dealer=players - 1,
        seat=0,
        hand=cards(hand),
        hand_sizes=(3,) * players,
        stock_size=40 - 3 * players - len(" ".join([table, *piles]).split()),
        table=cards(table),
        piles=tuple(map(cards, piles)),
        sweep_cards=((),) * players,
        last_capturer=0,
        opening=(),
        moves=(),
        totals=(0,) * players,
    )
    assert view.stock_size % (3 * players) == 0
    return view


def after(match, moves):
    for move in moves.split():
        match = match.play(parse_move(move))
    return match


def last_hand(rules, players, seed, *, evens=0):
    """A round played at random until the stock is empty.

    Even cards never make 15 among themselves, so a run of them before the last hand crowds the table.
    """
    chance = random.Random(seed)
    run = chance.sample([card for card in range(40) if value_of(card) % 2 == 0], evens)
    rest = chance.sample([card for card in range(40) if card not in run], 40 - evens)
    match = Match(rules, players, seed % players).deal((*rest[3 * players :], *run, *rest[: 3 * players]))
    while match.round.stock_size:
        match = match.play(chance.choice(match.round.legal_moves()))
    return match


def played_out(match):
    while match.to_play is not None:
        match = match.play(match.round.legal_moves()[0])
    return match


def every_bonus(plays=36, rules=_LONGEST_SHEET):
    """Four sides and the longest score sheet. The first seat takes all it can, and earns every bonus."""
    deck = (
        "5c 1o 3o 4o 7c 6o 1c 8b 7b 10o 3c 7o 2c 4c 2b 6c 5o 8c 9c 10c 1e 2e 7e 6b 5e 6e 3e 3b 4b 10e 4e 9b"
    )
    match = Match(rules, 4, 3).deal(tuple(parse_cards(f"{deck} 1b 8e 8o 2o 9o 10b 5b 9e".split())))
    for _ in range(plays):
        choose = min if match.to_play else max
        match = match.play(choose(match.round.legal_moves(), key=lambda move: move.taken.bit_count()))
    return match


def with_hidden_cards_shuffled(match, chance):
    """The same plays from another deck, in which every card that the mover has not seen lies elsewhere."""
    position = match.round
    played = {move.card for move in position.moves}
    seen = played | set(position.opening) | set(cards_in(position.hands[match.to_play]))
    hidden = [card for card in position.deck if card not in seen]
    chance.shuffle(hidden)
    other = match._replace(rounds=match.rounds[:-1]).deal(
        tuple(card if card in seen else hidden.pop() for card in position.deck)
    )
    for move in position.moves:
        other = other.play(move)
    return other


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


def random_rules(seed):
    chance = random.Random(seed)
    options = {option: chance.choice(values) for option, values in OPTION_VALUES.items()}
    return CLASSIC._replace(bonuses=tuple(name for name in BONUSES if chance.random() < 0.7), **options)


def lopsided_last_hand(rules, players, seed):
    """A last hand after one side has taken all that it could and the other little, so bonuses are near."""
    chance = random.Random(seed)
    match = Match(rules, players, seed % players).deal(tuple(chance.sample(range(40), 40)))

    def taken(move):
        return cards_worth(move.taken and move.taken | 1 << move.card)

    def edge(move):
        """For side 0: what the move takes, and what the next seat can then take at best or must at least."""
        following = match.play(move)
        replies = list(map(taken, following.round.legal_moves()))
        return taken(move) - min(replies) if match.to_play % 2 == 0 else max(replies) - taken(move)

    while match.round.stock_size:
        match = match.play(max(match.round.legal_moves(), key=edge))
    return match


SOME_RULES = [
    CLASSIC._replace(fourth=fourth, ties=ties, opening=opening)
    for fourth, ties, opening in product(
        ("sevens", "setenta", "setenta-points"), ("all", "none"), ("total", "pairs")
    )
]
