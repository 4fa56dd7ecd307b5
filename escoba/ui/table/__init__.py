"""The table. It is given views, and never a deck or another hand. Private."""

__all__: list[str] = []
