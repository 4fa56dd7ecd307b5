"""A match with its players and seed: its record, and what its plays were worth. Private."""

__all__: list[str] = []
