"""A round of real cards, as the people at the table counted it, and which counts a deck can give."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, NamedTuple, TypeAlias

from escoba.engine.cards import ALL_CARDS, DECK_SIZE, total_of
from escoba.engine.moves import FIFTEEN
from escoba.engine.rules import Rules
from escoba.engine.scoring import (
    CATEGORIES,
    Bonus,
    Category,
    CategoryRule,
    OneCard,
    Prime,
    categories_of,
    points_of,
)

# The sides that have the most, in order. None of them stands for any outcome in which nobody scores.
Leaders: TypeAlias = tuple[int, ...]

MOST_SWEEPS = total_of(ALL_CARDS) // FIFTEEN
_PLAYS = 36
_OPENING_SWEEPS = {"total": 2, "pairs": 2, "fifteen": 1, "none": 0}


def _groups(sides: int, smallest: int) -> list[Leaders]:
    return [group for size in range(smallest, sides + 1) for group in combinations(range(sides), size)]


def _can_lead(leaders: Leaders, total: int, least: Sequence[int], others_most: int = DECK_SIZE) -> bool:
    """Whether `total` cards can be shared out so that these sides have the most, and each its `least`."""
    others = [count for side, count in enumerate(least) if side not in leaders]
    return any(
        max(others, default=0) <= (cap := min(top - 1, others_most))
        and sum(others) <= total - top * len(leaders) <= cap * len(others)
        for top in range(max(1, *(least[side] for side in leaders)), total // len(leaders) + 1)
    )


class CountedRound(NamedTuple):
    rules: Rules
    sweeps: tuple[Annotated[int, range(MOST_SWEEPS + 1)], ...]  # by side
    answers: dict[str, Leaders]  # by category. A bonus that nobody has is absent

    @property
    def questions(self) -> tuple[CategoryRule, ...]:
        """Every category but the sweeps."""
        return categories_of(self.rules)[1:]

    @property
    def unanswered(self) -> list[str]:
        needed = (rule.name for rule in self.questions if not isinstance(rule, Bonus))
        return [name for name in needed if name not in self.answers]

    @property
    def is_blank(self) -> bool:
        return not self.answers and not any(self.sweeps)

    @property
    def points(self) -> tuple[int, ...]:
        """The engine awards them, as if each leader had all of a category's cards and the rest none."""
        lines = [Category("sweeps", self.sweeps, self._award(CATEGORIES["sweeps"], self.sweeps))]
        for rule in self.questions:
            leaders, whole = self.answers.get(rule.name, ()), rule.cards.bit_count()
            measures = tuple(whole * (side in leaders) for side in range(len(self.sweeps)))
            lines.append(Category(rule.name, measures, self._award(rule, measures)))
        return points_of(lines)

    def _award(self, rule: CategoryRule, measures: Sequence[int]) -> tuple[int, ...]:
        return tuple(rule.award(list(measures), self.rules))

    def forms(self, name: str) -> list[Leaders]:
        """The answers that the rules tell apart, whether or not the cards allow them."""
        rule, sides = CATEGORIES[name], len(self.sweeps)
        alone: list[Leaders] = [(side,) for side in range(sides)]
        if isinstance(rule, OneCard | Bonus):
            return alone
        if self.rules.ties == "none":
            return [*alone, ()]
        return [*_groups(sides, 1), *[()] * isinstance(rule, Prime)]

    def choices(self, name: str) -> list[Leaders]:
        """Those that agree with the categories above it. The ones below give way, in `answered`."""
        names = [rule.name for rule in self.questions]
        above = {one: self.answers[one] for one in names[: names.index(name)] if one in self.answers}
        return [one for one in self.forms(name) if self._replace(answers=above | {name: one}).is_possible]

    def answered(self, name: str, leaders: Leaders | None) -> "CountedRound":
        """None takes an answer back. A bonus also answers whatever it leaves in no doubt."""
        answers = {one: given for one, given in self.answers.items() if one != name}
        after = self._replace(answers=answers if leaders is None else answers | {name: leaders}).settled()
        for other in after.unanswered if leaders and isinstance(CATEGORIES[name], Bonus) else ():
            trials = (after._replace(answers=after.answers | {other: one}) for one in after.forms(other))
            possible = [trial for trial in trials if trial.is_possible]
            after = possible[0] if len(possible) == 1 else after
        return after

    def with_sweeps(self, side: int, count: int) -> "CountedRound":
        return self._replace(sweeps=(*self.sweeps[:side], count, *self.sweeps[side + 1 :])).settled()

    def settled(self) -> "CountedRound":
        """Without the answers that the rules, the sweeps or the answers above them rule out."""
        kept = self._replace(answers={})
        for name in (rule.name for rule in self.questions if rule.name in self.answers):
            trial = kept._replace(answers=kept.answers | {name: self.answers[name]})
            kept = trial if self.answers[name] in self.forms(name) and trial.is_possible else kept
        return kept

    def under(self, rules: Rules) -> "CountedRound":
        """With all that still means the same."""
        answers = {
            name: () if one[1:] and rules.ties == "none" else one for name, one in self.answers.items()
        }
        sweeps = tuple(min(count, self._replace(rules=rules)._most_for_a_side) for count in self.sweeps)
        return CountedRound(rules, sweeps, answers).settled()

    @property
    def _most_for_a_side(self) -> int:
        """A sweep with each of its plays, and those of the opening."""
        return _PLAYS // len(self.sweeps) + _OPENING_SWEEPS[self.rules.opening]

    @property
    def is_possible(self) -> bool:
        """Whether the forty cards can be shared out to agree with all that is answered so far."""
        if sum(self.sweeps) > MOST_SWEEPS or max(self.sweeps) > self._most_for_a_side:
            return False
        return any(self._allows(fourth) for fourth in self._outcomes(self.rules.fourth))

    def _outcomes(self, name: str) -> list[Leaders]:
        """Who may have led a category, given its answer."""
        leaders, sides = self.answers.get(name), len(self.sweeps)
        if leaders or name == "none":
            return [leaders or ()]
        nobody: list[Leaders] = [()] * isinstance(CATEGORIES[name], Prime)
        if leaders is None:
            return _groups(sides, 1) + nobody
        return nobody + (_groups(sides, 2) if self.rules.ties == "none" else [])

    def _has(self, name: str) -> list[bool]:
        return [side in self.answers.get(name, ()) for side in range(len(self.sweeps))]

    def _allows(self, fourth: Leaders) -> bool:
        sides, is_prime = len(self.sweeps), isinstance(CATEGORIES.get(self.rules.fourth), Prime)
        velo, all_coins, all_sevens = map(self._has, ("seven-of-coins", "all-coins", "all-sevens"))
        # The least that each side must hold.
        coins, sevens, cards = [], [], []
        for side in range(sides):
            has_velo = velo[side] or all_coins[side] or all_sevens[side]
            has_suits = all_sevens[side] or (is_prime and side in fourth)
            coins.append(10 if all_coins[side] else int(has_velo or has_suits))
            sevens.append(4 if all_sevens[side] else int(has_velo))
            beyond_coins = 3 if has_suits else int(side in fourth and len(fourth) < 4)
            for_coins = 10 + beyond_coins if all_coins[side] else 0
            cards.append(max(2 * self.sweeps[side], for_coins, self._least_of_two(side, fourth)))
        return (
            sum(map(bool, sevens)) <= 1  # there is one seven of Coins
            and any(_can_lead(leaders, 10, coins) for leaders in self._outcomes("coins"))
            and self._allows_fourth(fourth, sevens)
            and self._allows_cards(cards)
        )

    def _least_of_two(self, side: int, fourth: Leaders) -> int:
        """The cards that one of two sides must hold if neither wins the fourth category."""
        if len(self.sweeps) > 2 or len(fourth) == 1 or self.rules.fourth in ("none", "sevens"):
            return 0
        if self.rules.fourth != "countback":
            return 0 if fourth else 10  # both lack a suit only if each has the whole of another
        # Two each of four values. No more than four of those are Coins, and one of them is the seven.
        leaders = self.answers.get("coins")
        coins = 0 if leaders in (None, (1 - side,)) else 6 if leaders == (side,) else 5
        return 8 + max(0, coins - 4 + self._has("seven-of-coins")[1 - side])

    def _allows_fourth(self, leaders: Leaders, sevens: list[int]) -> bool:
        name, sides = self.rules.fourth, len(sevens)
        if name == "none":
            return True
        if 4 in sevens:
            return leaders == (sevens.index(4),)
        if isinstance(CATEGORIES[name], Prime):
            # Card by card, three sides could be level only with a third of the sevens each.
            return not (name == "setenta" and len(leaders) == sides == 3)
        # With a seven each, two of four sides can go on to share the sixes, or the aces or the fives.
        can_share = (
            name == "countback" and (sides, len(leaders)) == (4, 2) and "all-coins" not in self.answers
        )
        return can_share or _can_lead(leaders, 4, sevens)

    def _allows_cards(self, least: list[int]) -> bool:
        outcomes = self._outcomes("cards")
        if alone := self.answers.get("under-ten"):
            return alone in outcomes and _can_lead(alone, DECK_SIZE, least, others_most=9)
        return any(_can_lead(leaders, DECK_SIZE, least) for leaders in outcomes)


def blank_round(rules: Rules, sides: int) -> CountedRound:
    return CountedRound(rules, (0,) * sides, {})


def leaders_of(measures: Sequence[int], rules: Rules) -> Leaders:
    """The answer for a category in which the sides have so much each."""
    leaders = tuple(side for side, measure in enumerate(measures) if 0 < measure == max(measures))
    return () if leaders[1:] and rules.ties == "none" else leaders
