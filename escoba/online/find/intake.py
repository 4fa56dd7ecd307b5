"""Strangers' events, waiting to have their signatures checked. Anybody can send any number of them."""

from collections.abc import Callable
from random import Random

from escoba.online.find.pairing import Order
from escoba.online.nostr.events import News

_MOST_WAITING = 50
# Checking one takes a slow phone some 20 ms.
CHECKS_A_SECOND = 3


class Intake:
    """It keeps a random few of a flood, so that a crowd of seekers don't all hear the same ones."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)
        self._waiting: dict[str, tuple[Order, News]] = {}  # the last that each author said
        self._second = self._checks = 0

    def __len__(self) -> int:
        return len(self._waiting)

    def __contains__(self, author: str) -> bool:
        return author in self._waiting

    def add(self, author: str, order: Order, news: News) -> None:
        self.drop(author, order)
        self._waiting.setdefault(author, (order, news))
        if len(self._waiting) > _MOST_WAITING:
            del self._waiting[self._random.choice(list(self._waiting))]

    def drop(self, author: str, up_to: Order) -> None:
        if author in self._waiting and self._waiting[author][0] <= up_to:
            del self._waiting[author]

    def take(self, now: int, is_pressing: Callable[[str], bool]) -> list[News]:
        """As many as may still be checked in this second."""
        if now != self._second:
            self._second, self._checks = now, 0
        authors = self._random.sample(list(self._waiting), len(self._waiting))
        chosen = sorted(authors, key=is_pressing, reverse=True)[: CHECKS_A_SECOND - self._checks]
        self._checks += len(chosen)
        return [self._waiting.pop(author)[1] for author in chosen]
