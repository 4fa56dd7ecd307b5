"""Making room: the older matches go into a file, and then leave the device. Their results stay."""

from itertools import groupby

from escoba._language import N_, _, ngettext
from escoba.app.files.exporting import make_backup
from escoba.app.files.jobs import Job
from escoba.app.screen import Context, Question
from escoba.game.summary import month_of
from escoba.slices import Search
from escoba.storage.backups import Tell
from escoba.storage.feats import note_feats
from escoba.storage.matches.shelf import date_of
from escoba.storage.saves import Saves
from escoba.ui.actions import on
from escoba.ui.nodes import Node
from escoba.ui.words import grouped

MATCHES_KEPT = 30


def older_keys(saves: Saves, keys: list[str]) -> list[str]:
    return [key for key in keys[MATCHES_KEPT:] if key != saves.matches.current_key]


def export_and_clear(context: Context) -> None:
    keys = older_keys(context.saves, context.saves.matches.names())
    name = f"escoba-older-matches-{context.device.today()}.json"

    def made(text: str) -> None:
        context.device.download(name, text)
        context.show(ClearQuestion(context, keys, name))

    make_backup(context, made, keys)


class ClearQuestion(Question):
    """The page is never told whether a download worked, so the player is asked."""

    def __init__(self, context: Context, keys: list[str], file_name: str) -> None:
        super().__init__(context)
        self._file_name = file_name
        self._exported = {key: self._state(key) for key in keys}

    def view(self) -> list[Node]:
        count = len(self._exported)
        text = ngettext(
            "{file} holds your oldest match. Once you have the file, it can be cleared from this device.",
            "{file} holds your {count} oldest matches. Once you have the file, they can be cleared from this"
            " device.",
            count,
        ).format(file=self._file_name, count=grouped(count))
        comfort = _("Your statistics are kept, and importing the file brings its matches back.")
        return self.ask(
            _("Was the file saved?"), f"{text} {comfort}", _("Yes, clear"), on(self.confirm_clear)
        )

    def confirm_clear(self) -> None:
        self.close()
        Job(self.context, N_("Making room"), self._clearing).start()

    def _clearing(self, tell: Tell) -> Search[None]:
        saves, exported, done = self.context.saves, self._exported, 0
        for _month, keys in groupby(saves.matches.names()[::-1], lambda key: month_of(date_of(key))):
            summaries = {}
            for key in keys:
                done += key in exported
                tell(done, len(exported))
                if summary := saves.matches.summary(key):
                    summaries[key] = summary
                if key in exported:
                    note_feats(saves, saves.matches.find(key))  # its result will not show them
                yield
            # One that has been played since the export is not in the file.
            leaving = [key for key in summaries if key in exported and exported[key] == self._state(key)]
            saves.results.clear([key for key in leaving if key != saves.matches.current_key], summaries)
        saves.check_room()

    def _state(self, key: str) -> object:
        """It changes with any play, but not when a finished match is packed."""
        matches = self.context.saves.matches
        summary = matches.quick_summary(key)
        return summary if summary and summary.winner is not None else matches.text(key)
