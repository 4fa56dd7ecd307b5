"""Backups, and saves that could not be read, as files."""

from collections.abc import Callable

from escoba._language import N_
from escoba.app.files.jobs import Job
from escoba.app.screen import Context
from escoba.storage import backups


def make_backup(context: Context, then: Callable[[str], None], only: list[str] | None = None) -> None:
    Job(
        context, N_("Making the backup"), lambda tell: backups.export_backup(context.saves, tell, only), then
    ).start()


def export_backup(context: Context) -> None:
    name = f"escoba-backup-{context.device.today()}.json"
    make_backup(context, lambda text: context.device.download(name, text))


def export_set_aside(context: Context) -> None:
    # One file, since browsers block a second download; a lone save comes out as it was stored.
    texts = context.saves.unread_texts()
    context.device.download(f"escoba-set-aside-{context.device.today()}.txt", "\n".join(texts))
