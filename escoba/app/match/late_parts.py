"""What a table imports only when it is used. The page does so sooner, while nothing is happening."""

from importlib import import_module

from escoba.slices import Search

# One at a time, since importing them in one go would hold up a tap.
_MODULES = (
    "app.dialogs.pause",
    "ui.score_sheet",
    "app.dialogs.score",
    "app.dialogs.deck",
    "online.codes",
    "app.match.round_result",
    "app.result.view",
    "app.result.local",
)


def import_late_parts() -> Search[None]:
    for module in _MODULES:
        import_module(f"escoba.{module}")
        yield
