"""What is waiting for the player, read from the saves alone."""

from typing import NamedTuple

from escoba._language import _
from escoba.app.screen import Context
from escoba.features.menu.destinations import Destination, Note
from escoba.game.names import tidy_name
from escoba.game.streak import daily_name, streak
from escoba.storage.saves import Saves
from escoba.storage.schema import CURRENT_PAD, ROOM_TURNS, ROOMS_UNSENT, STUDIES
from escoba.ui.actions import on


class Today(NamedTuple):
    is_solved: bool
    streak: int


def read_today(context: Context) -> Today:
    progress, day = context.saves[STUDIES], context.device.today()
    is_solved = progress.get(daily_name(day)).solved is not None
    return Today(is_solved, streak(progress.find, day))


def daily_study(context: Context, today: Today | None) -> Destination:
    """Without `today`, it says only what is true on any day."""
    place = Destination("daily", _("Daily study"), on(context.go, "daily"), _("A new one every day"))
    if today is None:
        return place
    status = _("Solved today") if today.is_solved else _("Waiting for you")
    if today.streak > 1:
        status += " · " + _("{count}-day streak").format(count=today.streak)
    return place._replace(detail=status, mark="done" if today.is_solved else "waiting")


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
