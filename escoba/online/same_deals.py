"""A finished match's deals, sent to a friend to play against the same computers; and the two results."""

from dataclasses import replace

from escoba._language import _
from escoba.engine.errors import EscobaError
from escoba.engine.fields import MEGABYTE, Json, as_integer, as_object, parse_json, required, to_text
from escoba.engine.rules import format_rules, parse_rules
from escoba.engine.seeds import is_seed, round_deck
from escoba.game.game import Game, Rival, new_game
from escoba.game.players import Players, Seat, tidy_name
from escoba.game.record import format_rival, parse_levels, parse_rival, parse_versions
from escoba.online.codes import Code, damaged

KIND = "d"


def can_be_shared(game: Game) -> bool:
    """Whether one person finished it against computers, and its seed gives all its deals."""
    is_solo = not (game.players.is_online or game.players.is_shared)
    if not (is_solo and game.is_finished and any(game.bot_versions)) or len(game.seed) % 2:
        return False
    return all(dealt.deck == round_deck(game.seed, index) for index, dealt in enumerate(game.match.rounds))


def deals_code(game: Game) -> Code:
    match, players = game.match, game.players
    result = Rival(tidy_name(players.seats[players.people[0]].name), match.points, bool(game.practice))
    terms: Json = {
        "rules": format_rules(match.rules),
        "players": match.players,
        "dealer": match.first_dealer,
        "levels": [seat.level for seat in players.seats],
        "bots": game.bot_versions,
    }
    return Code(KIND, (bytes.fromhex(game.seed), to_text(terms | format_rival(result)).encode()))


def parse_deals(code: Code, date: str) -> tuple[Game, bool]:
    """The match, freshly dealt, and whether the sender's computers were this release's."""
    try:
        seed, text = code.fields
        terms = as_object(parse_json(text, MEGABYTE), "terms")
        count = as_integer(required(terms, "players"), "players", 2, 4)
        leader = as_integer(required(terms, "dealer"), "dealer", 0, count - 1) + 1
        players = Players(tuple(map(Seat, parse_levels(required(terms, "levels"), count))))
        game = new_game(parse_rules(required(terms, "rules")), players, seed.hex(), date, leader)
        versions, rival = parse_versions(required(terms, "bots"), count), parse_rival(terms, count)
    except (EscobaError, ValueError):
        raise damaged() from None
    if players.is_shared or not is_seed(game.seed):
        raise damaged()
    return replace(game, rival=rival), versions == game.bot_versions


def rival_name(rival: Rival) -> str:
    return rival.name or _("Your friend")


def totals_of(points: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*points, strict=True)))


def _lead(totals: tuple[int, ...], players: Players) -> int:
    own, *others = (totals[side] for side in players.sides)
    return own - max(others)


def verdict(game: Game, rival: Rival) -> str:
    """By the final lead over the best other side, since the two matches may differ in length."""
    lead = _lead(game.match.totals, game.players) - _lead(totals_of(rival.points), game.players)
    if lead == 0:
        return _("A tie: you both ended with the same margin.")
    if lead > 0:
        return _("You did better: your final margin was higher by {points}.").format(points=lead)
    text = _("{name} did better: their final margin was higher by {points}.")
    return text.format(name=rival_name(rival), points=-lead)
