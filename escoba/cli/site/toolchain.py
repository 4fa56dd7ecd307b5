"""Where the site's sources are, and the Node packages that turn them into a site."""

import os
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the sources inside the package; a checkout has them beside it.
SOURCES = PACKAGE / "_sources" if (PACKAGE / "_sources").is_dir() else PACKAGE.parent
WEB = SOURCES / "web"
STUDIES = SOURCES / "studies"
NPM_MANIFESTS = (SOURCES / "package.json", SOURCES / "package-lock.json")
_OLDEST_NODE = 20


class SiteError(Exception):
    """The site cannot be built or served. The message says why."""


def cache_folder() -> Path:
    folder = Path(os.environ.get("ESCOBA_CACHE") or user_cache_path("escoba")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fingerprint(contents: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


def integrity(content: bytes) -> str:
    """The hash as a browser checks it."""
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def _run(command: list[str], folder: Path, purpose: str) -> str:
    result = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if result.returncode:
        raise SiteError(f"could not {purpose}:\n{(result.stderr or result.stdout).strip()}")
    return result.stdout


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SiteError(
            f"building the site needs Node.js {_OLDEST_NODE} or newer with npm, and `{name}` is not on PATH."
            " Install it from https://nodejs.org and try again."
        )
    return path


class Toolchain:
    def __init__(self) -> None:
        self._node = _program("node")
        version = _run([self._node, "--version"], SOURCES, "run Node.js").strip()
        major = version.lstrip("v").partition(".")[0]
        if not major.isdecimal() or int(major) < _OLDEST_NODE:
            raise SiteError(f"building the site needs Node.js {_OLDEST_NODE} or newer, and this is {version}")
        self._folder = cache_folder() / f"npm-{fingerprint(path.read_bytes() for path in NPM_MANIFESTS)}"
        self.packages = self._folder / "node_modules"
        if not self.packages.is_dir():
            self._install()

    def run(self, step: str, work: Path) -> None:
        """Runs one step of web/tools/compile.mjs."""
        arguments = [self._node, WEB / "tools/compile.mjs", self._folder, WEB, work, step]
        _run(list(map(str, arguments)), work, f"compile the site ({step})")

    def _install(self) -> None:
        npm = _program("npm")
        print("Fetching Pyodide and PyScript from npm…", file=sys.stderr)
        # Moved into place whole, so that an interrupted or parallel install leaves nothing half made.
        with tempfile.TemporaryDirectory(dir=self._folder.parent) as scratch:
            for manifest in NPM_MANIFESTS:
                shutil.copy(manifest, scratch)
            _run(
                [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], Path(scratch), "install from npm"
            )
            self._folder.mkdir(exist_ok=True)
            shutil.copy(NPM_MANIFESTS[0], self._folder)
            with suppress(OSError):  # another build got there first
                (Path(scratch) / "node_modules").rename(self.packages)
