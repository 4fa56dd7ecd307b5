"""`escoba arena`. Private."""

__all__: list[str] = []
