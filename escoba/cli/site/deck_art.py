"""Lays the suit pips out as forty card faces, in one SVG sprite."""

from escoba.cli.site.toolchain import WEB
from escoba.engine.cards import DECK_SIZE, SUIT_LETTERS, Card, suit_of, value_of
from escoba.engine.notation import format_card

# On a face of 100 by 150, below the printed value: the pips' size, then their centres.
_PIP_LAYOUTS: dict[int, tuple[int, list[tuple[int, int]]]] = {
    1: (76, [(50, 97)]),
    2: (45, [(50, 73), (50, 120)]),
    3: (40, [(50, 74), (28, 118), (72, 118)]),
    4: (39, [(x, y) for x in (28, 72) for y in (75, 119)]),
    5: (32, [(50, 97), *((x, y) for x in (25, 75) for y in (70, 124))]),
    6: (30, [(x, y) for x in (30, 70) for y in (66, 97, 128)]),
    7: (28, [(50, 97), *((x, y) for x in (21, 79) for y in (66, 97, 128))]),
}


def _use(symbol: str, size: int, x: int, y: int) -> str:
    return f'<use href="#{symbol}" x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size}" height="{size}"/>'


def _face(card: Card) -> str:
    value, pip = value_of(card), f"pip-{SUIT_LETTERS[suit_of(card)]}"
    if value in _PIP_LAYOUTS:
        size, centres = _PIP_LAYOUTS[value]
        drawing = "".join(_use(pip, size, x, y) for x, y in centres)
    else:
        drawing = _use(f"court-{value}", 70, 38, 88) + _use(pip, 36, 78, 78)
    return f'<symbol id="face-{format_card(card)}" viewBox="0 0 100 150">{drawing}</symbol>'


def deck_sprite() -> str:
    pips = (WEB / "art/pips.svg").read_text("utf-8")
    return pips.replace("</svg>", "".join(map(_face, range(DECK_SIZE))) + "</svg>")
