"""The session, and what several features share of it. No DOM, and no feature. Private."""

__all__: list[str] = []
