"""The xz in which the three large files travel. web/shell/archives.js has the other end."""

import lzma
import tempfile
from pathlib import Path

from escoba.cli.site.toolchain import fingerprint

# The browser's unpacker knows no other check. Code has no alignment, so `pb=0` packs it a little tighter.
_CHECK, _FILTERS = lzma.CHECK_CRC32, [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]


def packed(path: Path) -> bytes:
    return lzma.compress(path.read_bytes(), check=_CHECK, filters=_FILTERS)


def packed_once(path: Path) -> bytes:
    """For a file of an npm package, which is slow to pack and never changes. The result is kept beside it."""
    kept = path.with_name(f"{path.name}-{fingerprint([repr(_FILTERS).encode()])}.xz")
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            (Path(scratch) / kept.name).write_bytes(packed(path))
            (Path(scratch) / kept.name).replace(kept)
    return kept.read_bytes()
