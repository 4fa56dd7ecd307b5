"""What an earlier build, by any release, has left in a folder."""

import re
from pathlib import Path

from escoba.cli.site.head import GENERATOR
from escoba.cli.site.toolchain import fingerprint, integrity
from escoba.features.help.sections import RULES_PATHS

# The first releases wrote none of these, so an owner may have put files of their own there.
_MARKED = ("sitemap.xml", *(f"{path}index.html" for path in RULES_PATHS.values()))
# The service worker does not list these, but each is named after the hash of its content.
_PICTURE = re.compile(r"(?:preview|screenshot-[a-z-]+)-([0-9a-f]{12})\.png")
# Every release's service worker lists the site's files, each with the hash of its content.
_LISTED = re.compile(
    r'url:"((?:assets|runtime-[0-9a-f]{12})/\w[\w.-]*)",revision:null,integrity:"(sha256-[^"]+)"', re.ASCII
)


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _is_marked(path: Path) -> bool:
    return GENERATOR.encode() in _content(path)


def _listed_files(folder: Path) -> set[str]:
    """Those that the build lists, and that are still as it wrote them. A name alone proves nothing."""
    listed = _LISTED.findall(_content(folder / "sw.js").decode(errors="replace"))
    return {name for name, digest in listed if integrity(_content(folder / name)) == digest}


def _pictures(folder: Path) -> set[str]:
    return {
        f"assets/{path.name}"
        for path in folder.glob("assets/*.png")
        if (named := _PICTURE.fullmatch(path.name)) and named[1] == fingerprint([_content(path)])
    }


def removable_files(folder: Path) -> set[str]:
    """Those that a build is known to have written."""
    if not _is_marked(folder / "index.html"):
        return set()
    return _listed_files(folder) | _pictures(folder) | {name for name in _MARKED if _is_marked(folder / name)}


def someone_elses(folder: Path, name: str) -> Path | None:
    """The file that no build wrote, if one is in the way of this file of the site."""
    path = folder / name
    if path.parent.is_file():
        return path.parent
    is_ours = _is_marked(path if name in _MARKED else folder / "index.html")
    return path if path.exists() and not is_ours else None
