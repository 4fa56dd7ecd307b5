"""Train: what is waiting today, and the ways into the studies and the puzzles. Private."""

__all__: list[str] = []
