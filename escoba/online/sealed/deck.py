"""One round's deck: the passes that shuffle it, opening its cards, and checking each person's part."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from math import prod

from escoba.engine.cards import Card
from escoba.online.nostr.events import GROUP_ORDER
from escoba.online.room.sealed_messages import Pass
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.card_points import CARD_POINTS
from escoba.online.sealed.locks import locks_of

_CARDS = {point: card for card, point in enumerate(CARD_POINTS)}


@lru_cache(32)
def digest_of(points: tuple[str, ...]) -> str:
    return sha256("".join(points).encode()).hexdigest()[:32]


def _longest_chain(makers: list[int], said: Sequence[tuple[int, Pass]], made: list[Pass]) -> list[Pass]:
    """There is only one, unless somebody has sent two versions of a pass."""
    step, after = len(made), digest_of(made[-1].points) if made else ""
    turn = makers[step : step + 1], step < len(set(makers))
    answers = (
        one
        for seat, one in said
        if one.step == step and ([seat], one.shuffles) == turn and one.after in ("", after)
    )
    return max((_longest_chain(makers, said, [*made, one]) for one in answers), key=len, default=made)


class SealedDeck:
    """A method that needs arithmetic gives None until that is done, and must then be called again."""

    def __init__(
        self,
        match: int,
        index: int,
        people: Sequence[int],
        said: Sequence[tuple[int, Pass]],
        arithmetic: Arithmetic,
        laps: int,
    ) -> None:
        """`said` has the round's passes, each after its author's seat. Before the deal there is one lap."""
        self.match, self.index = match, index
        self._people, self._makers, self._arithmetic = people, [*people] * laps, arithmetic
        self.passes = _longest_chain(self._makers, said, [])
        self._stages = [CARD_POINTS, *(one.points for one in self.passes)]  # before each, and after the last

    @property
    def next_maker(self) -> int | None:
        """None once it is shuffled."""
        return next(iter(self._makers[len(self.passes) :]), None)

    @property
    def digest(self) -> str:
        """Of the latest pass."""
        return digest_of(self._stages[-1]) if self.passes else ""

    def passes_of(self, person: int) -> list[Pass]:
        return [one for one in self.passes if self._makers[one.step] == person]

    def spoiler(self, *, checks_the_curve: bool) -> int | None:
        """Whoever has sent a point twice, or left one off the curve."""
        for one in self.passes:
            if len(set(one.points)) < len(CARD_POINTS):
                return self._makers[one.step]
        if not (checks_the_curve and self.passes):
            return None
        products = self._arithmetic.products(tuple((point, 1) for point in self._stages[-1]))
        return self._makers[len(self.passes) - 1] if products == () else None

    def next_pass(self, secret: str) -> Pass | None:
        """It has no points if one of the last pass's is off the curve."""
        step = len(self.passes)
        points = self._made(step, secret)
        return (
            None
            if points is None
            else Pass(self.match, self.index, step, points, self.digest, step < len(self._people))
        )

    def open(self, keys: Mapping[int, Sequence[int]]) -> dict[int, Card] | None:
        """With everybody's key for each place. A place that does not open to a card is left out."""
        locks = {place: lock for place in keys if (lock := prod(keys[place]) % GROUP_ORDER)}
        job = tuple((self._stages[-1][place], pow(lock, -1, GROUP_ORDER)) for place, lock in locks.items())
        points = self._arithmetic.products(job) if job else ()
        if points is None:
            return None
        return {place: _CARDS[point] for place, point in zip(locks, points, strict=False) if point in _CARDS}

    def is_sound(self, person: int, secret: str) -> bool | None:
        """It makes that person's passes again. Then they did nothing but shuffle and lock the 40 cards."""
        theirs = self.passes_of(person)
        again = [self._made(one.step, secret) for one in theirs]
        return None if None in again else again == [one.points for one in theirs]

    def _made(self, step: int, secret: str) -> tuple[str, ...] | None:
        job = locks_of(secret).job(self._stages[step], is_first=step < len(self._people))
        return self._arithmetic.products(job)
