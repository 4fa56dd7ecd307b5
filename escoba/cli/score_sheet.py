"""`escoba replay`: a match's score sheet as text."""

from escoba.engine.errors import EscobaError
from escoba.engine.match import Match
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.rules import Rules
from escoba.engine.scoring import categories_of
from escoba.engine.seats import side_count
from escoba.game.record import parse_game
from escoba.ui.categories import CATEGORY_WORDS, measure_text


def _row(title: str, width: int, cells: list[str]) -> str:
    return (f"  {title:<{width}}  " + "".join(f"{cell:<20}" for cell in cells)).rstrip()


def _joined(numbers: tuple[int, ...]) -> str:
    return "-".join(map(str, numbers))


def rules_line(rules: Rules, players: int) -> str:
    options = [f"fourth: {rules.fourth}", f"ties: {rules.ties}", f"opening: {rules.opening}"]
    if rules.bonuses:
        options.append(f"bonuses: {' + '.join(rules.bonuses)}")
    if side_count(players, rules) == 4:
        options.append("partners: false")
    return f"{rules.base.capitalize()} rules, {players} players, to {rules.target} ({', '.join(options)})"


def resignation(record: object) -> str:
    """Who lost other than on points, and how, if the record is one of the page's and says so."""
    try:
        game = parse_game(record)
    except EscobaError:
        return ""
    how = "lost by a foul" if game.has_fouled else "ran out of time" if game.is_out_of_time else "resigned"
    return "" if game.resigned is None else f"Seat {game.resigned} {how}"


def score_sheet(match: Match, checks: list[str], ending: str = "") -> str:
    sides = range(len(match.totals))
    width = max(len(CATEGORY_WORDS[rule.name].title) for rule in categories_of(match.rules))
    lines = [rules_line(match.rules, match.players)]
    for number, (position, points) in enumerate(zip(match.rounds, match.points, strict=False), 1):
        lines += ["", f"Round {number}: {_joined(points)}, dealt by seat {position.dealer}"]
        lines.append(_row("", width, [f"side {side}" for side in sides]))
        for category in position.score():
            cells = [
                measure_text(category, side, position.piles[side])
                + (f" (+{category.points[side]})" if category.points[side] else "")
                for side in sides
            ]
            lines.append(_row(CATEGORY_WORDS[category.name].title, width, cells))
    lines += ["", *checks]
    if ending:
        return "\n".join([*lines, f"{ending} at {_joined(match.totals)}"])
    if match.to_play is not None:
        played = f"{len(match.round.moves)} of {PLAYS_IN_A_ROUND} plays made"
        lines.append(f"Round {len(match.rounds)}: {played}, seat {match.to_play} to play")
    if match.winner is None:
        lines.append(f"Unfinished at {_joined(match.totals)}")
    else:
        lines.append(f"Side {match.winner} wins {_joined(match.totals)}")
    return "\n".join(lines)
