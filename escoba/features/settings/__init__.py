"""How the game looks, sounds and answers a touch. Private."""

__all__: list[str] = []
