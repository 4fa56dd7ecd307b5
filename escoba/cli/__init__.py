"""The commands. Never sent to the browser. Private."""

__all__: list[str] = []
