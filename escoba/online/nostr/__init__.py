"""Relays and their events. Nothing here knows a room or a card. Private."""

__all__: list[str] = []
