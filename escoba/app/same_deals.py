"""A finished match's deals, sent to a friend to play against the same computers; and the two results."""

from dataclasses import replace

from escoba._language import _
from escoba.app.cast import Cast, Seat, tidy_name
from escoba.app.codes import Code, damaged
from escoba.app.game import Game, Rival, new_game
from escoba.app.game_record import format_rival, parse_levels, parse_rival, parse_versions
from escoba.app.store import to_text
from escoba.engine.errors import EscobaError
from escoba.engine.fields import MEGABYTE, Json, as_integer, as_object, parse_json, required
from escoba.engine.rules import format_rules, parse_rules
from escoba.engine.seeds import is_seed, round_deck

KIND = "d"


def can_be_shared(game: Game) -> bool:
    """Whether one person finished it against computers, and its seed gives all its deals."""
    is_solo = not (game.cast.is_online or game.cast.is_shared)
    if not (is_solo and game.is_finished and any(game.bot_versions)) or len(game.seed) % 2:
        return False
    return all(dealt.deck == round_deck(game.seed, index) for index, dealt in enumerate(game.match.rounds))


def deals_code(game: Game) -> Code:
    match, cast = game.match, game.cast
    result = Rival(tidy_name(cast.seats[cast.people[0]].name), match.points, bool(game.practice))
    terms: Json = {
        "rules": format_rules(match.rules),
        "players": match.players,
        "dealer": match.first_dealer,
        "levels": [seat.level for seat in cast.seats],
        "bots": game.bot_versions,
    }
    return Code(KIND, (bytes.fromhex(game.seed), to_text(terms | format_rival(result)).encode()))


def parse_deals(code: Code, date: str) -> tuple[Game, bool]:
    """The match, freshly dealt, and whether the sender's computers were this release's."""
    try:
        seed, text = code.fields
        terms = as_object(parse_json(text, MEGABYTE), "terms")
        players = as_integer(required(terms, "players"), "players", 2, 4)
        leader = as_integer(required(terms, "dealer"), "dealer", 0, players - 1) + 1
        cast = Cast(tuple(map(Seat, parse_levels(required(terms, "levels"), players))))
        game = new_game(parse_rules(required(terms, "rules")), cast, seed.hex(), date, leader)
        versions, rival = parse_versions(required(terms, "bots"), players), parse_rival(terms, players)
    except (EscobaError, ValueError):
        raise damaged() from None
    if cast.is_shared or not is_seed(game.seed):
        raise damaged()
    return replace(game, rival=rival), versions == game.bot_versions


def rival_name(rival: Rival) -> str:
    return rival.name or _("Your friend")


def totals_of(points: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*points, strict=True)))


def _margin(totals: tuple[int, ...], cast: Cast) -> int:
    own, *others = (totals[side] for side in cast.sides)
    return own - max(others)


def verdict(game: Game, rival: Rival) -> str:
    """By the final lead over the best other side, since the two matches may differ in length."""
    lead = _margin(game.match.totals, game.cast) - _margin(totals_of(rival.points), game.cast)
    if lead == 0:
        return _("A tie: you both ended with the same margin.")
    if lead > 0:
        return _("You did better: your final margin was higher by {points}.").format(points=lead)
    text = _("{name} did better: their final margin was higher by {points}.")
    return text.format(name=rival_name(rival), points=-lead)
