"""A position that was set up, sent to a friend. docs/protocol.md specifies it."""

from collections.abc import Iterator

from escoba.engine.cards import DECK_SIZE, CardSet, cards_in, holds, set_of
from escoba.engine.rules import CLASSIC
from escoba.engine.seats import HAND_SIZE
from escoba.game.setups.setup import MOST_POINTS, MOST_SWEEPS, Setup
from escoba.online.codes import Code, damaged
from escoba.online.rules_link import parse_sent_rules, rules_code

KIND = "p"
ROUTE = "analyse"
_SEAT_COUNTS = (2, 3, 4)
_MOST_BYTES = 64


def _digits(setup: Setup) -> Iterator[tuple[int, int]]:
    """Each with its base, the lowest first. What is usually left out comes last, and so takes no room."""
    yield _SEAT_COUNTS.index(setup.players), len(_SEAT_COUNTS)
    for cards in (setup.hand, setup.table):
        for card in (*cards_in(cards), -1):
            yield card + 1, DECK_SIZE + 1
    for value, limit in (
        (setup.deal, setup.deals),
        (setup.turn, setup.players),
        (setup.last_capturer, setup.sides),
    ):
        yield 0 if value is None else value + 1, limit + 1
    for counts, most in ((setup.sweeps, MOST_SWEEPS), (setup.totals, MOST_POINTS)):
        yield counts is not None, 2
        yield from ((count, most + 1) for count in counts or ())
    for card in range(DECK_SIZE):
        if not holds(setup.hand | setup.table, card):
            yield sum(side * holds(pile, card) for side, pile in enumerate(setup.piles, 1)), setup.sides + 1


def position_code(setup: Setup) -> Code:
    number = 0
    for digit, base in reversed(list(_digits(setup))):
        number = number * base + digit
    rules = () if setup.rules == CLASSIC else rules_code(setup.rules).fields
    return Code(KIND, (number.to_bytes(-(-number.bit_length() // 8), "big"), *rules))


def position_route(setup: Setup) -> str:
    return f"{ROUTE}/{position_code(setup).text}"


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.left = int.from_bytes(data, "big")

    def digit(self, base: int) -> int:
        self.left, digit = divmod(self.left, base)
        return digit

    def cards(self) -> CardSet:
        return set_of(digit - 1 for digit in iter(lambda: self.digit(DECK_SIZE + 1), 0))

    def optional(self, limit: int) -> int | None:
        digit = self.digit(limit + 1)
        return digit - 1 if digit else None

    def counts(self, sides: int, most: int) -> tuple[int, ...] | None:
        return tuple(self.digit(most + 1) for _side in range(sides)) if self.digit(2) else None


def parse_position(code: Code) -> Setup:
    if code.kind != KIND or len(code.fields) not in (1, 2) or len(code.fields[0]) > _MOST_BYTES:
        raise damaged()
    rules = parse_sent_rules(code._replace(fields=code.fields[1:])) if code.fields[1:] else CLASSIC
    read = _Reader(code.fields[0])
    setup = Setup().at_table(rules, _SEAT_COUNTS[read.digit(len(_SEAT_COUNTS))])
    hand, table, sides = read.cards(), read.cards(), setup.sides
    deal, turn, capturer = map(read.optional, (setup.deals, setup.players, sides))
    sweeps, totals = read.counts(sides, MOST_SWEEPS), read.counts(sides, MOST_POINTS)
    owners = {card: read.optional(sides) for card in range(DECK_SIZE) if not holds(hand | table, card)}
    if read.left or hand & table or hand.bit_count() > HAND_SIZE:
        raise damaged()
    piles = tuple(set_of(card for card in owners if owners[card] == side) for side in range(sides))
    return Setup(setup.rules, setup.players, hand, table, piles, deal, turn, sweeps, totals, capturer)
