"""Backups, and saves that could not be read, as files."""

from collections.abc import Callable

from escoba._language import N_
from escoba.app.files.jobs import Job
from escoba.app.screen import Context
from escoba.storage import backups
from escoba.storage.schema import ROOMS
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice

_HOLDS_SEATS = Notice(
    "holds-seats",
    N_("A backup also holds your seats in rooms. Whoever has it can see your cards and play for you."),
)


def seats_note(context: Context) -> Node | None:
    return h("small", _HOLDS_SEATS.text) if context.saves[ROOMS].names() else None


def make_backup(context: Context, then: Callable[[str], None], only: list[str] | None = None) -> None:
    Job(
        context, N_("Making the backup"), lambda tell: backups.export_backup(context.saves, tell, only), then
    ).start()


def export_backup(context: Context, saved: Callable[[str], None] = lambda _name: None) -> None:
    """`saved` is told the file's name."""
    name = f"escoba-backup-{context.device.today()}.json"
    if seats_note(context) and not context.has_dialog:  # a dialog that offers it has said so
        context.complaint = _HOLDS_SEATS

    def download(text: str) -> None:
        context.device.download(name, text)
        saved(name)

    make_backup(context, download)


def export_set_aside(context: Context) -> None:
    # One file, since browsers block a second download; a lone save comes out as it was stored.
    texts = context.saves.unread_texts()
    context.device.download(f"escoba-set-aside-{context.device.today()}.txt", "\n".join(texts))
