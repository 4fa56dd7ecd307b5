"""The rating and the luck over time. Each is one picture, with its figures in words for a screen reader."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from escoba._language import _
from escoba.bots.registry import BOTS
from escoba.features.progress.figures import Career, Step
from escoba.game.coach.rating import nearest_level
from escoba.game.regulars import REGULARS
from escoba.ui.nodes import Node, h
from escoba.ui.words import signed

Day: TypeAlias = Callable[[str], str]  # words a stored date

_TOP = BOTS["master"].rating
_MARGIN = 30  # of rating, above and below what is drawn
_RUNGS_APART = 12  # at the least, in hundredths of the height, or their names would touch
_SPOKEN_STEPS = 6
_LEAST_LUCK = 10  # the tenths a round that fill half the height, unless a bar is longer


def _path(name: str, *lines: Iterable[tuple[float, float]]) -> Node:
    """On a square of 100, which the styles stretch."""
    data = "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in lines)
    return h(f"path.{name}", d=data)


def _chart(name: str, words: str, career: Career, day: Day, paths: Sequence[Node], *labels: Node) -> Node:
    drawing = h("svg", *paths, viewBox="0 0 100 100", preserveAspectRatio="none")
    ends = dict.fromkeys([day(career.began), day(career.steps[-1].date)])
    dates = h("div.dates", *(h("span", end) for end in ends))
    return h(f"div.timeline.{name}", h("div.plot", drawing, *labels), dates, role="img", aria_label=words)


def _spoken(steps: Sequence[Step]) -> list[Sequence[Step]]:
    count = min(len(steps), _SPOKEN_STEPS)
    return [steps[len(steps) * part // count : len(steps) * (part + 1) // count] for part in range(count)]


def _rungs(nearest: str, height: Callable[[int], float]) -> list[Node]:
    """The regulars whose names have room, starting from the nearest."""
    shown: dict[str, float] = {}
    for level in sorted(BOTS, key=lambda level: abs(BOTS[level].rating - BOTS[nearest].rating)):
        y = height(BOTS[level].rating)
        if 0 <= y <= 100 and all(abs(y - other) >= _RUNGS_APART for other in shown.values()):
            shown[level] = y
    return [
        h(
            "span.rung",
            h("span", REGULARS[level].name, " ", h("i", str(BOTS[level].rating))),
            style=f"top: {y:.1f}%",
        )
        for level, y in shown.items()
    ]


def rating_chart(career: Career, day: Day) -> Node:
    # A single match is drawn as a level line.
    found = [step.estimate for step in career.steps] * (1 if career.steps[1:] else 2)
    ratings = [one.rating for one in found]
    lows = [max(one.rating - one.reach, 0) for one in found]
    highs = [min(one.rating + one.reach, _TOP) for one in found]
    nearest = nearest_level(ratings[-1])
    low, high = min(*lows, BOTS[nearest].rating) - _MARGIN, max(*highs, BOTS[nearest].rating) + _MARGIN

    def height(rating: int) -> float:
        return 100 * (high - rating) / (high - low)

    def line(values: Sequence[int]) -> list[tuple[float, float]]:
        return [(100 * step / (len(values) - 1), height(value)) for step, value in enumerate(values)]

    paths = _path("band", line(highs) + line(lows)[::-1]), _path("course", line(ratings))
    now = h("span.today", style=f"top: {height(ratings[-1]):.1f}%")
    told = dict.fromkeys([career.steps[0], *(part[-1] for part in _spoken(career.steps))])
    figures = "; ".join(f"{day(step.date)}: {step.estimate.rating} ± {step.estimate.reach}" for step in told)
    words = _("Your rating over time. {figures}").format(figures=figures)
    return _chart("rating-chart", words, career, day, paths, *_rungs(nearest, height), now)


def luck_chart(career: Career, day: Day) -> Node:
    lucks = [step.luck / step.rounds for step in career.steps]
    most, width = max(_LEAST_LUCK, *map(abs, lucks)), 100 / len(lucks)
    half = min(0.36 * width, 4)
    bars: dict[str, list[list[tuple[float, float]]]] = {"good": [], "bad": []}
    for step, luck in enumerate(lucks):
        x, y = (step + 0.5) * width, 50 - 50 * luck / most
        bars["good" if luck > 0 else "bad"].append(
            [(x - half, 50), (x - half, y), (x + half, y), (x + half, 50)]
        )
    paths = [*(_path(name, *lines) for name, lines in bars.items()), _path("zero", [(0, 50), (100, 50)])]
    scale = (
        h("span.rung", h("span", text, " ", h("i", signed(tenths / 10, 1))), style=f"top: {top}%")
        for text, tenths, top in ((_("For you"), most, 0), (_("Against"), -most, 100))
    )
    figures = "; ".join(
        f"{day(part[-1].date)}: {signed(sum(step.luck for step in part) / 10, 1)}"
        for part in _spoken(career.steps)
    )
    words = _("Your luck in points, in the matches up to each date. {figures}").format(figures=figures)
    return _chart("luck-chart", words, career, day, paths, *scale)
