"""What touches the browser: it draws a session, and forwards input to it. Private."""

__all__: list[str] = []
