"""Puzzles, and the drill of the player's own mistakes. They share one solving screen. Private."""

__all__: list[str] = []
