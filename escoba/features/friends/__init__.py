"""Play between devices. docs/protocol.md specifies what they send each other. Private."""

__all__: list[str] = []
