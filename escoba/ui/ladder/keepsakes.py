"""What stands on the shelf, and what the card backs and cloths are called."""

from escoba._language import N_, _
from escoba.game.ladder.feats import BIG_CAPTURE, FAR_BEHIND, MANY_SWEEPS
from escoba.game.ladder.prizes import Prize
from escoba.game.ladder.record import LONG_RUN
from escoba.ui.nodes import Node, h
from escoba.ui.words import for_deck

# By name, in the shelf's order, the feat that earns each.
KEEPSAKES = {
    "first-win": N_("A first win"),
    "four-sevens": N_("All four sevens in a round"),
    "golden-sweep": N_("A sweep with the seven of Coins"),
    "clean-round": N_("Every point of a round"),
    "three-sweeps": N_("{sweeps} sweeps in a round"),
    "big-capture": N_("{cards} cards in one play"),
    "five-wins": N_("{wins} wins in a row"),
    "comeback": N_("A win from {points} points behind"),
    "all-coins": N_("All ten Coins in a round"),
    "whole-patio": N_("A win over every regular"),
    "pairs": N_("The top of the ladder for pairs"),
    "champion": N_("The patio's championship"),
}
_PRIZES = {
    "classic": N_("The usual"),
    "tiles": N_("Tiles"),
    "oranges": N_("Oranges"),
    "gold": N_("Golden broom"),
    "wine": N_("Wine"),
    "indigo": N_("Indigo"),
    "shawl": N_("Shawl"),
}


def keepsake(name: str, *, is_missing: bool = False) -> Node:
    """It is decoration: words always go with it."""
    return h("span.keepsake", data_keepsake=name, data_missing=is_missing, aria_hidden="true")


def feat_text(name: str) -> str:
    text = for_deck(_(KEEPSAKES[name]))
    return text.format(sweeps=MANY_SWEEPS, cards=BIG_CAPTURE, wins=LONG_RUN, points=FAR_BEHIND)


def swatch(prize: Prize) -> Node:
    return h(f"span.{prize.kind}-swatch", aria_hidden="true", **{f"data_{prize.kind}": prize.name})


def prize_name(prize: Prize) -> str:
    return _(_PRIZES[prize.name])
