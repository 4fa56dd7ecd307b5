"""The offer to install the game or make a backup, since a browser may clear what a mere tab has saved."""

from escoba._language import _
from escoba.app.screen import Context
from escoba.storage.notes import Reminder
from escoba.storage.schema import MATCHES, REMINDER
from escoba.ui.nodes import Node, h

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


def reminder_words() -> Node:
    """It has no buttons of its own: the menu marks Settings, where backups and installing are."""
    text = _("Your browser may erase your progress. In Settings, keep a backup or install the game.")
    return h("p.reminder", text, role="status", data_notice="keep-progress")
