"""Modules that a start does without. The page imports them before they are used, while nothing happens."""

from importlib import import_module

from escoba.slices import Search

TABLE_PARTS = (
    "app.dialogs.pause",
    "ui.score_sheet",
    "app.dialogs.score",
    "app.dialogs.deck",
    "online.codes",
    "app.match.round_result",
    "app.result.view",
    "app.result.local",
)
COACH = (
    "bots.solver",
    "bots.master.standings",
    "bots.master.fitted",
    "bots.master.playouts",
    "bots.master.match_odds",
    "game.coach.weighing",
    "game.coach.skill",
    "storage.skill_lines",
    "storage.coaching",
    "storage.recent_marks",
    "storage.well_played",
    "storage.feats",
)


def import_in_slices(modules: tuple[str, ...]) -> Search[None]:
    """Importing them in one go would hold up a tap."""
    for module in modules:
        import_module(f"escoba.{module}")
        yield
