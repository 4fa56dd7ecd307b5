"""The builds that a benchmark takes in turn, and how their figures are shown."""

import sys
from pathlib import Path

from escoba.cli.site.builder import cached_site

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


def sites() -> list[Path]:
    """This build, and then the one in the folder that the command names, if any."""
    return [cached_site(), *map(Path, sys.argv[1:2])]


def report(name: str, figures: list[float], unit: str = "ms") -> None:
    own, other = figures[0], figures[-1]
    ratio = f", a ratio of {own / other:.2f}" if other else ""
    against = f" against {other:.1f}{ratio}" if figures[1:] else ""
    print(f"{name}: {own:.1f} {unit}{against}", flush=True)
