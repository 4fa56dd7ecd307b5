"""A seat's secret for one round, and the order and the keys that are made from it."""

import hmac
from functools import lru_cache
from hashlib import sha512
from typing import NamedTuple

from escoba.engine.cards import DECK_SIZE
from escoba.engine.seeds import round_deck
from escoba.online.nostr.events import GROUP_ORDER, Job


class Locks(NamedTuple):
    order: tuple[int, ...]
    deck_key: int  # on every card while they are shuffled
    card_keys: tuple[int, ...]  # by place, in its stead afterwards
    exchanges: tuple[int, ...]  # by place, what takes the first off and puts the second on

    def job(self, points: tuple[str, ...], *, is_first: bool) -> Job:
        """This seat's pass over the deck. In its first it shuffles, and in its second it changes keys."""
        if is_first:
            return tuple((points[place], self.deck_key) for place in self.order)
        return tuple(zip(points, self.exchanges, strict=True))


@lru_cache(16)
def round_secret(private_key: str, room: str, match: int, index: int, after: str) -> str:
    """As random as the key, which came from the system's generator, and the same after a reload.

    It depends on the pass that is answered, since two answers under one secret would give its order away.
    """
    label = f"escoba/sealed/{room}/{match}/{index}/{after}".rstrip("/")
    return hmac.new(bytes.fromhex(private_key), label.encode(), "sha256").hexdigest()


def _key(secret: str, name: object) -> int:
    # Twice as long as the order, so that the remainder favours no number.
    return int(sha512(f"escoba/lock/{name}/{secret}".encode()).hexdigest(), 16) % (GROUP_ORDER - 1) + 1


@lru_cache(16)
def locks_of(secret: str) -> Locks:
    deck_key, card_keys = _key(secret, "deck"), tuple(_key(secret, place) for place in range(DECK_SIZE))
    inverse = pow(deck_key, -1, GROUP_ORDER)
    exchanges = tuple(key * inverse % GROUP_ORDER for key in card_keys)
    return Locks(round_deck(secret, 0), deck_key, card_keys, exchanges)
