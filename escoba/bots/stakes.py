"""What a last hand can still change, so that a search can treat all else as equal."""

from escoba.engine.cards import (
    ALL_CARDS,
    COINS,
    SEVEN_OF_COINS,
    SEVENS,
    SUITS,
    Card,
    CardSet,
    cards_in,
    holds,
    set_of,
    value_of,
)
from escoba.engine.rules import Rules
from escoba.engine.scoring import prime_points, score

_MAJORITY = 21


def _prime_raisers(ours: CardSet, theirs: CardSet) -> CardSet:
    """The uncaptured cards that would better either side's best card of their suit."""
    raisers = 0
    for suit in SUITS:
        weaker = min(max(map(prime_points, cards_in(pile & suit)), default=0) for pile in (ours, theirs))
        raisers |= set_of(card for card in cards_in(suit & ~ours & ~theirs) if prime_points(card) > weaker)
    return raisers


class Stakes:
    """Scores the ways to share out the uncaptured cards between two piles. Sweeps are the caller's."""

    def __init__(self, rules: Rules, ours: CardSet, theirs: CardSet) -> None:
        self._rules = rules
        self._margins: dict[int, int] = {}
        # A further card never harms a side, so a category that ends alike at both extremes is settled.
        worst, best = self._leads(ours), self._leads(ALL_CARDS ^ theirs)
        unsettled = {name for name in worst if worst[name] != best[name]}
        self._cards = ALL_CARDS if "cards" in unsettled else 0
        self._coins = COINS if "coins" in unsettled else 0
        self._singular = 1 << SEVEN_OF_COINS
        if rules.fourth in unsettled:
            self._singular |= SEVENS if rules.fourth == "sevens" else _prime_raisers(ours, theirs)

    def kind(self, card: Card) -> int:
        """Cards of one kind play and score alike. Kinds sort by value."""
        detail = 2 + card if holds(self._singular, card) else holds(self._coins, card)
        return value_of(card) << 6 | detail

    def standing(self, pile: CardSet) -> int:
        """Equal for piles that score alike, whatever is added to them."""
        cards = min((pile & self._cards).bit_count(), _MAJORITY)
        return (pile & self._singular) << 10 | (pile & self._coins).bit_count() << 6 | cards

    def margin(self, pile: CardSet) -> int:
        """Our points less theirs, if we end with this pile and they with every other card."""
        standing = self.standing(pile)
        margin = self._margins.get(standing)
        if margin is None:
            margin = self._margins[standing] = sum(self._leads(pile).values())
        return margin

    @property
    def piles_scored(self) -> int:
        return len(self._margins)

    def _leads(self, pile: CardSet) -> dict[str, int]:
        categories = score(self._rules, (pile, ALL_CARDS ^ pile), (0, 0))
        return {category.name: category.lead(0) for category in categories}
