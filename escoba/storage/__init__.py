"""What the device keeps: keys, formats, migrations and backups. Private."""

__all__: list[str] = []
