"""The coach's review of a finished round. Private."""

__all__: list[str] = []
