"""`escoba build`: writes the site to a folder, and touches nothing there that is not the site's."""

import re
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from escoba.cli.site.contents import site_files
from escoba.cli.site.toolchain import (
    NPM_MANIFESTS,
    PACKAGE,
    STUDIES,
    WEB,
    SiteError,
    Toolchain,
    cache_folder,
    fingerprint,
)

_MARK = b'<meta name="generator" content="escoba">'
_HASHED_PATH = re.compile(r"runtime-[0-9a-f]{12}/[^/]+|assets/[\w-]+-[0-9a-f]{12}\.\w+")


def _clear_earlier_build(out: Path) -> None:
    for path in list(out.glob("*/*")):
        if _HASHED_PATH.fullmatch(path.relative_to(out).as_posix()):
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()


def build_site(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise SiteError(f"{out} is a file, not a folder")
    with tempfile.TemporaryDirectory() as work:
        files = site_files(Toolchain(), Path(work))
    index = out / "index.html"
    if index.is_file() and _MARK in index.read_bytes():
        _clear_earlier_build(out)
    elif clash := next((name for name in files if (out / name).exists()), None):
        raise SiteError(
            f"{out / clash} is not from an Escoba build and would be overwritten; choose another folder"
        )
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def _sources_fingerprint() -> str:
    paths = sorted({*PACKAGE.rglob("*"), *WEB.rglob("*"), *STUDIES.rglob("*"), *NPM_MANIFESTS})
    files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
    return fingerprint(part for path in files for part in (path.name.encode(), path.read_bytes()))


def cached_site() -> Path:
    """A build of the current sources, made only if the cache has none."""
    # One folder for each installed copy, holding only its latest build.
    builds = cache_folder() / f"site-{fingerprint([bytes(PACKAGE)])}"
    site = builds / _sources_fingerprint()
    if not site.is_dir():
        print("Building the site…", file=sys.stderr)
        with tempfile.TemporaryDirectory(dir=builds.parent) as scratch:
            build_site(Path(scratch) / "site")
            builds.mkdir(exist_ok=True)
            with suppress(OSError):  # another build got there first
                (Path(scratch) / "site").rename(site)
        for stale in set(builds.iterdir()) - {site}:
            shutil.rmtree(stale, ignore_errors=True)
    return site
