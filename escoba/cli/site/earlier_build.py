"""What an earlier build, by any release, has left in a folder."""

import re
from pathlib import Path

from escoba.cli.site.toolchain import integrity

_MARK = b'<meta name="generator" content="escoba">'
# Every release's service worker lists the site's files, each with the hash of its content.
_LISTED = re.compile(
    r'url:"((?:assets|runtime-[0-9a-f]{12})/\w[\w.-]*)",revision:null,integrity:"(sha256-[^"]+)"', re.ASCII
)


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def holds_a_build(folder: Path) -> bool:
    return _MARK in _content(folder / "index.html")


def hashed_files(folder: Path) -> set[str]:
    """Those that the build lists, and that are still as it wrote them. A name alone proves nothing."""
    listed = _LISTED.findall(_content(folder / "sw.js").decode(errors="replace"))
    return {name for name, digest in listed if integrity(_content(folder / name)) == digest}
