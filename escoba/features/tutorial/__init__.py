"""Nine guided plays on the real table. Private."""

__all__: list[str] = []
