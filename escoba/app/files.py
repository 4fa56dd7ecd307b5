"""Files that leave the game and come into it."""

from escoba._language import Phrase, lazy
from escoba.app.screen import Context, date_now
from escoba.bots.search import Search, Task
from escoba.engine.errors import EscobaError
from escoba.storage import backups
from escoba.storage.backups import Restored

# Enough that a small backup is done before anything is drawn.
_SLICES_AT_ONCE = 8
_MATCHES_BETWEEN_REDRAWS = 20


def export_backup(context: Context) -> None:
    text = backups.export_backup(context.saves)
    context.device.download(f"escoba-backup-{date_now(context)[:10]}.json", text)
    context.refresh()  # an unfinished match now counts as practice


def export_set_aside(context: Context) -> None:
    # One file, since browsers block a second download; a lone save comes out as it was stored.
    texts = context.saves.store.unread_texts().values()
    context.device.download(f"escoba-set-aside-{date_now(context)[:10]}.txt", "\n".join(texts))


class Importer:
    """Takes in a record or a backup for a dialog. Closing the dialog abandons a backup, whole."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._restoring: Task[None] | None = None
        self.outcome: str | Phrase | Restored = ""
        self.has_failed = False

    @property
    def restoring(self) -> Task[None] | None:
        """Each of its slices checks one match."""
        return self._restoring if self._restoring and self._restoring.is_running else None

    def import_(self) -> None:
        self._context.device.pick_file(self.take)

    def take(self, name: str | Phrase, content: bytes | None) -> None:
        self.outcome, self.has_failed = "", False
        self._restoring = Task(self._taking(name, content), _MATCHES_BETWEEN_REDRAWS).run(_SLICES_AT_ONCE)

    def _taking(self, name: str | Phrase, content: bytes | None) -> Search[None]:
        context = self._context
        context.saves.follow_other_tabs()
        try:
            if content is None:
                raise EscobaError(lazy("the browser could not read it"))
            data, is_backup = backups.read_file(content)
            if is_backup:
                self.outcome = yield from backups.restore_backup(context.saves, data)
            else:
                backups.import_record(context.saves, data, date_now(context))
                context.go("play")
        except EscobaError as error:
            self.outcome = lazy(
                "Cannot import {name}: {cause}. Nothing was changed.", name=name, cause=error.wording
            )
            self.has_failed = True
        context.refresh()
