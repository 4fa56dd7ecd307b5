"""The interpreter that the site ships, as Node's own reader of WebAssembly sees it."""

import json
import re
import subprocess

from escoba.cli.site.interpreter import lean_interpreter
from escoba.cli.site.toolchain import Toolchain

NAMES = """const module = new WebAssembly.Module(require("fs").readFileSync(0));
const names = (kind) => WebAssembly.Module[kind](module).map(({name}) => name);
console.log(JSON.stringify([names("exports"), names("imports")]))"""


def exports_and_imports(binary):
    return map(set, json.loads(subprocess.check_output(["node", "-e", NAMES], input=binary)))


def test_it_keeps_every_export_that_is_named_and_a_tenth_of_them_at_most():
    folder = Toolchain().packages / "pyodide"
    binary, script = lean_interpreter(folder)
    before, imports = exports_and_imports((folder / "pyodide.asm.wasm").read_bytes())
    after, _ = exports_and_imports(binary)
    assert len(after) < len(before) / 10
    text = script.decode() + (folder / "pyodide.mjs").read_text()
    named = {*re.findall(r'wasmExports\["(.+?)"\]', text), *re.findall(r"\b_(\w+)\(", text), *imports}
    assert {"PyErr_Print", "malloc"} <= named & before <= after
