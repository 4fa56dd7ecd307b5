"""A deck that every device holds, which is what lets two people play by link. Private."""

__all__: list[str] = []
