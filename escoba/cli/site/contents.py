"""Every file of the site, by path."""

import html
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template

from escoba._language import LANGUAGES
from escoba.cli.site.arrival.guide import guide_shapes
from escoba.cli.site.arrival.introduction import introduction_html
from escoba.cli.site.deck_styles import deck_styles
from escoba.cli.site.files import SiteFiles
from escoba.cli.site.head import game_page, head_tags, sitemap
from escoba.cli.site.interpreter import lean_interpreter
from escoba.cli.site.licences import licence_notices
from escoba.cli.site.manifest import app_manifest
from escoba.cli.site.packing import packed, packed_once
from escoba.cli.site.portrait_art import portrait_styles
from escoba.cli.site.preview import preview_drawing
from escoba.cli.site.rules_page import rules_pages
from escoba.cli.site.styles import game_sheets, joined_styles
from escoba.cli.site.toolchain import PACKAGE, WEB, Toolchain, fingerprint, integrity
from escoba.cli.site.translations import catalogue, own_catalogue
from escoba.cli.study_files import PUZZLES_FILE, compact_text, read_course, read_pool
from escoba.features.help.sections import RULES_PATHS
from escoba.storage.schema import COLLECTIONS
from escoba.storage.store import PREFIX, PROBE

_BROWSER_PACKAGES = ("engine", "bots", "game", "storage", "online", "ui", "app", "features")
_PYSCRIPT_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
# PyScript would write its Python to files at every start. The runtime's archive has it, compiled.
_PYSCRIPT_SOURCES = re.compile(rb'\{pyscript:\{(?:"\w+\.py":(["\'`])(?:\\.|(?!\1)[^\\])*\1,?)+\}\}\)')
_TRANSLATED = [code for code in LANGUAGES if code != "en"]
# The page and the service worker know each other by a hash of the site. This stands in until that is known.
_BUILD = "build-to-be-named"


def _fill(template: str, **values: str) -> str:
    return Template(template).substitute(values)


def _source(name: str) -> str:
    return (WEB / name).read_text("utf-8")


def _gather_game(folder: Path) -> None:
    not_python = shutil.ignore_patterns("__pycache__", "*.css", "*.po")
    for name in _BROWSER_PACKAGES:
        shutil.copytree(PACKAGE / name, folder / "escoba" / name, ignore=not_python)
    for module in ("__init__.py", "_language.py", "slices.py"):
        shutil.copy(PACKAGE / module, folder / "escoba")
    shutil.copytree(WEB / "host", folder / "host", ignore=not_python)
    (folder / "course.json").write_text(compact_text(read_course()), "utf-8")
    for code in _TRANSLATED:
        (folder / f"{code}.json").write_text(json.dumps(own_catalogue(code), ensure_ascii=False), "utf-8")


def _shell_catalogue(code: str) -> dict[str, str]:
    sources = "".join(path.read_text("utf-8") for path in (WEB / "shell").glob("*.js"))
    return {text: translation for text, translation in catalogue(code).items() if f'_("{text}")' in sources}


def shell_keys() -> dict[str, list[str]]:
    return {
        "menu": [PREFIX + one.key for one in COLLECTIONS if one.is_on_menu],
        "play": [PREFIX + one.key for one in COLLECTIONS if one.worth],
        "caches": [PREFIX + PROBE, *(PREFIX + one.key for one in COLLECTIONS if one.is_cache)],
    }


def _write_interpreter(pyodide: Path, work: Path) -> None:
    binary, script = lean_interpreter(pyodide)
    (work / "pyodide.asm.mjs").write_bytes(script)
    (work / "pyodide.asm.wasm.bin").write_bytes(packed_once(binary, pyodide))


def _runtime_files(packages: Path, work: Path) -> dict[str, bytes]:
    files = {"pyodide.mjs": (packages / "pyodide/pyodide.mjs").read_bytes()}
    files |= {name: (work / name).read_bytes() for name in ("pyodide.asm.mjs", "pyodide.asm.wasm.bin")}
    # Pyodide insists on a lock file, but the game loads none of the packages that it lists.
    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files["python_stdlib.zip.bin"] = packed((work / "python_stdlib.zip").read_bytes())
    # PyScript loads its error plugin even when told not to use it.
    for pattern in ("core-*.js", "error-*.js"):
        (path,) = (packages / "@pyscript/core/dist").glob(pattern)
        files[path.name] = _PYSCRIPT_SOURCES.sub(rb"{})", path.read_bytes())
    return files


