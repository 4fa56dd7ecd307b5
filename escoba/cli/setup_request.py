"""The position of an `analyse` request."""

from escoba.engine.cards import set_of
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_integer, as_list, required
from escoba.engine.notation import parse_cards
from escoba.engine.rules import CLASSIC, parse_rules
from escoba.game.setups.setup import MOST_POINTS, MOST_SWEEPS, Setup, with_whole_piles


def _by_side(given: Json, name: str, sides: int) -> list[object]:
    entries = as_list(given[name], name) if name in given else []
    if name in given and len(entries) != sides:
        raise MalformedError(f"{name} must hold one entry for each of the {sides} sides, not {len(entries)}")
    return entries


def _counts(given: Json, name: str, sides: int, most: int) -> tuple[int, ...] | None:
    entries = _by_side(given, name, sides)
    return tuple(as_integer(count, f"each of the {name}", 0, most) for count in entries) or None


def parse_setup(request: Json) -> Setup:
    """A key that is null counts as left out."""
    given = {key: value for key, value in request.items() if value is not None}
    players = as_integer(given.get("players", 2), "players", 2, 4)
    setup = Setup().at_table(parse_rules(given.get("rules", CLASSIC.base)), players)
    sides, capturer = setup.sides, given.get("last_capturer")
    places = [as_list(required(request, name), name) for name in ("hand", "table")]
    places += [as_list(pile, "a pile") for pile in _by_side(given, "piles", sides)]
    parse_cards(code for codes in places for code in codes)  # refuses a card that is in two places
    hand, table, *piles = (set_of(parse_cards(codes)) for codes in places)
    setup = setup._replace(
        hand=hand,
        table=table,
        sweeps=_counts(given, "sweeps", sides, MOST_SWEEPS),
        totals=_counts(given, "totals", sides, MOST_POINTS),
        last_capturer=None if capturer is None else as_integer(capturer, "last_capturer", 0, sides - 1),
    )
    return with_whole_piles(setup._replace(piles=tuple(piles))) if piles else setup
