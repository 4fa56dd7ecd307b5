"""Backups: making one, and bringing one in. Settings leads here, and History has the same buttons."""

from escoba._language import _
from escoba.app.files import exporting
from escoba.app.files.importing import Importer
from escoba.app.screen import Context, Dialog
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


def backup_parts(context: Context, importer: Importer) -> list[Node | None]:
    outcome = h("p.outcome", importer.outcome, role="alert", data_error=bool(importer.failure))
    return [
        h(
            "div.actions",
            button(_("Export backup"), on(exporting.export_backup, context, importer.note_export)),
            button(_("Import a file"), on(importer.import_)),
        ),
        exporting.seats_note(context),
        outcome if importer.outcome else None,
        importer.offers(),
    ]


class BackupsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.importer = Importer(context)

    def view(self) -> list[Node]:
        about = _(
            "Your progress is saved only here. A backup is a file that keeps it safe, or takes it to another"
            " phone. Importing one removes nothing."
        )
        return self.frame(_("Backups"), [h("p", about), *backup_parts(self.context, self.importer)])


def open(context: Context, _path: str) -> Dialog:
    return BackupsDialog(context)
