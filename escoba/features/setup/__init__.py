"""Choosing the players and rules of a new match. Private."""

__all__: list[str] = []
