"""Making room: the older matches go into a file, and then leave the device. Their results stay."""

from collections import Counter
from itertools import groupby

from escoba._language import N_, _, ngettext
from escoba.app.files import make_backup
from escoba.app.jobs import Job
from escoba.app.screen import Context, Question
from escoba.slices import Search
from escoba.storage.backups import Progress
from escoba.storage.cleared import ClearedResults, month_of, result_of
from escoba.storage.saved_match import Summary, peek
from escoba.storage.saves import Saves, date_of
from escoba.ui.actions import on
from escoba.ui.nodes import Node
from escoba.ui.words import grouped

MATCHES_KEPT = 30


def older_keys(saves: Saves, keys: list[str]) -> list[str]:
    return [key for key in keys[MATCHES_KEPT:] if key != saves.current_key]


def export_and_clear(context: Context) -> None:
    keys = older_keys(context.saves, context.saves.match_keys())
    name = f"escoba-older-matches-{context.device.today()}.json"

    def made(text: str) -> None:
        context.device.download(name, text)
        context.show(ClearQuestion(context, keys, name))

    make_backup(context, keys, made)


class ClearQuestion(Question):
    """The page is never told whether a download worked, so the player is asked."""

    def __init__(self, context: Context, keys: list[str], file_name: str) -> None:
        super().__init__(context)
        self._file_name = file_name
        self._exported = {key: context.saves.store.text(key) for key in keys}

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
        Job(self.context, N_("Making room"), self._clearing, lambda _nothing: self.context.refresh()).start()

    def _clearing(self, tell: Progress) -> Search[None]:
        saves, exported, done = self.context.saves, self._exported, 0
        for _month, keys in groupby(saves.match_keys()[::-1], lambda key: month_of(date_of(key))):
            summaries = {}
            for key in keys:
                done += key in exported
                tell(done, len(exported))
                if summary := saves.summary(key):
                    summaries[key] = summary
                yield
            self._clear_month(summaries)
        saves.store.check_room()

    def _is_in_the_file(self, key: str, summary: Summary) -> bool:
        """Not if it has been played since. A finished match may only have been packed."""
        saves = self.context.saves
        if key not in self._exported or key == saves.current_key:
            return False
        return saves.store.text(key) == self._exported[key] or (
            summary.winner is not None and summary == peek(self._exported[key] or "")
        )

    def _clear_month(self, summaries: dict[str, Summary]) -> None:
        """In one slice. The matches go first, since their results may need the room."""
        saves = self.context.saves
        leaving = [key for key, summary in summaries.items() if self._is_in_the_file(key, summary)]
        results = {result_of(summaries[key]) for key in leaving}
        for key in leaving:
            saves.delete(key)
        # Results that are alike to the second cannot be told apart, so those that stay are counted in too.
        alike = (result for result in map(result_of, summaries.values()) if result and result in results)
        ClearedResults(saves.store).merge(Counter(alike))
