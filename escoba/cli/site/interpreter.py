"""Pyodide's interpreter, without the exports that only a package with compiled code would use.

There are some 8,000, and every start would wrap and register each. The game loads no such package.
"""

import re
from collections import Counter
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

_HEADER, _IMPORTS, _EXPORTS = 8, 2, 7
_WORD = re.compile(rb"[\w$]+")
# How the script takes up an exported function, whether or not it ever calls it.
_TAKING_UP = re.compile(rb'(_[\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\];')


class Interpreter(NamedTuple):
    binary: bytes
    script: bytes


def _read_number(stream: BytesIO) -> int:
    (byte,) = stream.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_read_number(stream) << 7)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sections(binary: bytes) -> list[tuple[int, bytes]]:
    stream, sections = BytesIO(binary[_HEADER:]), []
    while kind := stream.read(1):
        sections.append((kind[0], stream.read(_read_number(stream))))
    return sections


def _exports(section: bytes) -> dict[bytes, bytes]:
    """Each one's entry, by its name."""
    stream, entries = BytesIO(section), {}
    for _ in range(_read_number(stream)):
        name = stream.read(_read_number(stream))
        entries[name] = _number(len(name)) + name + stream.read(1) + _number(_read_number(stream))
    return entries


def lean_interpreter(pyodide: Path) -> Interpreter:
    """It keeps each export that Pyodide's scripts name anywhere else, or that the binary itself imports."""
    binary, script, loader = (
        (pyodide / f"pyodide.{ending}").read_bytes() for ending in ("asm.wasm", "asm.mjs", "mjs")
    )
    sections = _sections(binary)
    imports, exports = dict(sections)[_IMPORTS], _exports(dict(sections)[_EXPORTS])
    words = Counter(_WORD.findall(_TAKING_UP.sub(b"", script) + loader))
    # The script's variable has an underscore before the name, and is declared once.
    kept = {
        name: entry
        for name, entry in exports.items()
        if words[name] or words[b"_" + name] > 1 or _number(len(name)) + name in imports
    }
    table = _number(len(kept)) + b"".join(kept.values())
    parts = ((kind, table if kind == _EXPORTS else content) for kind, content in sections)
    return Interpreter(
        binary[:_HEADER] + b"".join(bytes([kind]) + _number(len(part)) + part for kind, part in parts),
        _TAKING_UP.sub(lambda found: found[0] if found[2] in kept else b"", script),
    )
