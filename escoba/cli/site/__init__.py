"""Building and serving the static site. Private."""

__all__: list[str] = []
