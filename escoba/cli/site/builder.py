"""`escoba build`: writes the site to a folder, and touches nothing there that is not the site's."""

import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from escoba.cli.site.contents import site_files
from escoba.cli.site.earlier_build import removable_files, someone_elses
from escoba.cli.site.public_address import public_address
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


def build_site(out: Path, url: str | None = None) -> None:
    address = None if url is None else public_address(url)
    if out.exists() and not out.is_dir():
        raise SiteError(f"{out} is a file, not a folder")
    with tempfile.TemporaryDirectory() as work:
        files = site_files(Toolchain(), Path(work), address)
    outdated = removable_files(out) - files.keys()
    if clash := next(filter(None, (someone_elses(out, name) for name in files)), None):
        raise SiteError(
            f"{clash} is not from an Escoba build and would be overwritten; choose another folder"
        )
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    for name in outdated:
        (out / name).unlink()
        with suppress(OSError):  # it holds other files
            (out / name).parent.rmdir()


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
