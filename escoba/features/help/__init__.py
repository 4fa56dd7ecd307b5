"""The rules, tips and fair play, in a player's words. Private."""

__all__: list[str] = []
