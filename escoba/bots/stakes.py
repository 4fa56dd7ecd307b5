"""What a last hand can still change, so that a search can treat all else as equal."""

from escoba.engine.cards import ALL_CARDS, DECK_SIZE, Card, CardSet, holds, value_of
from escoba.engine.rules import Rules
from escoba.engine.scoring import Category, Count, Countback, UnderTen, points_of, score, whole_margin

_MAJORITY = 21
# A count of no more cards than this is followed card by card.
_FEW = 4


class Stakes:
    """Scores the ways to share out the uncaptured cards between two piles. Sweeps are the caller's."""

    def __init__(self, rules: Rules, ours: CardSet, theirs: CardSet) -> None:
        self._rules = rules
        self._margins: dict[int, int] = {}
        self._counted: list[CardSet] = []  # sets of which only the number captured matters
        self._singular = 0  # cards that each matter in their own way
        self._enough = _MAJORITY  # the count past which more cards change nothing
        # A further card never harms a side, so a category that ends alike at both extremes is settled.
        for worst, best in zip(self._score(ours), self._score(ALL_CARDS ^ theirs), strict=True):
            if worst.lead(0) == best.lead(0):
                continue
            cards = worst.rule.deciding_cards(ours, theirs)
            if isinstance(worst.rule, UnderTen):
                self._enough = DECK_SIZE
            if isinstance(worst.rule, Countback):
                self._counted += worst.rule.ranks
            elif isinstance(worst.rule, Count) and cards.bit_count() > _FEW:
                self._counted.append(cards)
            else:
                self._singular |= cards

    def kind(self, card: Card) -> int:
        """Cards of one kind play and score alike. Kinds sort by value."""
        counts_for = sum(holds(cards, card) << place for place, cards in enumerate(self._counted))
        return value_of(card) << 24 | (1 + card << 16 if holds(self._singular, card) else counts_for)

    def standing(self, pile: CardSet) -> int:
        """Equal for piles that score alike, whatever is added to them."""
        standing = pile & self._singular
        for cards in self._counted:
            count = (pile & cards).bit_count()
            standing = standing << 6 | (count if count < self._enough else self._enough)
        return standing

    def margin(self, pile: CardSet) -> int:
        """Our points less theirs, if we end with this pile and they with every other card."""
        standing = self.standing(pile)
        margin = self._margins.get(standing)
        if margin is None:
            margin = self._margins[standing] = whole_margin(points_of(self._score(pile)), 0)
        return margin

    @property
    def piles_scored(self) -> int:
        return len(self._margins)

    def _score(self, pile: CardSet) -> tuple[Category, ...]:
        return score(self._rules, (pile, ALL_CARDS ^ pile), (0, 0))
