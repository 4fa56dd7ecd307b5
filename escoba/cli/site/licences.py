"""The notices of everything by others that the site contains."""

import json
from pathlib import Path

from escoba.cli.site.toolchain import WEB

# PyScript's bundle holds its dependencies too. Pyodide ships no notices, so web/licences has them.
_SHIPPED = (
    "@pyscript/core",
    "workbox-precaching",
    "@fontsource/bitter",
    "@fontsource/source-sans-3",
    "nostr-tools",
    "uqr",
    "xz-decompress",
)
_NOT_BUNDLED = ("ws", "@scure/bip32", "@scure/bip39")


def _with_dependencies(packages: Path) -> list[str]:
    names = list(_SHIPPED)
    for name in names:
        needs = json.loads((packages / name / "package.json").read_bytes()).get("dependencies", {})
        names += [need for need in needs if need not in names and need not in _NOT_BUNDLED]
    return names


def licence_notices(packages: Path) -> str:
    sections = [path.read_text("utf-8") for path in sorted((WEB / "licences").glob("*.txt"))]
    # Many packages share one text, which is given once under all their names.
    headings_by_text: dict[str, list[str]] = {}
    for name in _with_dependencies(packages):
        manifest = json.loads((packages / name / "package.json").read_bytes())
        file = next((packages / name).glob("LICEN[CS]E*"), None)
        text = file.read_text("utf-8") if file else f"By {manifest['author']}, under the licence named above."
        headings_by_text.setdefault(text, []).append(f"{name} {manifest['version']} ({manifest['license']})")
    sections += ["\n".join([*headings, "", text]) for text, headings in headings_by_text.items()]
    return f"\n\n{'=' * 78}\n\n".join(section.strip() for section in sections) + "\n"
