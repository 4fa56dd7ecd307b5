"""The shipped studies, and the saves that unlock them."""

import json

from escoba.cli.study_files import read_course, read_pool

COURSE, POOL = read_course(), read_pool()
_SOLVED = {
    "format": 1,
    "moves": [],
    "hints": 0,
    "slips": 0,
    "solved": {"on": "2027-01-01", "hints": 0, "slips": 0},
}
UNLOCKED = {f"escoba:study:{number}": json.dumps(_SOLVED) for number in range(1, 20)}
