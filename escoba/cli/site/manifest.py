"""The web app manifest: what an installed game is called, its shortcuts, and the pictures shown before."""

import json
import struct
from collections.abc import Callable

from escoba._language import N_, _, pgettext
from escoba.cli.site.files import SiteFiles
from escoba.cli.site.head import game_description
from escoba.cli.site.toolchain import WEB
from escoba.cli.site.wording import in_each_language, speaking

SCREENSHOTS = WEB / "screenshots"
_SCREENSHOT_LABELS = {
    "table": N_("A match: a card from the hand makes 15 with cards on the table."),
    "menu": N_("The menu, in the patio."),
    "ladder": N_("The eight neighbours to beat."),
    "table-wide": N_("A match on a large screen."),
}
_SHORTCUTS: dict[str, Callable[[], str]] = {
    "play": lambda: pgettext("shortcut", "Play"),
    "daily": lambda: pgettext("shortcut", "Daily study"),
    "friends": lambda: pgettext("shortcut", "Play with friends"),
    "scorekeeper": lambda: pgettext("shortcut", "Real cards"),
}


def png_size(picture: bytes) -> tuple[int, int]:
    return struct.unpack_from(">II", picture, 16)


def _translated(member: str, text: Callable[[], str], separator: str) -> dict[str, object]:
    """A browser that cannot choose between the languages shows both."""
    texts = in_each_language(text)
    return {member: separator.join(texts.values()), f"{member}_localized": texts}


def _screenshot(site: SiteFiles, name: str) -> dict[str, str]:
    picture = (SCREENSHOTS / f"{name}.png").read_bytes()
    width, height = png_size(picture)
    with speaking("es"):
        label = _(_SCREENSHOT_LABELS[name])
    return {
        "src": site.add_picture(f"screenshot-{name}.png", picture),
        "sizes": f"{width}x{height}",
        "type": "image/png",
        "form_factor": "wide" if width > height else "narrow",
        "label": label,
    }


def app_manifest(site: SiteFiles, icons: dict[int, str]) -> str:
    """`icons` are paths, by width."""
    small, large = (
        {"src": icons[size], "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)
    )
    manifest = {
        **json.loads((WEB / "manifest.webmanifest").read_bytes()),
        **_translated("description", game_description, " "),
        "icons": [small, large, large | {"purpose": "maskable"}],
        "shortcuts": [
            {**_translated("name", name, " · "), "url": f"./#{route}", "icons": [small]}
            for route, name in _SHORTCUTS.items()
        ],
        "screenshots": [_screenshot(site, name) for name in _SCREENSHOT_LABELS],
    }
    return json.dumps(manifest, indent=2) + "\n"
