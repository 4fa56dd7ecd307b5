"""Installing the game, and carrying progress into the installed app. Private."""

__all__: list[str] = []
