"""The PyScript layer, which draws a session and forwards input to it. Private."""

__all__: list[str] = []
