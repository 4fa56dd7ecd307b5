"""Runs inside Pyodide, under Node. Writes the menu that a first visit paints before Python is up."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any


def main() -> None:
    sys.path.insert(0, "/game")
    from escoba._language import LANGUAGES
    from escoba.app.installation import Installation
    from escoba.app.session import Session

    menus = {}
    for code in LANGUAGES:
        # All that the menu asks of a device that has never played.
        device: Any = SimpleNamespace(
            storage=SimpleNamespace(get=lambda _key: None, names=list),
            language=code,
            read_catalogue=lambda code: json.loads(Path(f"/game/{code}.json").read_bytes()),
            installation=Installation(),
            keep_storage=None,
            show_turns=lambda _count, _title: None,
        )
        menus[code] = [Session(device).screen.view().shape]
    Path("/out/first-menu.json").write_text(json.dumps(menus))


main()
