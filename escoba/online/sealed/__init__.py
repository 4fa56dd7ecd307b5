"""Dealing by mental poker, so that no device is given another person's hand. Private."""

__all__: list[str] = []
