"""Whose face is at each seat."""

from collections.abc import Mapping
from functools import lru_cache

from escoba.app.screen import Context
from escoba.game.players import Players
from escoba.game.regulars import GUEST_PORTRAITS


def distinct_portraits(players: Players, chosen: Mapping[int, str]) -> tuple[str, ...]:
    """By seat, and no two alike: of two people who chose the same, the later gets one that is free."""
    faces: dict[int, str] = {}
    for seat, face in sorted(chosen.items()):
        if face in GUEST_PORTRAITS and face not in faces.values():
            faces[seat] = face
    for seat in range(len(players.seats)):
        if seat not in faces:
            usual = (players.portrait(seat), *GUEST_PORTRAITS[seat:])
            faces[seat] = next(face for face in usual if face not in faces.values())
    return tuple(faces[seat] for seat in range(len(players.seats)))


def seat_portraits(context: Context, players: Players) -> tuple[str, ...]:
    """The first person at this device has the player's own portrait."""
    return _local_portraits(players, context.saves.preferences.portrait, context.saves.options.portraits)


@lru_cache(1)
def _local_portraits(players: Players, own_face: str, by_seat: tuple[str | None, ...]) -> tuple[str, ...]:
    own, *others = players.people
    return distinct_portraits(players, {seat: by_seat[seat] or "" for seat in others} | {own: own_face})
