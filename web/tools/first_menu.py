"""Runs inside Pyodide, under Node. Writes the menu that a first visit paints before Python is up."""

import json
import sys
from pathlib import Path


def main() -> None:
    sys.path.insert(0, "/game")
    from escoba._language import LANGUAGES, use_language
    from escoba.app.installation import Installation
    from escoba.features.menu.screen import menu_screen
    from escoba.storage.match_options import MatchOptions

    menus = {}
    for code in LANGUAGES:
        use_language(code, {} if code == "en" else json.loads(Path(f"/game/{code}.json").read_bytes()))
        menus[code] = [menu_screen(None, MatchOptions(), Installation()).shape]
    Path("/out/first-menu.json").write_text(json.dumps(menus))


main()
