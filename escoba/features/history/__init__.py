"""Past matches, their statistics, and backups. Private."""

__all__: list[str] = []
