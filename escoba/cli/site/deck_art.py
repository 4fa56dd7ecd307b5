"""Puts the drawings of web/art/deck together as forty card faces, in one SVG sprite."""

import re
from typing import NamedTuple
from xml.etree import ElementTree

from escoba.cli.site.toolchain import WEB
from escoba.engine.cards import DECK_SIZE, SUIT_LETTERS, Card, suit_of, value_of
from escoba.engine.notation import format_card

_PEN = 'stroke="#2b1d16" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round"'
_BLOSSOM_COLOURS = {"o": "#fffdf6", "c": "#d3302f", "e": "#2f72c6", "b": "#f58a72"}
_SUIT_COLOURS = ("#834c00", "#b01c27", "#1b4c94", "#21622e")
_BREAK_WIDTH = 8
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


class _Placed(NamedTuple):
    """A drawing on a face of 100 by 150, whose top left corner is kept clear for the printed value."""

    drawing: str
    x: float
    y: float
    scale: float = 1
    turn: float = 0
    fill: str = ""

    def markup(self) -> str:
        turn = f" rotate({self.turn:g})" if self.turn else ""
        fill = f' fill="{self.fill}"' if self.fill else ""
        transform = f"translate({self.x:g} {self.y:g}){turn} scale({self.scale:g})"
        return f'<use href="#{self.drawing}" transform="{transform}"{fill}/>'


def _grid(drawing: str, columns: tuple[float, ...], rows: tuple[float, ...], scale: float) -> list[_Placed]:
    return [_Placed(drawing, x, y, scale) for y in rows for x in columns]


def _coins(posy: _Placed) -> dict[int, list[_Placed]]:
    return {
        2: [*_grid("coin", (50,), (64, 117), 1.62), posy._replace(x=19), posy._replace(x=81)],
        3: [_Placed("coin", x, y, 1.2) for x, y in ((72, 58), (50, 91), (28, 123))],
        4: [*_grid("coin", (28, 72), (62, 120), 1.3), posy],
        5: [*_grid("coin", (25, 75), (59, 123), 1.13), _Placed("coin", 50, 91, 1.13)],
        6: _grid("coin", (30, 70), (56, 91, 126), 1.06),
    }


def _cups(posy: _Placed) -> dict[int, list[_Placed]]:
    return {
        2: [*_grid("cup", (50,), (63, 117), 1.4), posy._replace(x=19), posy._replace(x=81)],
        3: [_Placed("cup", 50, 64, 1.3), *_grid("cup", (28, 72), (117,), 1.3)],
        4: [*_grid("cup", (26, 74), (63, 119), 1.18), posy],
        5: [*_grid("cup", (22, 78), (60, 122), 1), _Placed("cup", 50, 91, 1)],
        6: _grid("cup", (30, 70), (56, 91, 126), 0.92),
        7: [*_grid("cup", (21, 79), (56, 91, 126), 0.9), _Placed("cup", 50, 74, 0.9)],
    }


def _staves(emblem: str, posy: _Placed) -> dict[int, list[_Placed]]:
    """Swords and batons share their arrangements: three are tied, and the seventh lies between the rows."""
    short = f"short-{emblem}"
    spread, lean, knot = (0, 38, 92) if emblem == "sword" else (9, 28, 107)
    crossed = [_Placed(emblem, 50 + side * spread, 91, 1, side * lean) for side in (-1, 1, 0)]
    return {
        2: [_Placed(emblem, 26, 91), _Placed(emblem, 74, 91, turn=180), posy],
        3: [*crossed, _Placed("bow", 50, knot, 0.8, fill="#d3302f")],
        4: [*_grid(short, (26, 74), (65, 117), 1), posy],
        5: [*_grid(short, (21, 79), (65, 117), 1), _Placed(short, 50, 91, 1.15)],
        6: _grid(short, (22, 50, 78), (65, 117), 1),
        7: [*_grid(short, (22, 50, 78), (61, 122), 0.84), _Placed(short, 50, 90.5, 0.88, 90)],
    }


def _number_card(card: Card) -> str:
    suit = SUIT_LETTERS[suit_of(card)]
    sprig = _Placed("sprig", 64, 21, fill=_BLOSSOM_COLOURS[suit])
    posy = _Placed("posy", 50, 91, 0.9, fill=_BLOSSOM_COLOURS[suit])
    layouts = {"o": _coins(posy), "c": _cups(posy), "e": _staves("sword", posy), "b": _staves("baton", posy)}
    return "".join(placed.markup() for placed in (sprig, *layouts[suit][value_of(card)]))


def _frame(breaks: int) -> str:
    """The top and bottom lines tell the suit by their number of breaks."""
    gaps = [50 + 20 * (index - (breaks - 1) / 2) for index in range(breaks)]
    top, bottom = (
        f"M9 {y}" + "".join(f"H{x - _BREAK_WIDTH / 2:g}m{_BREAK_WIDTH} 0" for x in gaps) + "H91"
        for y in (4, 146)
    )
    sides = "M9 4Q4 4 4 9V141q0 5 5 5M91 4q5 0 5 5V141q0 5-5 5"
    return f'<path d="{top}{bottom}{sides}" fill="none" stroke="{_SUIT_COLOURS[breaks]}" stroke-width="1.3"/>'


def _face(card: Card, drawings: str) -> str:
    code = format_card(card)
    art = f'<use href="#art-{code}"/>' if f'id="art-{code}"' in drawings else _number_card(card)
    return f'<symbol id="face-{code}" viewBox="0 0 100 150" {_PEN}>{_frame(suit_of(card))}{art}</symbol>'


def deck_sprite() -> str:
    files = "".join(path.read_text("utf-8") for path in sorted((WEB / "art/deck").glob("*.svg")))
    drawings = re.sub(r"</?svg[^>]*>|<!--.*?-->|\n *", "", files)
    faces = "".join(_face(card, drawings) for card in range(DECK_SIZE))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{drawings}</defs>{faces}</svg>'


def parsed_sprite() -> ElementTree.Element:
    return ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", deck_sprite()))


def deck_parts(user: str) -> str:
    """Only those parts of the sprite that some markup refers to, and the parts that they need in turn."""
    sprite = parsed_sprite()
    parts = [*sprite.iterfind("defs/*"), *sprite.iterfind("symbol")]
    texts = [ElementTree.tostring(part, encoding="unicode") for part in parts]
    holders = {inner.get("id"): place for place, part in enumerate(parts) for inner in part.iter()}
    needed, names = set[int](), _REFERENCE.findall(user)
    while names:
        place = holders.get(names.pop())
        if place is not None and place not in needed:
            needed.add(place)
            names += _REFERENCE.findall(texts[place])
    return "".join(texts[place] for place in sorted(needed))
