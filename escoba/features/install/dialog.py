"""Installing the game, and carrying progress from Safari into the installed app."""

from escoba._language import N_, _, lazy
from escoba.app.files import exporting
from escoba.app.files.importing import Importer
from escoba.app.installation import Installation
from escoba.app.screen import Context, Dialog
from escoba.engine.errors import EscobaError
from escoba.storage.backups import BACKUP_KIND
from escoba.storage.restoring import read_file
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

_CLIPBOARD_OUTCOMES = {
    "copied": N_("Copied. Now open the installed app, and tap Bring your progress, in Settings."),
    "failed": N_("The browser did not let the game copy it. Export a backup instead."),
    "empty": N_("There was nothing to paste. Copy your progress again, or import a backup."),
    "ready": N_("Your progress is ready. Tap Copy my progress once more."),
    "other": N_("What you copied is not your progress. In Safari, tap Copy my progress, then paste it here."),
    "cut-short": N_("Only part of your progress was copied. Copy it again, or import a backup."),
}


def _steps(*steps: str) -> Node:
    return h("ol", *(h("li", step) for step in steps))


class InstallDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.importer = Importer(context)
        self._clipboard = ""  # how the last copy or paste went
        self._backup = ""  # made, but not yet copied

    def copy_progress(self) -> None:
        backup, self._backup = self._backup, ""
        if backup:
            self.context.device.copy(backup, self._note_clipboard)
        else:
            exporting.make_backup(self.context, self._copy_when_made)

    def _copy_when_made(self, backup: str) -> None:
        def note(outcome: str) -> None:
            # Safari lets a page copy only straight after a tap, and a long backup is not ready by then.
            self._backup = backup if outcome == "failed" else ""
            self._note_clipboard("ready" if self._backup else outcome)

        self.context.device.copy(backup, note)

    def paste_progress(self) -> None:
        self.context.device.paste(self._take_pasted)

    def _note_clipboard(self, outcome: str) -> None:
        self._clipboard = outcome
        self.importer.fail("")

    def _take_pasted(self, text: str) -> None:
        self._note_clipboard("" if text else "empty")
        if not text:
            return
        try:
            data, is_backup = read_file(text.encode(errors="replace"))
        except EscobaError:
            data, is_backup = {}, False
        if is_backup or "rounds" in data:
            self.importer.take(lazy("what was copied"), data, is_backup)
        else:
            self._note_clipboard("cut-short" if BACKUP_KIND in text else "other")

    def view(self) -> list[Node]:
        installation = self.context.device.installation
        storage = (
            _("The browser will not clear your matches by itself.")
            if installation.is_persistent
            else _("The browser could clear your matches without asking, so export a backup now and then.")
        )
        parts = self._in_the_app() if installation.is_installed else self._in_the_browser(installation)
        title = _("Bring your progress") if installation.is_installed else _("Install Escoba")
        return self.frame(title, [*parts, self._outcome(), self.importer.offers(), h("small", storage)])

    def _how_to_install(self, installation: Installation) -> Node:
        if installation.can_prompt:
            return button(_("Install now"), on(self.context.device.install), look="primary")
        if installation.is_ios:
            return _steps(
                _("In Safari, tap Share: the square with an arrow. It may be in the menu."),
                _("Choose Add to Home Screen, then Add."),
            )
        return h("p", _("In your browser's menu, choose Install app or Add to Home Screen."))

    def _in_the_browser(self, installation: Installation) -> list[Node]:
        parts = [
            h("p", _("The game gets its own icon, fills the screen and works without the internet.")),
            self._how_to_install(installation),
        ]
        if installation.can_prompt:
            return parts
        return [
            *parts,
            h("h3", _("Take your progress along")),
            h(
                "p",
                _("On an iPhone or iPad the app starts empty. Copy your progress here, and paste it there."),
            ),
            h(
                "div.actions",
                button(_("Copy my progress"), on(self.copy_progress)),
                button(_("Export backup"), on(exporting.export_backup, self.context)),
            ),
            *filter(None, [exporting.seats_note(self.context)]),
        ]

    def _in_the_app(self) -> list[Node]:
        text = _("Escoba is installed. If you played in Safari before, bring your matches and studies here.")
        return [
            h("p", text),
            _steps(
                _("In Safari, open Escoba, tap Settings, Install, then Copy my progress."),
                _("Come back, and paste it."),
            ),
            h(
                "div.actions",
                button(_("Paste my progress"), on(self.paste_progress), look="primary"),
                button(_("Import a file"), on(self.importer.import_)),
            ),
        ]

    def _outcome(self) -> Node:
        text, is_error = self.importer.outcome, bool(self.importer.failure)
        if self._clipboard and not text:
            text = _(_CLIPBOARD_OUTCOMES[self._clipboard])
            is_error = self._clipboard not in ("copied", "ready")
        return h("div", h("p.outcome", text, data_error=is_error) if text else None, role="status")


def open(context: Context, _path: str) -> Dialog:
    return InstallDialog(context)
