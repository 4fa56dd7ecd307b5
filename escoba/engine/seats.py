"""Seats and the sides that they play for."""

HAND_SIZE = 3


def side_count(players: int) -> int:
    return 2 if players == 4 else players


def side_of(seat: int, players: int) -> int:
    return seat % side_count(players)
