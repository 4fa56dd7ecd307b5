"""The arena's arguments and progress bar."""

import argparse
from contextlib import closing

from tqdm import tqdm

from escoba.bots.levels import LEVELS
from escoba.cli.arena.contest import Contest, Tally, tallies
from escoba.cli.arena.players import parse_entrant
from escoba.cli.arena.results import report
from escoba.engine.fields import MEGABYTE, parse_json
from escoba.engine.rules import RULE_SETS, for_table, parse_rules

_MATCHES = 200
_FEWEST_FOR_AN_INTERVAL = 2


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 10**9:
        raise argparse.ArgumentTypeError(f"it must be a whole number above 0, not {text!r}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name in "AB":
        parser.add_argument(name, help=f"{', '.join(LEVELS)}, or the quoted command of a program")
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--matches", type=_positive, default=_MATCHES, metavar="N", help="default: %(default)s"
    )
    length.add_argument("--rounds", type=_positive, metavar="N", help="play matches until N rounds are done")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument(
        "--rules",
        default="classic",
        help=f"""{", ".join(RULE_SETS)}, or JSON as in a record, such as '{{"partners": false}}'""",
    )
    parser.add_argument("--seed", default="0", help="any text; default: %(default)s")
    parser.add_argument("--jobs", type=_positive, metavar="N", help="default: one for each core")
    parser.add_argument("--level", default="master", help="what programs are asked for; default: %(default)s")
    parser.add_argument(
        "--timeout",
        type=_positive,
        default=30,
        metavar="S",
        help="for a program's reply; default: %(default)s",
    )


def run_arena(arguments: argparse.Namespace) -> None:
    first, second = (
        parse_entrant(text, arguments.level, arguments.timeout) for text in (arguments.A, arguments.B)
    )
    given = parse_json(arguments.rules, MEGABYTE) if "{" in arguments.rules else arguments.rules
    rules = for_table(parse_rules(given), arguments.players)
    contest = Contest((first, second), rules, arguments.players, arguments.seed)
    unit = "rounds" if arguments.rounds else "matches"
    left, results = getattr(arguments, unit), list[Tally]()
    with closing(tallies(contest, arguments.jobs)) as played, tqdm(total=left, unit=f" {unit}") as bar:
        while left > 0 or len(results) < _FEWEST_FOR_AN_INTERVAL:
            results.append(next(played))
            done = min(getattr(results[-1], unit), left)
            bar.update(done)
            left -= done
    print(report(contest, results))
