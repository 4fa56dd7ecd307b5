"""Endgame studies: the course, the daily study and practice. Private."""

__all__: list[str] = []
