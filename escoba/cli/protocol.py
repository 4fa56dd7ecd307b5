"""`escoba engine`: one JSON request a line in, one reply a line out."""

import json
from collections.abc import Callable, Iterator
from typing import BinaryIO, TextIO

from escoba.bots.levels import LEVELS, choose
from escoba.bots.registry import BOTS
from escoba.cli.setup_request import parse_setup
from escoba.cli.study_files import read_course, read_puzzles
from escoba.engine.cards import set_of
from escoba.engine.errors import EscobaError, IllegalError, MalformedError, quote
from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, parse_json, required
from escoba.engine.match import Match
from escoba.engine.notation import format_cards, format_move, parse_cards, parse_move
from escoba.engine.record import RECORD_KEYS, RECORD_SIZE_LIMIT, format_record, parse_record
from escoba.engine.rules import CLASSIC, parse_rules
from escoba.engine.scoring import points_of, score
from escoba.engine.view import View
from escoba.game.analysis import margins
from escoba.game.coach.weighing import Weighing, weigh
from escoba.game.regulars import REGULARS
from escoba.game.setups.analyser import analyse
from escoba.slices import finish

_MOST_SWEEPS = 99


def _replay(request: Json) -> Json:
    match = parse_record(required(request, "record"))
    position = match.round if match.rounds else None
    return {
        "to_play": match.to_play,
        "legal": [format_move(move) for move in position.legal_moves()] if position else [],
        "table": format_cards(position.table if position else 0),
        "hands": [format_cards(position.hands[seat] if position else 0) for seat in range(match.players)],
        "points": match.points,
        "totals": match.totals,
        "winner": match.winner,
    }


def _score(request: Json) -> Json:
    rules = parse_rules(request.get("rules", CLASSIC.base))
    piles = [as_list(pile, "a pile") for pile in as_list(required(request, "piles"), "piles")]
    if len(piles) not in (2, 3, 4):
        raise MalformedError(f"piles must hold one list for each of two to four sides, not {len(piles)}")
    parse_cards(code for pile in piles for code in pile)  # refuses a card that two sides claim
    counts = as_list(request.get("sweeps", [0] * len(piles)), "sweeps")
    if len(counts) != len(piles):
        raise MalformedError(f"sweeps must hold one number for each of the {len(piles)} piles")
    sweeps = [as_integer(count, "a count of sweeps", 0, _MOST_SWEEPS) for count in counts]
    return {"points": points_of(score(rules, [set_of(parse_cards(pile)) for pile in piles], sweeps))}


def _movers_view(match: Match) -> View:
    if match.to_play is None:
        cause = "no round is under way" if match.winner is None else "the match is over"
        raise IllegalError(f"nobody is to play: {cause}")
    return match.view(match.to_play)


def _move(request: Json) -> Json:
    level = as_choice(required(request, "level"), "level", LEVELS)
    seed = request.get("seed", 0)
    if type(seed) is not int:
        raise MalformedError(f"seed must be a whole number, not {quote(seed)}")
    match = parse_record(required(request, "record"))
    return {"move": format_move(choose(level, _movers_view(match), seed))}


def _margins(view: View, weighing: Weighing) -> Json:
    options = filter(None, map(weighing.option_for, view.legal_moves()))
    return {format_move(option.move): round(option.margin, 3) or 0 for option in options}


def _evaluate(request: Json) -> Json:
    match = parse_record(required(request, "record"))
    view, asked = _movers_view(match), None
    if "move" in request:
        asked = parse_move(request["move"])
        match.play(asked)  # refuses an illegal one, with the cause
    weighing = finish(weigh(view, asked))
    return {"margins": _margins(view, weighing), "exact": weighing.is_exact}


def _analyse(request: Json) -> Json:
    analysis = analyse(parse_setup(request))
    return {"margins": _margins(analysis.view, analysis.weighing), "exact": analysis.is_exact}


def _opponents(request: Json) -> Json:
    return {
        "opponents": [
            {"name": REGULARS[level].name, "level": level, "rating": bot.rating}
            for level, bot in BOTS.items()
        ]
    }


def _solve(request: Json) -> Json:
    found = margins(parse_record(required(request, "record")))
    return {"margins": {format_move(move): margin for move, margin in found.items()}}


def _studies(request: Json) -> Json:
    return {
        "studies": [
            {
                "id": study["id"],
                "title": study["title"],
                "record": {key: study[key] for key in RECORD_KEYS},
                "target": study["target"],
            }
            for study in read_course()
        ]
    }


def _puzzles(request: Json) -> Json:
    return {
        "puzzles": [
            {
                "id": puzzle.id,
                "record": format_record(puzzle.start()),
                "answers": [format_move(move) for move in puzzle.answers()],
                "rating": puzzle.rating,
                "themes": list(puzzle.themes),
            }
            for puzzle in read_puzzles()
        ]
    }


_OPERATIONS: dict[str, Callable[[Json], Json]] = {
    "replay": _replay,
    "score": _score,
    "move": _move,
    "evaluate": _evaluate,
    "analyse": _analyse,
    "opponents": _opponents,
    "solve": _solve,
    "studies": _studies,
    "puzzles": _puzzles,
}


def answer(line: bytes) -> Json:
    try:
        request = as_object(parse_json(line.rstrip(b"\r\n"), RECORD_SIZE_LIMIT), "a request")
    except EscobaError as error:
        return {"error": f"cannot read the request: {error}"}
    try:
        return _OPERATIONS[as_choice(required(request, "op"), "op", _OPERATIONS)](request)
    except EscobaError as error:
        return {"error": str(error)}


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line; an oversized one is cut just past the limit, so it cannot fill memory."""
    longest = RECORD_SIZE_LIMIT + len(b"\r\n") + 1
    while line := source.readline(longest):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(longest)


def run_engine(source: BinaryIO, sink: TextIO) -> None:
    for line in _lines(source):
        print(json.dumps(answer(line)), file=sink, flush=True)
