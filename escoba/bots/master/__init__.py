"""The master level. docs/bots.md explains how it thinks. Private."""

__all__: list[str] = []
