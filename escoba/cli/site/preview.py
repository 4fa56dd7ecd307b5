"""The picture that a chat shows with a link, as an SVG drawing for the build to turn into a PNG."""

from base64 import b64encode
from string import Template

from escoba.cli.site.deck_art import deck_parts
from escoba.cli.site.portrait_art import pictures
from escoba.cli.site.toolchain import WEB
from escoba.game.regulars import REGULARS

PREVIEW_SIZE = (1200, 630)
_SCENERY = ("patio", "floor", "frieze")


def _embedded(picture: str) -> str:
    """As an image of its own, so that its ids meet no others."""
    return "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()


def preview_drawing() -> str:
    """Fills in web/art/preview.svg, which names scenery and regulars as $patio or $rosa."""
    layout = (WEB / "art/preview.svg").read_text("utf-8")
    scenery = {name: (WEB / f"art/{name}.svg").read_text("utf-8") for name in _SCENERY}
    faces = {regular.portrait: pictures(regular.portrait)["pleased"] for regular in REGULARS.values()}
    images = {name: _embedded(picture) for name, picture in (scenery | faces).items()}
    return Template(layout).substitute(images, deck=deck_parts(layout))
