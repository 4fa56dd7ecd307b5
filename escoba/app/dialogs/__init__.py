"""Dialogs that several features open. Each is imported when it is first shown. Private."""

__all__: list[str] = []
