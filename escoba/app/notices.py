"""The notices that any screen may carry, and which one is shown."""

from collections.abc import Iterator

from escoba._language import N_, _, lazy
from escoba.app.screen import Context, Screen, link
from escoba.engine.view import View
from escoba.storage.store import StorageFullError
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice

_OTHER_TAB = Notice("other-tab", N_("You played in another tab, so this one has caught up."))
_ARTWORK_FAILED = N_("The card pictures did not load. You can play on: each card names its suit.")
_UPDATE_READY = N_("A new version is ready. Your matches are kept.")
_UNAVAILABLE = N_(
    "This browser is not letting the game save. You can play on, but export a backup before you leave."
)
_FULL = N_(
    "Storage is full, so new plays are not saved. You can play on: export a backup, or make room in History."
)
_NEARLY_FULL = N_("Storage is running short. Nothing has been lost: you can make room in History.")
_NEWER = N_("A newer version of Escoba has saved here, so this one has stopped saving. Reload to go on.")


def _reload(context: Context) -> None:
    context.device.update()


def _storage_notices(context: Context) -> Iterator[Notice]:
    store = context.saves.store
    if store.is_outdated:
        yield Notice("newer-save", _NEWER, ((N_("Reload"), on(_reload, context)),))
    if store.is_outdated or not (store.damage or store.is_short):
        return
    from escoba.app.files import exporting  # only in trouble, to cost start-up nothing

    for error in store.damage.values():
        text = lazy(
            "A damaged save was set aside, and the rest is intact. The damage: {cause}.", cause=error.wording
        )
        yield Notice("invalid-save", text, ((N_("Download it"), on(exporting.export_set_aside, context)),))
    if store.is_short:
        offers = (
            (N_("Export backup"), on(exporting.export_backup, context)),
            (N_("History"), link(context, "history")),
        )
        if isinstance(store.failure, StorageFullError):
            yield Notice("storage-full", _FULL, offers)
        elif store.failure:
            yield Notice("storage-unavailable", _UNAVAILABLE, offers[:1])
        else:
            yield Notice("storage-short", _NEARLY_FULL, offers)


def unsaved_mark(context: Context, notice: Notice | None) -> Node | None:
    """It cannot be closed, and takes the place of the notice that says the same."""
    store = context.saves.store
    if not store.failure or (notice and notice.name in ("storage-full", "storage-unavailable", "newer-save")):
        return None
    is_full = isinstance(store.failure, StorageFullError)
    text = _("Not saved: storage is full") if is_full else _("Not saved: storage is blocked")
    text = _("Not saved: reload the game") if store.is_outdated else text
    return h("p.unsaved", text, role="status")


class Notices:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._dismissed: set[Notice] = set()
        self.followed: View | None = None  # the position that another tab's play led to

    def most_pressing(self, screen: Screen) -> Notice | None:
        """A phone has room for no more than one."""
        return next((notice for notice in self._standing(screen) if notice not in self._dismissed), None)

    def dismiss(self, notice: Notice) -> None:
        self._dismissed.add(notice)

    def forget_ended(self, screen: Screen) -> None:
        """A dismissal lasts only as long as the trouble does. An update is only out of sight during play."""
        if self._dismissed:
            standing = set(self._standing(screen))
            self._dismissed = {one for one in self._dismissed if one in standing or one.name == "update"}

    def _standing(self, screen: Screen) -> Iterator[Notice]:
        context, device = self._context, self._context.device
        # A dialog shows the complaint itself.
        if context.complaint and not context.has_dialog:
            yield context.complaint
        yield from screen.notices()
        yield from _storage_notices(context)
        if device.has_artwork_failed:
            yield Notice("artwork", _ARTWORK_FAILED, ((N_("Try again"), on(device.load_artwork)),))
        if screen.table and screen.table.scene.position is self.followed:
            yield _OTHER_TAB
        # A table has no room for it, and shows its words as a caption.
        if context.errand and not screen.table:
            yield context.errand
        # Updating reloads the page, which would break into a round or lose what is held only in memory.
        if (
            device.is_update_ready
            and screen.state not in ("your-turn", "waiting")
            and not context.saves.store.failure
        ):
            yield Notice("update", _UPDATE_READY, ((N_("Update"), on(device.update)),))
