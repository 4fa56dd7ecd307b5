"""Setting up any position, to have its plays ranked or to send it to a friend. Private."""

__all__: list[str] = []
