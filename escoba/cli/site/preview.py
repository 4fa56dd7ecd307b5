"""The picture that a chat shows with a link, as an SVG drawing for the build to turn into a PNG."""

import re
from string import Template

from escoba.cli.site.deck_art import deck_parts
from escoba.cli.site.portrait_art import pictures
from escoba.cli.site.toolchain import WEB
from escoba.game.regulars import REGULARS

PREVIEW_SIZE = (1200, 630)
_SCENERY = ("patio", "floor", "frieze")


def _symbol(name: str, picture: str) -> str:
    """An <image> would keep its ids apart by itself, but resvg is much slower to draw one."""
    renamed = re.sub(r'( id="|href="#|url\(#)', rf"\1{name}-", picture)
    attributes, parts = re.findall(r"(?s)<svg([^>]*)>(.*)</svg>", renamed)[0]
    return f'<symbol id="{name}" overflow="visible"{attributes}>{parts}</symbol>'


def preview_drawing() -> str:
    """Fills in web/art/preview.svg, which names scenery and regulars as #patio or #rosa."""
    layout = (WEB / "art/preview.svg").read_text("utf-8")
    scenery = {name: (WEB / f"art/{name}.svg").read_text("utf-8") for name in _SCENERY}
    faces = {regular.portrait: pictures(regular.portrait)["pleased"] for regular in REGULARS.values()}
    symbols = "".join(_symbol(*entry) for entry in (scenery | faces).items())
    return Template(layout).substitute(drawings=deck_parts(layout) + symbols)
