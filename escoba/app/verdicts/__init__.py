"""Who came out ahead, where the score alone does not say. Private."""

__all__: list[str] = []
