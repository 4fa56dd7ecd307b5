"""Where the project and its test data lie."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
RECORDS = ROOT / "tests/records"
FROZEN_FILES = ROOT / "tests/frozen"


def frozen(name):
    """What a released version stored or sent."""
    return json.loads((FROZEN_FILES / f"{name}.json").read_bytes())
