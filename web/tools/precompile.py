"""Runs inside Pyodide, under Node, to compile Python for that same Pyodide.

Writes two archives to /out: python_stdlib.zip, which the runtime needs to start, and game.zip. The
game's further standard modules go with the game, so that changing the game never changes the runtime.
"""

import ast
import importlib
import json
import marshal
import sys
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# What PyScript imports, and what Python imports only to print a traceback or a warning.
_RUNTIME_EXTRAS = ("inspect", "traceback", "unicodedata", "encodings.ascii")
# Codecs are imported by name when first used: these serve zip files and imported records.
_CODECS = (
    "cp437",
    "cp1252",
    "utf_8_sig",
    "utf_16",
    "utf_16_be",
    "utf_16_le",
    "utf_32",
    "utf_32_be",
    "utf_32_le",
)
_GAME = ("escoba/", "host/")
_UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _write_archive(name: str, files: dict[str, bytes]) -> None:
    """Its files are not compressed, so that importing one is a plain read. The whole travels as xz."""
    import zipfile  # not sooner, or it would be counted among the modules that the page needs

    with zipfile.ZipFile(f"/out/{name}.zip", "w", zipfile.ZIP_STORED) as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])


def _compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    files = {}
    for name, source in sorted(sources.items()):
        tree = _without_notes(source) if name.startswith(_GAME) else source
        code = compile(tree, name, "exec", dont_inherit=True, optimize=_optimization(name))
        files[name + "c"] = _UNCHECKED_HASH_HEADER + marshal.dumps(code)
    return files


def _optimization(name: str) -> int:
    # Level 2 drops docstrings and assertions, and the game keeps its assertions.
    return 0 if name.startswith(_GAME) else 2


def _without_notes(source: bytes) -> ast.Module:
    """Drops docstrings and functions' annotations, which a phone would load and never read."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _imported_by(source: bytes) -> set[str]:
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _load(names: set[str]) -> set[str]:
    """Imports the modules, and gives all that are loaded afterwards."""
    for name in sorted(names):
        importlib.import_module(name)
    return set(sys.modules)


def _stock_sources(modules: set[str]) -> dict[str, bytes]:
    """Leaves out the modules that are frozen into the interpreter, which never looks for their files."""
    import zipfile

    # A stand-in has no spec.
    names = [name for name in modules if sys.modules[name].__spec__ and not FrozenImporter.find_spec(name)]
    paths = {name.replace(".", "/") + ending for name in names for ending in (".py", "/__init__.py")}
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stock:
        return {path: stock.read(path) for path in paths.intersection(stock.namelist())}


def main() -> None:
    # Whatever Pyodide needed to start is loaded already, and so is counted in.
    runtime = _load({*_RUNTIME_EXTRAS, *(f"encodings.{codec}" for codec in _CODECS)})
    game = {path.relative_to("/game").as_posix(): path.read_bytes() for path in Path("/game").rglob("*.py")}
    further = _load(set().union(*map(_imported_by, game.values()))) - runtime
    start_up = {
        name: text.encode() for name, text in json.loads(Path("/out/start-up.json").read_bytes()).items()
    }
    _write_archive("python_stdlib", _compiled(_stock_sources(runtime) | start_up))
    data = {path.name: path.read_bytes() for path in Path("/game").glob("*.json")}
    _write_archive("game", _compiled(game | _stock_sources(further)) | data)


main()
