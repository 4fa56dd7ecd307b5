"""The levels that each have a habit. Private."""

__all__: list[str] = []
