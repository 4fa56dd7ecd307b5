"""The rooms' protocol. Private."""

__all__: list[str] = []
