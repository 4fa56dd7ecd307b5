"""The list of saved matches, and the files that go in and out of it."""

from collections.abc import Callable

from escoba.app.game import Game
from escoba.app.library import Library
from escoba.app.transfer import export_backup, export_record, import_file
from escoba.engine.errors import EscobaError

# Listing a match replays it, so the list grows a page at a time.
_PAGE_SIZE = 15


class Shelf:
    def __init__(
        self, library: Library, now: Callable[[], str], download: Callable[[str, str], None]
    ) -> None:
        self._library = library
        self._now = now
        self._download = download
        self._shown = _PAGE_SIZE
        self.games: dict[str, Game] = {}
        self.has_more = False
        self.unread_count = 0
        self.outcome = ""
        self.outcome_is_error = False

    def reset(self) -> None:
        self._shown, self.outcome = _PAGE_SIZE, ""
        self.refresh()

    def refresh(self) -> None:
        keys = self._library.match_keys()
        self.games = {key: game for key in keys[: self._shown] if (game := self._library.load(key))}
        self.has_more = len(keys) > self._shown
        self.unread_count = len(self._library.store.unread_texts())

    def show_more(self) -> None:
        self._shown += _PAGE_SIZE
        self.refresh()

    def export_backup(self) -> None:
        self._download(f"escoba-backup-{self._now()[:10]}.json", export_backup(self._library))

    def export_match(self, key: str) -> None:
        if game := self._library.load(key):
            self._download(f"escoba-match-{game.date[:10]}.json", export_record(game))

    def export_set_aside(self) -> None:
        # One file, since browsers block a second download; a lone save comes out exactly as it was stored.
        texts = self._library.store.unread_texts().values()
        self._download(f"escoba-set-aside-{self._now()[:10]}.txt", "\n".join(texts))

    def import_file(self, name: str, content: bytes) -> bool:
        """True if the file was a single record, which is now the current match."""
        try:
            summary = import_file(self._library, content, self._now())
        except EscobaError as error:
            self.refuse_file(name, str(error))
            return False
        if summary is None:
            return True
        self.outcome, self.outcome_is_error = summary, False
        self.refresh()
        return False

    def refuse_file(self, name: str, cause: str) -> None:
        self.outcome, self.outcome_is_error = f"Cannot import {name}: {cause}. Nothing was changed.", True
