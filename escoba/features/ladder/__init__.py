"""The regulars on their staircase, and how far the player has climbed. Private."""

__all__: list[str] = []
