"""Starting a run of puzzles, and how it stands."""

from escoba._language import _
from escoba.app.screen import Context
from escoba.storage.schema import PUZZLES


def new_run(context: Context) -> None:
    """Unless one is under way, here or in another tab."""
    context.saves[PUZZLES].update(lambda log: log.with_new_run(int(context.device.now().timestamp())))
    context.go("puzzles/run")


def best_run_text(count: int) -> str:
    return _("Your best run: {count}").format(count=count)
