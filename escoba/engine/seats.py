"""Seats and the sides that they play for. A seat's side is its number modulo the number of sides."""

from escoba.engine.rules import Rules

HAND_SIZE = 3


def side_count(players: int, rules: Rules) -> int:
    return 2 if players == 4 and rules.partners else players
