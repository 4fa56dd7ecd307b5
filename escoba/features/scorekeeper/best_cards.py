"""Each side's best card in each suit, as they are named one by one, and who has the setenta with them."""

from collections.abc import Sequence

from escoba._language import _
from escoba.engine.cards import Card, CardSet, card_of, set_of, value_of
from escoba.engine.rules import Rules
from escoba.engine.scoring import CATEGORIES, PRIME_POINTS, prime_of, prime_points
from escoba.game.phrasing import listed
from escoba.game.scorekeeping.counted_round import Leaders, leaders_of
from escoba.game.scorekeeping.known_cards import KnownCards
from escoba.ui.words import the_card

SUITS = range(4)


def ranked(suit: int) -> list[Card]:
    """Best first, so that the first one that a side holds is the one to tap."""
    return [card_of(value, suit) for value in PRIME_POINTS]


class BestCards:
    def __init__(self, sides: int) -> None:
        self.sides = range(sides)
        self.named: dict[tuple[int, int], Card | None] = {}  # by side and suit. None for a missing suit

    def of(self, side: int) -> list[Card | None]:
        return [self.named[side, suit] for suit in SUITS if (side, suit) in self.named]

    def pile(self, side: int) -> CardSet:
        return set_of(card for card in self.of(side) if card is not None)

    def holder(self, card: Card) -> int | None:
        return next((side for side in self.sides if card in self.of(side)), None)

    @property
    def next_place(self) -> tuple[int, int] | None:
        """A side that lacks a suit has no setenta, so it is asked no more."""
        places = ((side, suit) for side in self.sides if None not in self.of(side) for suit in SUITS)
        return next((place for place in places if place not in self.named), None)

    @property
    def known(self) -> KnownCards:
        return KnownCards(self.named, len(self.sides))

    def measures(self, rules: Rules) -> list[int]:
        return CATEGORIES[rules.fourth].measures([self.pile(side) for side in self.sides], ())

    def leaders(self, rules: Rules) -> Leaders:
        return leaders_of(self.measures(rules), rules)

    def worth_text(self, side: int, rules: Rules) -> str:
        prime = prime_of(self.pile(side))
        if not prime:
            return _("lacks a suit")
        if rules.fourth == "setenta":
            return "-".join(str(value_of(card)) for card in prime)
        return f"{' + '.join(str(prime_points(card)) for card in prime)} = {self.measures(rules)[side]}"

    def verdict(self, rules: Rules, names: Sequence[str]) -> tuple[str, str]:
        """The answer, and the reason for it."""
        measures = self.measures(rules)
        first, second, *_rest = sorted(self.sides, key=lambda side: -measures[side])
        if not measures[first]:
            return _("Nobody scores the setenta."), _("Nobody has all four suits.")
        if measures[first] == measures[second]:
            tied = listed([names[side] for side in self.sides if measures[side] == measures[first]])
            scores = _("Each scores a point.") if rules.ties == "all" else _("A tie: nobody scores.")
            return _("A tie between {names}.").format(names=tied), scores
        answer = _("The setenta goes to {name}.").format(name=names[first])
        if not measures[second]:
            return answer, _("Nobody else has all four suits.")
        if rules.fourth != "setenta":
            return answer, _("{first} beats {second}.").format(first=measures[first], second=measures[second])
        pairs = zip(prime_of(self.pile(first)), prime_of(self.pile(second)), strict=True)
        better, worse = next(pair for pair in pairs if prime_points(pair[0]) != prime_points(pair[1]))
        reason = _(
            "Compared with {name}, best card first, the first difference decides: {better} beats {worse}."
        )
        return answer, reason.format(name=names[second], better=the_card(better), worse=the_card(worse))
