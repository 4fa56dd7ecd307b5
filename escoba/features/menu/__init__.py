"""The first screen. Private."""

__all__: list[str] = []
