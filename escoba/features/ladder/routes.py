"""`ladder`, and under it `pairs`, `shelf` and `champion`."""

from escoba.app.screen import Context, Screen
from escoba.features.ladder.ending import EndingScreen
from escoba.features.ladder.pairs import PairsScreen
from escoba.features.ladder.regulars import RegularsScreen
from escoba.features.ladder.shelf import ShelfScreen


def open(context: Context, path: str) -> Screen:
    context.saves.ladder.record()
    if path == EndingScreen.route:
        return (EndingScreen if context.saves.ladder.honours.is_champion else ShelfScreen)(context)
    return {one.route: one for one in (PairsScreen, ShelfScreen)}.get(path, RegularsScreen)(context)
