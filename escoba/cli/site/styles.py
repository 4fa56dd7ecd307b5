"""Style sheets, joined for a page to carry inside it."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import Template

from escoba.cli.site.files import SiteFiles
from escoba.cli.site.toolchain import PACKAGE, WEB

_FONTS = {"bitter": (700,), "source-sans-3": (400, 700)}


def game_sheets() -> list[Path]:
    # An installed copy keeps web/ inside the package, and the sheets there belong to other pages.
    return sorted(path for path in PACKAGE.rglob("*.css") if not path.is_relative_to(WEB))


def joined_styles(site: SiteFiles, packages: Path, sheets: Sequence[Path], root: str = "") -> str:
    """Also adds the art and fonts that they name to the site. `root` leads there from the page."""

    def published(reference: re.Match[str]) -> str:
        path = WEB / reference[1]
        return f'url("{root}{site.add_asset(path.name, path.read_bytes())}")'

    def font(family: str, weight: int) -> str:
        path = packages / f"@fontsource/{family}/files/{family}-latin-{weight}-normal.woff2"
        return root + site.add_asset(f"{family}-{weight}.woff2", path.read_bytes())

    # The first mention of the layers sets their order, so the files that follow it need none.
    order = PACKAGE / "ui/styles/layers.css"
    paths = [order, *(sheet for sheet in sheets if sheet != order)]
    styles = "".join(re.sub(r"(?m)^ +", "", path.read_text("utf-8")) for path in paths)
    fonts = {
        f"{family}_{weight}".replace("-", "_"): font(family, weight)
        for family, weights in _FONTS.items()
        for weight in weights
    }
    return re.sub(r'url\("(art/[^"]+)"\)', published, Template(styles).substitute(fonts))
