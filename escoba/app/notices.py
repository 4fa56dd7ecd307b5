"""Trouble that the player should hear of, each with a way on."""

from typing import NamedTuple

from escoba._language import N_, Phrase, _, lazy
from escoba.engine.errors import NewerFormatError
from escoba.storage.store import StorageFullError, Store


class Notice(NamedTuple):
    name: str
    wording: str | Phrase  # untranslated, so that a dismissal outlasts a change of language
    offers: tuple[tuple[str, str], ...] = ()  # each a label and an action

    @property
    def text(self) -> str:
        return _(self.wording) if isinstance(self.wording, str) else str(self.wording)

    @property
    def ways_on(self) -> tuple[tuple[str, str], ...]:
        return tuple((_(label), action) for label, action in self.offers)


OTHER_TAB = Notice("other-tab", N_("You played in another tab, so this one has caught up."))
ARTWORK_FAILED = Notice(
    "artwork",
    N_("The card pictures did not load. You can play on: each card names its suit."),
    ((N_("Try again"), "retry-artwork"),),
)
UPDATE_READY = Notice(
    "update", N_("A new version is ready. Your matches are kept."), ((N_("Update"), "update"),)
)

_UNAVAILABLE = Notice(
    "storage-unavailable",
    N_("This browser is not letting the game save. You can play on, but export a backup before you leave."),
    ((N_("Export backup"), "export-backup"),),
)
_FULL = Notice(
    "storage-full",
    N_(
        "Storage is full, so new plays are not saved."
        " You can play on: export a backup, or delete old matches."
    ),
    ((N_("Export backup"), "export-backup"), (N_("History"), "matches")),
)
_NEARLY_FULL = _FULL._replace(
    name="storage-short",
    wording=N_(
        "Storage is running short. Nothing has been lost: export a backup, then delete some old matches."
    ),
)
_NEWER = Notice(
    "newer-save",
    N_("A save comes from a newer version of Escoba and is left untouched. Update the game to open it."),
    ((N_("Check for update"), "update"),),
)


def storage_notices(store: Store) -> list[Notice]:
    notices = []
    for error in store.unreadable.values():
        if isinstance(error, NewerFormatError):
            notices.append(_NEWER._replace(offers=()) if store.failure else _NEWER)
        else:
            text = lazy(
                "A damaged save was set aside, and the rest is intact. The damage: {cause}.",
                cause=error.wording,
            )
            notices.append(Notice("invalid-save", text, ((N_("Download it"), "export-set-aside"),)))
    if store.failure:
        notices.append(_FULL if isinstance(store.failure, StorageFullError) else _UNAVAILABLE)
    elif store.is_nearly_full:
        notices.append(_NEARLY_FULL)
    return notices
