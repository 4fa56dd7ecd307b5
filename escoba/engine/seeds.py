"""Everything random in a match, derived from one seed by SHA-256.

Saves depend on these derivations, so they never change. docs/formats.md specifies them.
"""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import count

from escoba.engine.cards import DECK_SIZE, Card
from escoba.engine.notation import format_deck

_SEED = re.compile(r"[0-9a-f]{32,128}")


def fresh_seed() -> str:
    return os.urandom(32).hex()


def is_seed(value: object) -> bool:
    return isinstance(value, str) and _SEED.fullmatch(value) is not None


def _derive(seed: str, purpose: str, round_index: int) -> bytes:
    return sha256(f"escoba/{purpose}/{round_index}/{seed}".encode()).digest()


def _byte_stream(key: bytes) -> Iterator[int]:
    for block in count():
        yield from sha256(key + block.to_bytes(4, "big")).digest()


def draw_below(limit: int, stream: Iterator[int]) -> int:
    """A uniform number under the limit. Bytes that would favour low numbers are skipped."""
    usable = 256 - 256 % limit
    return next(byte for byte in stream if byte < usable) % limit


@lru_cache(maxsize=4)  # every drawing of a result shows the next deck's fingerprint
def round_deck(seed: str, round_index: int) -> tuple[Card, ...]:
    stream = _byte_stream(_derive(seed, "deck", round_index))
    deck = list(range(DECK_SIZE))
    for last in range(DECK_SIZE - 1, 0, -1):
        other = draw_below(last + 1, stream)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


def round_salt(seed: str, round_index: int) -> str:
    return _derive(seed, "salt", round_index).hex()


def salted_deck(salt: str, deck: tuple[Card, ...]) -> str:
    return f"{salt} {format_deck(deck)}"


def fingerprint(salt: str, deck: tuple[Card, ...]) -> str:
    """It fixes the deck, yet tells nothing of it until the salt is known."""
    return sha256(salted_deck(salt, deck).encode(errors="replace")).hexdigest()


def bot_seed(seed: str, round_index: int, seat: int) -> int:
    # Six bytes, so that the number survives any JSON reader.
    return int.from_bytes(_derive(seed, f"bot{seat}", round_index)[:6], "big")
