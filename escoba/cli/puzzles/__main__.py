"""Mines the puzzles. With the default seed and count, it writes the file that ships."""

import argparse
from pathlib import Path

from tqdm import tqdm

from escoba.cli.puzzles.selection import Miner
from escoba.cli.study_files import read_puzzles
from escoba.game.puzzle import format_puzzles

SEED = "puzzles"
_COUNT = 1200


def _write(path: Path, text: str) -> None:
    """In one step, so that a run can be stopped at any moment."""
    draft = path.with_name(f"{path.name}.new")
    draft.write_bytes(text.encode())
    draft.replace(path)


def mine(path: Path, seed: str, count: int) -> list[int]:
    """Adds to the file, if there is one, and returns its ids."""
    miner = Miner(seed)
    for puzzle in read_puzzles(path) if path.exists() else ():
        if puzzle.seed != seed:
            raise ValueError(f"it was mined with another seed, {puzzle.seed!r}")
        miner.keep(puzzle)
    path.parent.mkdir(parents=True, exist_ok=True)
    _write(path, format_puzzles(seed, miner.puzzles))
    with tqdm(total=count, initial=len(miner.puzzles), unit=" puzzles", disable=None) as progress:
        number = miner.puzzles[-1].id if miner.puzzles else 0
        while len(miner.puzzles) < count:
            number += 1
            if found := miner.find(number):
                miner.keep(found)
                _write(path, format_puzzles(seed, miner.puzzles))
                progress.update()
    return [puzzle.id for puzzle in miner.puzzles]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m escoba.cli.puzzles", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="continued, if it exists")
    parser.add_argument("--seed", default=SEED, help="any text; default: %(default)s")
    parser.add_argument("--count", type=int, default=_COUNT, help="default: %(default)s")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")
    try:
        ids = mine(arguments.out, arguments.seed, arguments.count)
    except (ValueError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {arguments.out}: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130, f"{parser.prog}: stopped. The same command goes on from here\n")
    print(f"{len(ids):,} puzzles, from deals up to {max(ids, default=0):,}")


if __name__ == "__main__":
    main()
