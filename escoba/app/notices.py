"""Trouble that the player should hear of, each with a way on."""

from typing import NamedTuple

from escoba.app.store import StorageFullError, Store
from escoba.engine.errors import NewerFormatError


class Notice(NamedTuple):
    name: str
    text: str
    ways_on: tuple[tuple[str, str], ...] = ()  # each a label and an action


OTHER_TAB = Notice("other-tab", "You played in another tab, so this one has caught up.")
ARTWORK_FAILED = Notice(
    "artwork",
    "The card pictures did not load. You can play on: each card names its suit.",
    (("Try again", "retry-artwork"),),
)
UPDATE_READY = Notice("update", "A new version is ready. Your matches are kept.", (("Update", "update"),))

_UNAVAILABLE = Notice(
    "storage-unavailable",
    "This browser is not letting the game save. You can play on, but export a backup before you leave.",
    (("Export backup", "export-backup"),),
)
_FULL = Notice(
    "storage-full",
    "Storage is full, so new plays are not saved. You can play on: export a backup, or delete old matches.",
    (("Export backup", "export-backup"), ("History", "matches")),
)
_NEARLY_FULL = _FULL._replace(
    name="storage-short",
    text="Storage is running short. Nothing has been lost: export a backup, then delete some old matches.",
)
_NEWER = Notice(
    "newer-save",
    "A save comes from a newer version of Escoba and is left untouched. Update the game to open it.",
    (("Check for update", "update"),),
)


def storage_notices(store: Store) -> list[Notice]:
    notices = []
    for error in store.unreadable.values():
        if isinstance(error, NewerFormatError):
            notices.append(_NEWER._replace(ways_on=()) if store.failure else _NEWER)
        else:
            text = f"A damaged save was set aside, and the rest is intact. The damage: {error}."
            notices.append(Notice("invalid-save", text, (("Download it", "export-set-aside"),)))
    if store.failure:
        notices.append(_FULL if isinstance(store.failure, StorageFullError) else _UNAVAILABLE)
    elif store.is_nearly_full:
        notices.append(_NEARLY_FULL)
    return notices
