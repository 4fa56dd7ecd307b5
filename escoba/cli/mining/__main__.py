"""Mines the studies. With the default seed and rounds, it writes the positions that ship."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from escoba.cli.mining.candidates import Candidate, mine_round
from escoba.cli.mining.selection import Picker
from escoba.cli.study_files import read_course, write_studies
from escoba.engine.errors import EscobaError
from escoba.engine.fields import Json
from escoba.engine.record import format_record

SEED = "escoba"
_ROUNDS = 150_000
_WORDS = ("title", "intro", "explanation")


def _mine(seed: str, rounds: int) -> list[Candidate]:
    candidates = []
    with ProcessPoolExecutor() as workers:
        for done, found in enumerate(workers.map(partial(mine_round, seed), range(rounds), chunksize=200), 1):
            candidates += found
            if done % 1000 == 0 or done == rounds:
                ending = "\n" if done == rounds else ""
                print(f"\r{done:,} rounds, {len(candidates):,} candidates", end=ending, file=sys.stderr)
    return candidates


def entry(found: Candidate) -> Json:
    return {"target": found.target, "themes": list(found.themes)} | format_record(found.start)


def _course_entry(number: int, found: Candidate) -> Json:
    """The words are not generated: a position that already ships keeps its own, and a new one has none."""
    position = entry(found)
    shipped = next((study for study in read_course() if study["rounds"] == position["rounds"]), {})
    return {"id": number} | {key: shipped.get(key, "") for key in _WORDS} | position


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m escoba.cli.mining", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write them")
    parser.add_argument("--seed", default=SEED, help="any text; default: %(default)s")
    parser.add_argument("--rounds", type=int, default=_ROUNDS, help="default: %(default)s")
    arguments = parser.parse_args()
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        picker = Picker(_mine(arguments.seed, arguments.rounds))
        course = [_course_entry(number, found) for number, found in enumerate(picker.course(), 1)]
        write_studies(arguments.out, course, [entry(found) for found in picker.pool()])
    except (EscobaError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
