"""The history of matches, and the files that go in and out of it. Long work is done in slices."""

from collections.abc import Callable

from escoba._language import Phrase, lazy
from escoba.bots.search import Search
from escoba.engine.errors import EscobaError
from escoba.features.history.statistics import Statistics
from escoba.storage.backups import export_backup, export_record, import_record, read_file, restore_backup
from escoba.storage.saved_match import Summary
from escoba.storage.saves import Saves

_PAGE_SIZE = 15
_SUMMARIES_IN_A_SLICE = 40
# Enough that a small history or backup is done before anything is drawn.
_SLICES_AT_ONCE = 8
_MATCHES_BETWEEN_REDRAWS = 20


class History:
    def __init__(self, saves: Saves, now: Callable[[], str], download: Callable[[str, str], None]) -> None:
        self._saves = saves
        self._now = now
        self._download = download
        self._shown = _PAGE_SIZE
        self._counting: Search[None] | None = None
        self._restoring: Search[str | Phrase] | None = None
        self._file_name = ""
        self.matches_checked = 0
        self.summaries: dict[str, Summary] = {}
        self.statistics: Statistics | None = None  # None while they are being counted
        self.match_count = 0
        self.unread_count = 0
        self._outcome: str | Phrase = ""
        self.outcome_is_error = False

    @property
    def outcome(self) -> str:
        return str(self._outcome)

    @outcome.setter
    def outcome(self, wording: str | Phrase) -> None:
        self._outcome = wording

    @property
    def has_more(self) -> bool:
        return self.match_count > self._shown

    @property
    def is_restoring(self) -> bool:
        return self._restoring is not None

    @property
    def is_running(self) -> bool:
        return self.is_restoring or self._counting is not None

    def reset(self) -> None:
        self._shown, self.outcome, self._restoring = _PAGE_SIZE, "", None
        self.refresh()

    def refresh(self) -> None:
        self.statistics, self._counting = None, self._count(self._list())
        self._run_a_little()

    def act(self, action: str, key: str) -> None:
        match action:
            case "more-matches":
                self._shown += _PAGE_SIZE
                self._list()
            case "confirm-delete-match":
                self._saves.delete(key)
                self._saves.store.check_room()
                self.refresh()
            case "export-match" if game := self._saves.expose(key):
                self._download(f"escoba-match-{game.date[:10]}.json", export_record(game))
                self._list()
            case "export-backup":
                self._download(f"escoba-backup-{self._now()[:10]}.json", export_backup(self._saves))
                self._list()
            case "export-set-aside":
                # One file, since browsers block a second download; a lone save comes out as it was stored.
                texts = self._saves.store.unread_texts().values()
                self._download(f"escoba-set-aside-{self._now()[:10]}.txt", "\n".join(texts))

    def advance(self) -> bool:
        """Does a slice of the work. True if there is news to draw."""
        if self._restoring is None:
            if self._counting:
                next(self._counting, None)
            return not self.is_running
        try:
            next(self._restoring)
            self.matches_checked += 1
            return self.matches_checked % _MATCHES_BETWEEN_REDRAWS == 0
        except StopIteration as stop:
            self._restoring, self.outcome, self.outcome_is_error = None, stop.value, False
            self.refresh()
        except EscobaError as error:
            self.refuse_file(self._file_name, error.wording)
        return True

    def import_file(self, name: str, content: bytes) -> bool:
        """True if the file was a single record, which is now the current match."""
        try:
            data, is_backup = read_file(content)
            if not is_backup:
                import_record(self._saves, data, self._now())
                return True
        except EscobaError as error:
            self.refuse_file(name, error.wording)
            return False
        self._file_name, self.matches_checked, self.outcome = name, 0, ""
        self._restoring = restore_backup(self._saves, data)
        self._run_a_little()
        return False

    def refuse_file(self, name: str, cause: str | Phrase) -> None:
        self._restoring = None
        self.outcome = lazy("Cannot import {name}: {cause}. Nothing was changed.", name=name, cause=cause)
        self.outcome_is_error = True

    def _run_a_little(self) -> None:
        for _ in range(_SLICES_AT_ONCE):
            self.advance()

    def _list(self) -> list[str]:
        saves = self._saves
        keys = saves.match_keys()
        self.summaries = {key: found for key in keys[: self._shown] if (found := saves.summary(key))}
        self.match_count = len(keys)
        self.unread_count = len(saves.store.unread_texts())
        return keys

    def _count(self, keys: list[str]) -> Search[None]:
        statistics = Statistics()
        for number, key in enumerate(keys, 1):
            summary = self._saves.quick_summary(key)
            if summary is None or number % _SUMMARIES_IN_A_SLICE == 0:
                yield
            if summary := summary or self._saves.summary(key):
                statistics.add(summary)
        self.statistics, self._counting = statistics, None
