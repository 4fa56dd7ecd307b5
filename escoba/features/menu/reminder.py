"""The offer to install the game or make a backup, since a browser may clear what a mere tab has saved."""

from escoba._language import N_
from escoba.app.screen import Context
from escoba.storage.notes import Reminder
from escoba.storage.schema import MATCHES, REMINDER
from escoba.ui.actions import Action
from escoba.ui.notice import Notice

_TEXT = N_("Your browser may erase your progress. Install the game, or keep a backup.")
# In the schema's units: a finished match is enough, and the next offer takes twenty more at least.
_FIRST, _MORE, _TIMES = 3, 60, 3


def due_reminder(context: Context) -> Reminder | None:
    """What to note once it has been shown."""
    saves, installation, game = context.saves, context.device.installation, context.saves.matches.current
    if installation.is_installed or installation.is_persistent or saves.is_short_of_room:
        return None
    amount = saves.amount_of_play() - (MATCHES.worth if game and not game.is_finished else 0)
    before = saves[REMINDER].get().offered_at
    return (
        Reminder(amount) if amount >= (max(before + _MORE, before * _TIMES) if before else _FIRST) else None
    )


def reminder_notice(install: Action, export_backup: Action) -> Notice:
    return Notice("keep-progress", _TEXT, ((N_("Install"), install), (N_("Export backup"), export_backup)))
