"""How two copies of a match become one."""

from dataclasses import replace
from typing import TypeVar

from escoba.engine.fields import to_text
from escoba.game.game import Game, Rival
from escoba.game.record import format_game

_Item = TypeVar("_Item", str, Rival)


def _joined(one: tuple[_Item, ...], other: tuple[_Item, ...]) -> tuple[_Item, ...]:
    return one if one == other else tuple(sorted(set(one).union(other)))


def merge_games(one: Game, other: Game) -> Game | None:
    """The later copy, with friends' results from both. None if they are different matches, or have parted."""
    if (one.date, one.seed, one.players) != (other.date, other.seed, other.players):
        return None
    later = [game for game, rest in ((one, other), (other, one)) if game.lineage.comes_from(rest.lineage)]
    if not later:
        return None

    def fullness(game: Game) -> tuple[bool, str]:
        return game.is_finished, to_text(format_game(replace(game, practice=(), rival=None, replies=())))

    return replace(
        max(later, key=fullness),
        practice=_joined(later[0].practice, later[-1].practice),
        rival=max(filter(None, (one.rival, other.rival)), default=None),
        replies=_joined(one.replies, other.replies),
    )
