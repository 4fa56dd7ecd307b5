"""A finished match's deals, sent to a friend to play against the same computers; and the two results."""

from dataclasses import replace
from typing import NamedTuple

from escoba._language import _
from escoba.engine.errors import EscobaError
from escoba.engine.fields import MEGABYTE, Json, as_integer, as_object, parse_json, required, to_text
from escoba.engine.rules import format_rules, parse_rules
from escoba.engine.seeds import is_seed, round_deck
from escoba.game.game import Game, Rival, new_game
from escoba.game.names import tidy_name
from escoba.game.players import Players, Seat
from escoba.game.record import format_rival, parse_date, parse_levels, parse_rival, parse_versions
from escoba.online.codes import Code, damaged

KIND = "d"
_MOST_REPLIES = 20


def can_be_shared(game: Game) -> bool:
    """Whether one person finished it against computers, and its seed gives all its deals."""
    is_solo = not (game.players.is_online or game.players.is_shared)
    if not (is_solo and game.is_finished and any(game.bot_versions)) or len(game.seed) % 2:
        return False
    return all(dealt.deck == round_deck(game.seed, index) for index, dealt in enumerate(game.match.rounds))


class Deals(NamedTuple):
    game: Game  # freshly dealt
    rival: Rival
    has_same_bots: bool  # whether the sender's computers were this release's
    played: str  # the date of the sender's match, by which they know their own link. Older links have none


def result_of(game: Game, name: str = "") -> Rival:
    """With no name, it has the seat's."""
    players = game.players
    name = tidy_name(name) or tidy_name(players.seats[players.people[0]].name)
    return Rival(name, game.match.points, bool(game.practice))


def results_of_friends(game: Game) -> list[Rival]:
    return [*filter(None, [game.rival]), *game.replies]


def with_reply(game: Game, reply: Rival) -> Game:
    """Each is kept once. A named one takes the place of the same result with no name."""
    known = results_of_friends(game)
    if reply in known or any(one._replace(name="") == reply for one in known):
        return game
    others = (one for one in game.replies if one != reply._replace(name=""))
    return replace(game, replies=(*others, reply)[-_MOST_REPLIES:])


def deals_code(game: Game, name: str = "") -> Code:
    match, players, result = game.match, game.players, result_of(game, name)
    terms: Json = {
        "rules": format_rules(match.rules),
        "players": match.players,
        "dealer": match.first_dealer,
        "levels": [seat.level for seat in players.seats],
        "bots": game.bot_versions,
        "played": game.date,
    }
    return Code(KIND, (bytes.fromhex(game.seed), to_text(terms | format_rival(result)).encode()))


def parse_deals(code: Code, date: str) -> Deals:
    try:
        seed, text = code.fields
        terms = as_object(parse_json(text, MEGABYTE), "terms")
        count = as_integer(required(terms, "players"), "players", 2, 4)
        leader = as_integer(required(terms, "dealer"), "dealer", 0, count - 1) + 1
        players = Players(tuple(map(Seat, parse_levels(required(terms, "levels"), count))))
        game = new_game(parse_rules(required(terms, "rules")), players, seed.hex(), date, leader)
        versions, rival = parse_versions(required(terms, "bots"), count), parse_rival(terms, game.match.sides)
        played = parse_date(terms["played"]) if "played" in terms else ""
    except (EscobaError, ValueError):
        raise damaged() from None
    if players.is_shared or not is_seed(game.seed):
        raise damaged()
    return Deals(replace(game, rival=rival), rival, versions == game.bot_versions, played)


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
        return _("You did better, by {points} on the final margin.").format(points=lead)
    text = _("{name} did better, by {points} on the final margin.")
    return text.format(name=rival_name(rival), points=-lead)
