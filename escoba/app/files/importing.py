"""Takes in a record or a backup for a dialog, which shows the outcome."""

from escoba._language import N_, Phrase, _, lazy
from escoba.app.files.import_report import import_report
from escoba.app.files.jobs import Job
from escoba.app.match.new_match import open_match
from escoba.app.routes import resume_work
from escoba.app.screen import Context, date_now
from escoba.engine.errors import EscobaError
from escoba.engine.fields import Json
from escoba.slices import Search
from escoba.storage.backups import Tell
from escoba.storage.restoring import Restoring, import_record, read_file
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

_STOPPED = lazy("The import was stopped. Import the file again to bring in the rest.")


class Importer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.failure: str | Phrase = ""
        self._restored: Restoring | None = None
        self._exported: str | Phrase = ""

    @property
    def outcome(self) -> str:
        restored, store = self._restored, self._context.saves.store
        if restored:
            return "\n".join(import_report(restored, is_saved=not store.failure))
        return str(self.failure or self._exported)

    def note_export(self, name: str) -> None:
        """Its news takes the place of an import's."""
        self.fail("")
        self._exported = lazy("Look for {name} in your downloads. On another phone, import it.", name=name)

    def offers(self) -> Node | None:
        """Of what the file has, where the device has kept its own."""
        restored, buttons = self._restored, []
        if restored and restored.other_choices:
            buttons.append(
                button(_("Use the file's rules and settings"), on(self.use_files_settings, restored))
            )
        if restored and (key := restored.other_match):
            buttons.append(button(_("Continue the file's match"), on(open_match, self._context, key)))
        return h("div.actions", *buttons) if buttons else None

    def use_files_settings(self, restored: Restoring) -> None:
        restored.use_other_choices()
        self._context.refresh()

    def import_(self) -> None:
        self._context.device.pick_file(self._take_file)

    def take(self, name: str | Phrase, data: Json, is_backup: bool) -> None:
        self.fail(_STOPPED)  # which is seen only if the work does not reach its end
        Job(
            self._context, N_("Importing the backup"), lambda tell: self._taking(name, data, is_backup, tell)
        ).start()

    def fail(self, failure: str | Phrase) -> None:
        self.failure, self._restored = failure, None

    def _take_file(self, name: str, content: bytes | None) -> None:
        try:
            if content is None:
                raise EscobaError(lazy("the browser could not read it"))
            self.take(name, *read_file(content))
        except EscobaError as error:
            self._refuse(name, error)

    def _refuse(self, name: str | Phrase, error: EscobaError) -> None:
        self.fail(lazy("Cannot import {name}: {cause}. Nothing was changed.", name=name, cause=error.wording))

    def _taking(self, name: str | Phrase, data: Json, is_backup: bool, tell: Tell) -> Search[None]:
        context = self._context
        context.saves.follow_other_tabs()
        try:
            if is_backup:
                yield from (restoring := Restoring(context.saves, data)).run(tell)
                self.failure, self._restored = "", restoring
                resume_work(context)
            else:
                import_record(context.saves, data, date_now(context))
                context.go("play")
        except EscobaError as error:
            self._refuse(name, error)
