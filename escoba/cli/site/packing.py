"""The xz in which the three large files travel. web/shell/archives.js has the other end."""

import lzma
import tempfile
from pathlib import Path

from escoba.cli.site.toolchain import fingerprint

# The browser's unpacker knows no other check. Code has no alignment, so `pb=0` packs it a little tighter.
_CHECK, _FILTERS = lzma.CHECK_CRC32, [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]


def packed(content: bytes) -> bytes:
    return lzma.compress(content, check=_CHECK, filters=_FILTERS)


def packed_once(content: bytes, folder: Path) -> bytes:
    """For the interpreter, which is slow to pack and seldom changes. The result is kept in that folder."""
    kept = folder / f"{fingerprint([content, repr(_FILTERS).encode()])}.xz"
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            (Path(scratch) / kept.name).write_bytes(packed(content))
            (Path(scratch) / kept.name).replace(kept)
    return kept.read_bytes()
