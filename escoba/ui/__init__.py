"""What every feature draws with. It touches no browser. Private."""

__all__: list[str] = []
