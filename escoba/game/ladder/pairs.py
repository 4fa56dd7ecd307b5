"""The ladder for pairs. Each partner has one of their own, made of the other seven regulars."""

from itertools import pairwise
from typing import TypeAlias

from escoba.game.ladder.stars import is_own, is_won
from escoba.game.regulars import REGULARS
from escoba.game.summary import Summary

Pair: TypeAlias = tuple[str, str]  # levels, the weaker first


def rival_pairs(partner: str) -> list[Pair]:
    """From the weakest. `escoba.cli.rate_pairs` shows that the arena puts them in this order."""
    return list(pairwise(level for level in REGULARS if level != partner))


def pair_name(partner: str, rivals: Pair) -> str:
    return "/".join(("pairs", partner, *rivals))


def step_of(result: Summary) -> tuple[str, Pair] | None:
    """The partner and the rivals, if a match was played on a step of this ladder."""
    players = result.players
    if not (players.has_partners and is_own(result)):
        return None
    left, partner, right = (players.seats[(players.people[0] + step) % 4].level or "" for step in (1, 2, 3))
    return next(((partner, pair) for pair in rival_pairs(partner) if {left, right} == set(pair)), None)


def pairs_for(result: Summary) -> list[str]:
    """The name of the step that a match gained, if any."""
    step = step_of(result)
    return [pair_name(*step)] if step and is_won(result) else []
