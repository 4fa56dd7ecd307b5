"""What the regulars say, and what is said of them. Private."""

__all__: list[str] = []
