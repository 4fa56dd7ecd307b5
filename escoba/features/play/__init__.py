"""The current match, at the table. Private."""

__all__: list[str] = []
