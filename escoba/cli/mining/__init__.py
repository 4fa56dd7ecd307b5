"""Finds the studies in games that bots play. Private; run it with `python -m escoba.cli.mining`."""

__all__: list[str] = []
