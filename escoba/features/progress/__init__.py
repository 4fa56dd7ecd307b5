"""A player's rating, habits and luck. Private."""

__all__: list[str] = []
