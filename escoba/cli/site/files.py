"""The files of a site as it is put together, and which of them a device stores."""

from escoba.cli.site.toolchain import fingerprint, integrity


class SiteFiles:
    """Hashed names make a file safe to cache for ever, and let an update fetch only what changed."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._hashed: set[str] = set()
        self._unstored: set[str] = set()

    def add_hashed(self, folder_name: str, files: dict[str, bytes]) -> str:
        folder = f"{folder_name}-{fingerprint(files.values())}"
        self.files |= {f"{folder}/{name}": content for name, content in files.items()}
        self._hashed |= {f"{folder}/{name}" for name in files}
        return folder

    def add_asset(self, name: str, content: bytes) -> str:
        stem, _, ending = name.partition(".")
        path = f"assets/{stem}-{fingerprint([content])}.{ending}"
        self.files[path] = content
        self._hashed.add(path)
        return path

    def add_picture(self, name: str, content: bytes) -> str:
        """For a chat app or an install dialog. The game never shows it, so it is not stored."""
        path = self.add_asset(name, content)
        self._unstored.add(path)
        return path

    def precache(self) -> list[dict[str, str | None]]:
        return [
            {
                "url": path,
                "revision": None if path in self._hashed else fingerprint([content]),
                "integrity": integrity(content),
            }
            for path, content in self.files.items()
            if path not in self._unstored
        ]