def _download(content: bytes) -> dict[str, int | str]:
    return {"size": len(content), "integrity": integrity(content)}


def _page(site: SiteFiles, packages: Path, work: Path, head: str) -> str:
    runtime = site.add_hashed("runtime", _runtime_files(packages, work))
    game = site.add_asset("game.zip.bin", packed((work / "game.zip").read_bytes()))
    no_plugins = {"plugins": [f"!{plugin}" for plugin in _PYSCRIPT_PLUGINS]}
    config = {
        "interpreter": f"./{runtime}/pyodide.mjs",
        "files": {f"./{game.removesuffix('.bin')}": "./game.zip"},
        **no_plugins,
    }
    downloads = (
        f"{runtime}/pyodide.asm.wasm.bin",
        f"{runtime}/python_stdlib.zip.bin",
        f"{runtime}/pyodide-lock.json",
        game,  # the shell takes the last to be the game
    )
    # The shell and the styles are inline, so the page can always say what else failed to arrive.
    shell = (work / "shell.js").read_text("utf-8")
    browser_check = (work / "browser-check.js").read_text("utf-8")
    manifest = {
        "build": _BUILD,
        "version": fingerprint([site.files[game]]),
        "firstMenu": json.loads((work / "first-menu.json").read_bytes()),
        "keys": shell_keys(),
        "guide": guide_shapes(),
        "catalogues": {code: _shell_catalogue(code) for code in _TRANSLATED},
        "artwork": site.add_asset("deck.css", deck_styles().encode()),
        "portraits": site.add_asset("portraits.css", portrait_styles().encode()),
        "pool": site.add_asset("pool.json", compact_text(read_pool()).encode()),
        "puzzles": site.add_asset("puzzles.json", PUZZLES_FILE.read_bytes()),
        "nostr": site.add_asset("nostr.js", (work / "nostr.js").read_bytes()),
        "unpacker": site.add_asset("unpacker.js", (work / "unpacker.js").read_bytes()),
        "downloads": {path: _download(site.files[path]) for path in downloads},
        "modules": [
            path for path in site.files if path.startswith(runtime) and path.endswith((".js", ".mjs"))
        ],
    }
    return _fill(
        _source("index.html"),
        head=head,
        introduction=introduction_html(),
        styles=joined_styles(site, packages, game_sheets()),
        icon=site.add_asset("icon.svg", _source("art/icon.svg").encode()),
        touch_icon=site.add_asset("icon-180.png", (work / "icon-180.png").read_bytes()),
        site=json.dumps(manifest, separators=(",", ":")),
        config=html.escape(json.dumps(config)),
        no_plugins=json.dumps(no_plugins),
        shell=shell,
        shell_hash=integrity(shell.encode()),
        browser_check=browser_check,
        browser_check_hash=integrity(browser_check.encode()),
    )


def site_files(tools: Toolchain, work: Path, address: str | None = None) -> dict[str, bytes]:
    """`address` is where the site will be published, if that is known."""
    _gather_game(work / "game")
    (work / "preview.svg").write_text(preview_drawing(), "utf-8")
    # No step needs another, so a second core draws the pictures while Python compiles.
    with ThreadPoolExecutor() as pool:
        packing = pool.submit(_write_interpreter, tools.packages / "pyodide", work)
        list(pool.map(lambda step: tools.run(step, work), ("python", "page")))
        packing.result()
    site = SiteFiles()
    preview = site.add_picture("preview.png", (work / "preview.png").read_bytes())
    page = _page(site, tools.packages, work, head_tags(game_page(), preview, address))
    site.files |= rules_pages(site, tools.packages, preview, address)
    icons = {
        size: site.add_asset(f"icon-{size}.png", (work / f"icon-{size}.png").read_bytes())
        for size in (192, 512)
    }
    site.files["manifest.webmanifest"] = app_manifest(site, icons).encode()
    site.files["licences.txt"] = licence_notices(tools.packages).encode()
    build = f"build-{fingerprint([page.encode(), *site.files.values()])}"
    site.files["index.html"] = page.replace(_BUILD, build).encode()
    (work / "worker.json").write_text(json.dumps({"build": build, "precache": site.precache()}))
    tools.run("worker", work)
    if address:
        site.files["sitemap.xml"] = sitemap(["", *RULES_PATHS.values()], address).encode()
    return site.files | {"sw.js": (work / "sw.js").read_bytes()}
