"""The position of an `analyse` request."""

from escoba.engine.cards import set_of
from escoba.engine.errors import IllegalError, MalformedError
from escoba.engine.fields import Json, as_integer, as_list, required
from escoba.engine.notation import parse_cards
from escoba.engine.rules import CLASSIC, parse_rules
from escoba.game.setups.setup import MOST_POINTS, MOST_SWEEPS, Setup, cards_held


def _by_side(given: Json, name: str, sides: int) -> list[object]:
    entries = as_list(given[name], name) if name in given else []
    if name in given and len(entries) != sides:
        raise MalformedError(f"{name} must hold one entry for each of the {sides} sides, not {len(entries)}")
    return entries


def _counts(given: Json, name: str, sides: int, most: int) -> tuple[int, ...] | None:
    entries = _by_side(given, name, sides)
    return tuple(as_integer(count, f"each of the {name}", 0, most) for count in entries) or None


def _staged(setup: Setup) -> Setup:
    """A request's piles are whole, so its cards show the stage."""
    play, count = setup.plays_shown, setup.hand.bit_count()
    if play < 0:
        raise IllegalError("the table and the piles hold fewer cards than the four that open a round")
    if (held := cards_held(play, setup.players)) != count:
        made = f"the table and the piles show that {play} plays have been made"
        raise IllegalError(f"{made}, so the hand must hold {held}, not {count}")
    return setup.at_play(play)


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
    return _staged(setup._replace(piles=tuple(piles))) if piles else setup
