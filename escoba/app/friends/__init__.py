"""Play between devices. docs/protocol.md specifies what they send each other."""

__all__: list[str] = []
