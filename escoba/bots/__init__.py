"""The computer's levels. Private."""

__all__: list[str] = []
