"""What a round's other categories must be, once the sides have named their best card in each suit."""

from collections.abc import Mapping

from escoba.engine.cards import ALL_CARDS, SEVENS, Card, CardSet, cards_in, set_of, suit_of
from escoba.engine.scoring import CATEGORIES, Bonus, CategoryRule, Prime, prime_points
from escoba.game.scorekeeping.counted_round import CountedRound, Leaders, leaders_of


class KnownCards:
    def __init__(self, best: Mapping[tuple[int, int], Card | None], sides: int) -> None:
        """`best` goes by side and suit. It has None for a suit that a side lacks."""

        def may_hold(side: int, card: Card) -> bool:
            if (side, suit_of(card)) not in best:
                return card not in best.values()
            top = best[side, suit_of(card)]
            is_free = card == top or card not in best.values()
            return top is not None and is_free and prime_points(card) <= prime_points(top)

        self._sides = range(sides)
        self._possible = [set_of(c for c in cards_in(ALL_CARDS) if may_hold(side, c)) for side in self._sides]
        self._certain = [self._possible[side] & ~self._open_to_rivals(side) for side in self._sides]
        # A seven that nobody can hold is a slip, and then only the cards that were named are trusted.
        self.lost_sevens = list(cards_in(SEVENS & ~self._open_to_rivals(None)))
        if self.lost_sevens:
            named = set_of(card for card in best.values() if card is not None)
            self._certain = [pile & named for pile in self._certain]
            self._possible = [ALL_CARDS & ~named | pile for pile in self._certain]

    def _open_to_rivals(self, side: int | None) -> CardSet:
        return set_of(
            card for other in self._sides if other != side for card in cards_in(self._possible[other])
        )

    def _measures(self, rule: CategoryRule, side: int, *, at_best: bool) -> list[int]:
        """With every doubtful card going that side's way, or against it."""
        piles = [(self._possible if (one == side) == at_best else self._certain)[one] for one in self._sides]
        return rule.measures(piles, ())

    def _scores(self, rule: CategoryRule, side: int, counted: CountedRound, *, at_best: bool) -> bool:
        rules = counted.rules if at_best else counted.rules._replace(ties="none")
        return bool(rule.award(self._measures(rule, side, at_best=at_best), rules)[side])

    def answers(self, counted: CountedRound) -> dict[str, Leaders]:
        """For the categories that are in no doubt, other than the setenta."""
        found: dict[str, Leaders] = {}
        for rule in (rule for rule in counted.questions if not isinstance(rule, Prime)):
            least, most = (rule.measures(piles, ()) for piles in (self._certain, self._possible))
            if sure := tuple(one for one in self._sides if self._scores(rule, one, counted, at_best=False)):
                found[rule.name] = sure
            elif least == most and not isinstance(rule, Bonus):
                found[rule.name] = leaders_of(least, counted.rules)
        return found

    def filled(self, counted: CountedRound, setenta: Mapping[str, Leaders]) -> CountedRound:
        """With all that the cards decide. Of the earlier answers, those stay that the cards allow."""
        after = counted._replace(answers={**self.answers(counted), **setenta}).settled()
        for name, leaders in counted.answers.items():
            trial = after._replace(answers={name: leaders} | after.answers)
            may_score = (self._scores(CATEGORIES[name], side, counted, at_best=True) for side in leaders)
            if all(may_score) and trial.is_possible:
                after = trial
        return after
