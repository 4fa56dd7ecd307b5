"""The end of a match. Private."""

__all__: list[str] = []
