"""A second opinion on the solver: every line is played out, from the record's text.

It imports nothing from the project, so that the two cannot share a mistake.
"""

from functools import cache, lru_cache
from itertools import combinations

RULE_SETS = {
    "classic": {"fourth": "sevens", "ties": "all", "opening": "total"},
    "setenta": {"fourth": "setenta", "ties": "none", "opening": "total"},
    "bonus": {
        "fourth": "sevens",
        "ties": "all",
        "opening": "pairs",
        "bonuses": ["all-coins", "all-sevens", "under-ten"],
    },
    "argentina": {"fourth": "setenta-points", "ties": "none", "opening": "fifteen"},
    "brazil": {"fourth": "none", "ties": "none", "opening": "total", "bonuses": ["all-coins"]},
    "italy": {"fourth": "setenta-points", "ties": "none", "opening": "none"},
}
PRIME = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}


@cache
def value(card):
    return int(card[:-1])


def total(cards):
    return sum(map(value, cards))


def in_order(cards):
    return sorted(cards, key=lambda card: ("oceb".index(card[-1]), value(card)))


@lru_cache(maxsize=4096)
def small_sets(table):
    found = [((), 0)]
    for card in in_order(table):
        found += [((*taken, card), size + value(card)) for taken, size in found if size + value(card) < 15]
    return found


def plays(hand, table):
    sets = small_sets(frozenset(table))
    for card in hand:
        for taken in [taken for taken, size in sets if size + value(card) == 15] or [()]:
            yield (card, *taken)


def coins(pile):
    return sum(card[-1] == "o" for card in pile)


def fourth(pile, kind):
    values = [value(card) for card in pile]
    if kind == "none":
        return 0
    if kind == "sevens":
        return values.count(7)
    if kind == "countback":
        return int("".join(str(values.count(number)) for number in (7, 6, 1, 5)))
    best = [max((PRIME[value(card)] for card in pile if card[-1] == suit), default=0) for suit in "oceb"]
    if 0 in best:
        return 0
    return sum(best) if kind == "setenta-points" else int("".join(map(str, sorted(best, reverse=True))))


def points(piles, sweeps, rules):
    result = list(sweeps)
    for measure in (
        lambda pile: pile.count("7o"),
        len,
        coins,
        lambda pile: fourth(pile, rules["fourth"]),
    ):
        for side in (0, 1):
            own, other = measure(piles[side]), measure(piles[1 - side])
            result[side] += own > other or (own == other > 0 and rules["ties"] == "all")
    for bonus in rules.get("bonuses", ()):
        for side in (0, 1):
            result[side] += earns(bonus, piles[side], piles[1 - side])
    return result


def earns(bonus, pile, other):
    if bonus == "under-ten":
        return len(other) < 10 <= len(pile)
    return coins(pile) == 10 if bonus == "all-coins" else fourth(pile, "sevens") == 4


class Game:
    """The last round of a record, for two players or two pairs."""

    def __init__(self, record):
        named = record["rules"] if isinstance(record["rules"], dict) else {"base": record["rules"]}
        self.rules = RULE_SETS[named["base"]] | named
        self.players = record["players"]
        dealer = (record["dealer"] + len(record["rounds"]) - 1) % self.players
        self.stock = record["rounds"][-1]["deck"].split()
        assert sorted(self.stock) == sorted(f"{number}{suit}" for number in range(1, 11) for suit in "oceb")
        self.turn = (dealer + 1) % self.players
        self.hands = [[] for _ in range(self.players)]
        self.piles, self.sweeps, self.last = [[], []], [0, 0], None
        self.known = {}  # margins, shared with the games that follow, since many lines meet again
        self.deal()
        self.table, self.stock = self.stock[:4], self.stock[4:]
        splits = any(total(part) == 15 for part in combinations(self.table, 2))
        taken = {"total": (15, 30), "pairs": (15, 30) if splits else (15,), "fifteen": (15,), "none": ()}
        if total(self.table) in taken[self.rules["opening"]]:
            self.last = dealer % 2
            self.piles[self.last], self.sweeps[self.last], self.table = (
                self.table,
                total(self.table) // 15,
                [],
            )
        for move in record["rounds"][-1]["moves"]:
            assert move in self.moves()
            self.play(move)

    def deal(self):
        for index in range(3 * self.players):
            self.hands[(self.turn + index) % self.players].append(self.stock.pop(0))

    def moves(self):
        return ["+".join(play) for play in plays(self.hands[self.turn], self.table)]

    def play(self, move):
        card, *taken = move.split("+")
        side = self.turn % 2
        self.hands[self.turn].remove(card)
        if taken:
            self.table = [other for other in self.table if other not in taken]
            self.piles[side] += [card, *taken]
            self.sweeps[side] += not self.table
            self.last = side
        else:
            self.table = [*self.table, card]
        self.turn = (self.turn + 1) % self.players
        if not any(self.hands):
            if self.stock:
                self.deal()
            else:
                self.piles[self.last] += self.table
                self.table = []

    def after(self, move):
        other = object.__new__(Game)
        other.__dict__ = self.__dict__ | {
            "hands": [list(hand) for hand in self.hands],
            "piles": [list(pile) for pile in self.piles],
            "sweeps": list(self.sweeps),
        }
        other.play(move)
        return other

    def margin(self, side):
        """That side's final points less the other's, under best play."""
        places = (self.table, *self.hands, *self.piles)
        state = (side, self.turn, self.last, *self.sweeps, *map(frozenset, places))
        if state not in self.known:
            self.known[state] = self.played_out(side)
        return self.known[state]

    def played_out(self, side):
        if not any(self.hands):
            final = points(self.piles, self.sweeps, self.rules)
            return final[side] - final[1 - side]
        choose = max if self.turn % 2 == side else min
        return choose(self.after(move).margin(side) for move in self.moves())

    def margins(self):
        assert not self.stock
        return {move: self.after(move).margin(self.turn % 2) for move in self.moves()}
