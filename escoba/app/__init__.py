"""What the player is doing, with no DOM. Private."""

__all__: list[str] = []
