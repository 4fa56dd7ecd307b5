"""A folder for each feature. None imports another. Private."""

__all__: list[str] = []
