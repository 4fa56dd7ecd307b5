"""What is waiting for the player, read from the saves alone."""

from typing import NamedTuple

from escoba._language import _
from escoba.app.screen import Context
from escoba.features.menu.destinations import Destination, Note
from escoba.storage import daily_streak
from escoba.storage.online_summary import load_summary
from escoba.storage.saves import Saves
from escoba.storage.store import Store
from escoba.ui.actions import on

# How the keys of a history begin. web/shell/picture.js names them too.
_HISTORY = ("match:", "cleared:", "study:daily/", "scorepad:")


def is_newcomer(saves: Saves) -> bool:
    return not (saves.current or any(key.startswith(_HISTORY) for key in saves.store.keys_under("")))


class Today(NamedTuple):
    is_solved: bool
    streak: int


def read_today(context: Context) -> Today:
    progress, day = context.saves.study_progress, context.device.today()
    is_solved = progress.get(daily_streak.daily_name(day)).solved is not None
    return Today(is_solved, daily_streak.streak(progress, day))


def daily_study(context: Context, today: Today | None) -> Destination:
    """Without `today`, it says only what is true on any day."""
    place = Destination("daily", _("Daily study"), on(context.go, "daily"), _("A new one every day"))
    if today is None:
        return place
    status = _("Solved today") if today.is_solved else _("Waiting for you")
    if today.streak > 1:
        status += " · " + _("{count}-day streak").format(count=today.streak)
    return place._replace(detail=status, mark="done" if today.is_solved else "waiting")


def room_notes(store: Store) -> tuple[Note, ...]:
    """A turn of one's own matters most. A friend's is as it was when the room was last open."""
    rooms = load_summary(store)
    notes = [Note(_("Not sent yet"), is_urgent=True)] if rooms.unsent else []
    if "" in rooms.turns.values():
        notes.append(Note(_("Your turn"), is_urgent=True))
    elif rooms.turns and not notes:
        notes.append(Note(_("{name}'s turn").format(name=min(rooms.turns.values()))))
    return tuple(notes)


def scorepad_notes(store: Store) -> tuple[Note, ...]:
    if store.text("scorepad") is None:
        return ()
    # Only someone who keeps score pays for this import.
    from escoba.storage.scorepads import Scorepads

    pads = Scorepads(store)
    pad = pads.get(key) if (key := pads.current_key()) else None
    is_unfinished = pad and not pad.is_blank and pad.standing.winner is None
    return (Note(_("Unfinished")),) if is_unfinished else ()
