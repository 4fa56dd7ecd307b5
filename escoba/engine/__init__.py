"""The rules, as immutable positions. Private."""

__all__: list[str] = []
