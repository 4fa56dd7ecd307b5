"""What is waiting for the player, read from the saves alone."""

from escoba._language import _
from escoba.app.screen import Context
from escoba.features.menu.destinations import Note
from escoba.game.names import tidy_name
from escoba.game.streak import daily_name
from escoba.storage.saves import Saves
from escoba.storage.schema import CURRENT_PAD, ROOM_TURNS, ROOMS_UNSENT, STUDIES


def training_notes(context: Context) -> tuple[Note, ...]:
    study = context.saves[STUDIES].find(daily_name(context.device.today()))
    return () if study and study.solved else (Note(_("New today")),)


def room_notes(saves: Saves) -> tuple[Note, ...]:
    """A turn of one's own matters most."""
    turns = saves[ROOM_TURNS].get().rooms.values()
    notes = [Note(_("Not sent yet"), is_urgent=True)] if saves[ROOMS_UNSENT].get().rooms else []
    if "" in turns:
        notes.append(Note(_("Your turn"), is_urgent=True))
    elif turns and not notes:
        notes.append(Note(_("{name}'s turn").format(name=tidy_name(min(turns)))))
    return tuple(notes)


def scorepad_notes(saves: Saves) -> tuple[Note, ...]:
    # Only someone who keeps score pays for importing the scorekeeper.
    pad = saves.scorepads.find(saves.scorepads.current_key() or "") if saves[CURRENT_PAD].has() else None
    is_unfinished = pad and not pad.is_blank and pad.standing.winner is None
    return (Note(_("Unfinished")),) if is_unfinished else ()
