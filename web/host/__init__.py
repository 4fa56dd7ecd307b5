"""What touches the browser: it draws a session, and forwards input to it. Private."""

import sys
from zipimport import zipimporter

__all__: list[str] = []


def _package_importer(path: str) -> zipimporter:
    """Python's own hook searches the file system for the zip, which costs a millisecond for each package."""
    archive, _slash, package = path.partition("/")
    if archive != "game.zip" or not package:
        raise ImportError(path)
    importer = zipimporter(archive)
    importer.prefix = f"{package}/"
    return importer


sys.path_hooks.insert(0, _package_importer)
