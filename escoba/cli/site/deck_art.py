"""Puts the drawings of web/art/deck together as forty card faces, in one SVG sprite."""

import re
from typing import NamedTuple

from escoba.cli.site.toolchain import WEB
from escoba.engine.cards import DECK_SIZE, SUIT_LETTERS, Card, suit_of, value_of
from escoba.engine.notation import format_card

_PEN = 'stroke="#2b1d16" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round"'
_SPRIG_COLOURS = {"o": "#ffe68f", "c": "#d3302f", "e": "#2f72c6", "b": "#fffdf6"}
_BREAK_WIDTH = 8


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


def _round_emblems(emblem: str, value: int) -> list[_Placed]:
    """Coins and cups stand in columns, with the odd one between them."""
    size = 1 if emblem == "coin" else 0.9
    return {
        2: _grid(emblem, (50,), (64, 117), 1.58 * size),
        3: [_Placed(emblem, 50, 64, 1.4 * size), *_grid(emblem, (28, 72), (115,), 1.36 * size)],
        4: _grid(emblem, (28, 72), (66, 117), 1.34 * size),
        5: [*_grid(emblem, (25, 75), (59, 123), 1.13 * size), _Placed(emblem, 50, 91, 1.13 * size)],
        6: _grid(emblem, (30, 70), (56, 91, 126), 1.05 * size),
        7: [*_grid(emblem, (21, 79), (56, 91, 126), size), _Placed(emblem, 50, 74, size)],
    }[value]


def _long_emblems(emblem: str, value: int) -> list[_Placed]:
    """Swords and batons stand in rows, with the odd one lying between them."""
    short = f"short-{emblem}"
    lying = _Placed(short, 50, 91, 1, 90)
    bow = _Placed("bow", 50, 100, 0.8, fill="#d3302f")
    return {
        2: [_Placed(emblem, 31, 91), _Placed(emblem, 69, 91, turn=180)],
        3: [_Placed(emblem, 50, 93, 1, -25), _Placed(emblem, 50, 93, 1, 25), _Placed(emblem, 50, 91), bow],
        4: _grid(short, (30, 70), (65, 117), 1),
        5: [*_grid(short, (20, 80), (65, 117), 1), _Placed(short, 50, 91, 1.1)],
        6: _grid(short, (22, 50, 78), (65, 117), 1),
        7: [*_grid(short, (22, 50, 78), (61, 121), 0.86), lying],
    }[value]


def _pips(card: Card) -> str:
    suit, value = suit_of(card), value_of(card)
    emblem = ("coin", "cup", "sword", "baton")[suit]
    arranged = _round_emblems if emblem in ("coin", "cup") else _long_emblems
    sprig = _Placed("sprig", 64, 21, fill=_SPRIG_COLOURS[SUIT_LETTERS[suit]])
    return "".join(placed.markup() for placed in (sprig, *arranged(emblem, value)))


def _frame(breaks: int) -> str:
    """The top and bottom lines tell the suit by their number of breaks."""
    gaps = [50 + 20 * (index - (breaks - 1) / 2) for index in range(breaks)]
    top, bottom = (
        f"M9 {y}" + "".join(f"H{x - _BREAK_WIDTH / 2:g}m{_BREAK_WIDTH} 0" for x in gaps) + "H91"
        for y in (4, 146)
    )
    sides = "M9 4Q4 4 4 9V141q0 5 5 5M91 4q5 0 5 5V141q0 5-5 5"
    return f'<path d="{top}{bottom}{sides}" fill="none" stroke="currentColor" stroke-width="1.3"/>'


def _face(card: Card, drawings: str) -> str:
    code = format_card(card)
    art = f'<use href="#art-{code}"/>' if f'id="art-{code}"' in drawings else _pips(card)
    return f'<symbol id="face-{code}" viewBox="0 0 100 150" {_PEN}>{_frame(suit_of(card))}{art}</symbol>'


def deck_sprite() -> str:
    files = "".join(path.read_text("utf-8") for path in sorted((WEB / "art/deck").glob("*.svg")))
    drawings = re.sub(r"</?svg[^>]*>|<!--.*?-->|\n *", "", files)
    faces = "".join(_face(card, drawings) for card in range(DECK_SIZE))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{drawings}</defs>{faces}</svg>'
