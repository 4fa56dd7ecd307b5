"""What a visitor reads before Python is up. Private."""

__all__: list[str] = []
