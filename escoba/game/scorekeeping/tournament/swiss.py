"""A Swiss round: each meets the nearest in the standings whom they have not met."""

from collections.abc import Iterator, Mapping, Sequence

from escoba.game.scorekeeping.tournament.facts import MOST_SWISS_ROUNDS, NOBODY, Pair
from escoba.game.scorekeeping.tournament.matching import Rivals, most_pairs, without

# How many rounds the look ahead may try out. Only a small field needs any.
_MOST_TRIALS = 400


def most_rounds(entrants: int) -> int:
    return min(MOST_SWISS_ROUNDS, entrants - 1 + entrants % 2)


def usual_rounds(entrants: int) -> int:
    """Enough to leave at most one entrant unbeaten."""
    return max(3, (entrants - 1).bit_length())


def _rounds(people: Sequence[str], rivals: Rivals, fresh: int) -> Iterator[list[Pair]]:
    """Every round with so many new meetings, the best first. Only those whom NOBODY may meet can rest."""
    if not people:
        yield []
        return
    one, *others = people
    choices = [other for other in others if other in rivals[one]]
    repeats = [other for other in others if other not in rivals[one]] if 2 * fresh < len(people) else []
    for other in choices[::-1] if one == NOBODY else choices + repeats:
        rest, needed = [each for each in others if each != other], fresh - (other in rivals[one])
        if len(most_pairs(rest, rivals)) >= needed:
            yield from ([(one, other), *pairs] for pairs in _rounds(rest, rivals, needed))


def _lasting(people: Sequence[str], rivals: Rivals, rounds: int, trials: Iterator[int]) -> list[Pair] | None:
    """The best round after which the later ones, too, can be played with no repeat."""
    half, choices = len(people) // 2, min(map(len, rivals.values()))
    # While each may still meet half of the field, there is always such a round (Dirac's theorem).
    is_safe = rounds == 1 or choices - (rounds - 1) >= half
    for _trial, pairs in zip(
        trials, _rounds(people, rivals, half) if choices >= rounds else (), strict=False
    ):
        if is_safe or _lasting(people, without(rivals, pairs), rounds - 1, trials):
            return pairs
    return None


def swiss_round(ranked: list[str], met: Sequence[Pair], rests: Mapping[str, int], rounds: int) -> list[Pair]:
    """`rounds` are those left, with this one. The rest goes to the lowest of those who have had fewest."""
    people = [NOBODY] * (len(ranked) % 2) + ranked
    fewest = min(rests[one] for one in ranked)
    rested = [(one, NOBODY) for one in ranked if rests[one] > fewest]
    rivals = without({one: frozenset(people) - {one} for one in people}, [*met, *rested])
    pairs = _lasting(people, rivals, rounds, iter(range(_MOST_TRIALS))) or next(
        _rounds(people, rivals, len(most_pairs(people, rivals)))
    )
    return [pair for pair in pairs if NOBODY not in pair]
