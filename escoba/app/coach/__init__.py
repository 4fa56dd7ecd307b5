"""The review of a round. Private."""

__all__: list[str] = []
