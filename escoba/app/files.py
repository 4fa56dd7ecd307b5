"""Files that leave the game and come into it."""

from collections.abc import Callable

from escoba._language import N_, Phrase, lazy
from escoba.app.jobs import Job
from escoba.app.screen import Context, date_now
from escoba.engine.errors import EscobaError
from escoba.engine.fields import Json
from escoba.slices import Search
from escoba.storage import backups, restoring
from escoba.storage.backups import Progress
from escoba.storage.restoring import Restored

_STOPPED = lazy("The import was stopped. Nothing was changed.")


def make_backup(context: Context, keys: list[str], then: Callable[[str], None]) -> None:
    def made(text: str) -> None:
        context.refresh()  # an unfinished match now counts as practice
        then(text)

    saves = context.saves
    Job(context, N_("Making the backup"), lambda tell: backups.export_backup(saves, keys, tell), made).start()


def export_backup(context: Context) -> None:
    name = f"escoba-backup-{context.device.today()}.json"
    make_backup(context, context.saves.match_keys(), lambda text: context.device.download(name, text))


def export_set_aside(context: Context) -> None:
    # One file, since browsers block a second download; a lone save comes out as it was stored.
    texts = context.saves.store.unread_texts().values()
    context.device.download(f"escoba-set-aside-{context.device.today()}.txt", "\n".join(texts))


class Importer:
    """Takes in a record or a backup for a dialog, which shows the outcome."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.outcome: str | Phrase | Restored = ""
        self.has_failed = False

    def import_(self) -> None:
        self._context.device.pick_file(self._take_file)

    def take(self, name: str | Phrase, data: Json, is_backup: bool) -> None:
        self.fail(_STOPPED)  # which is seen only if the work does not reach its end
        taking = Job(
            self._context,
            N_("Checking the backup"),
            lambda tell: self._taking(name, data, is_backup, tell),
            lambda _nothing: self._context.refresh(),
        )
        taking.start()

    def fail(self, outcome: str | Phrase) -> None:
        self.outcome, self.has_failed = outcome, True

    def _take_file(self, name: str, content: bytes | None) -> None:
        try:
            if content is None:
                raise EscobaError(lazy("the browser could not read it"))
            self.take(name, *restoring.read_file(content))
        except EscobaError as error:
            self._refuse(name, error)

    def _refuse(self, name: str | Phrase, error: EscobaError) -> None:
        self.fail(lazy("Cannot import {name}: {cause}. Nothing was changed.", name=name, cause=error.wording))

    def _taking(self, name: str | Phrase, data: Json, is_backup: bool, tell: Progress) -> Search[None]:
        context = self._context
        context.saves.follow_other_tabs()
        try:
            if is_backup:
                restored = yield from restoring.restore_backup(context.saves, data, tell)
                self.outcome, self.has_failed = restored, False
            else:
                restoring.import_record(context.saves, data, date_now(context))
                context.go("play")
        except EscobaError as error:
            self._refuse(name, error)
