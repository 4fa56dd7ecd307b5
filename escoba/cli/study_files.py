"""What lies in `studies/`: a file for each of the twenty, the daily pool, and the puzzles."""

import json
from pathlib import Path

from escoba.cli.site.toolchain import STUDIES
from escoba.engine.fields import Json
from escoba.game.puzzle import Puzzle, parse_puzzles

PUZZLES_FILE = STUDIES / "puzzles/puzzles.json"
_POOL = "daily/pool.jsonl"


def compact_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def read_course(folder: Path = STUDIES) -> list[Json]:
    return [json.loads(path.read_bytes()) for path in sorted(folder.glob("[0-9][0-9].json"))]


def read_pool(folder: Path = STUDIES) -> list[Json]:
    return [json.loads(line) for line in (folder / _POOL).read_bytes().splitlines()]


def read_puzzles(path: Path = PUZZLES_FILE) -> list[Puzzle]:
    return list(parse_puzzles(path.read_text("utf-8")).values())


def write_studies(folder: Path, course: list[Json], pool: list[Json]) -> None:
    (folder / _POOL).parent.mkdir(parents=True, exist_ok=True)
    for number, study in enumerate(course, 1):
        lines = (
            f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in study.items()
        )
        (folder / f"{number:02}.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    (folder / _POOL).write_bytes("".join(f"{compact_text(study)}\n" for study in pool).encode())
