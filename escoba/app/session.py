"""One open tab: which screen and dialog it shows, and what each action does."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from escoba.app.game import Game, new_game
from escoba.app.game_record import format_date
from escoba.app.library import Library
from escoba.app.notices import ARTWORK_FAILED, OTHER_TAB, UPDATE_READY, Notice, storage_notices
from escoba.app.settings import CHOICES, PACES
from escoba.app.shelf import Shelf
from escoba.app.store import Storage, Store
from escoba.app.table import Table, laid
from escoba.engine.notation import parse_card
from escoba.engine.rules import CLASSIC, RULE_SETS, Rules
from escoba.engine.seeds import fresh_seed

# The tab that the player is using should be the one to make and show the computer's reply.
_FOLLOWER_THINKING_MS = 5000

_TABLE_ACTIONS: dict[str, Callable[[Table], Table]] = {
    "advance": Table.advanced,
    "play": Table.played,
    "next-capture": Table.with_next_capture,
    "undo": Table.undone,
    "next-round": Table.with_next_round,
}


class Device(NamedTuple):
    """All that a session needs from outside."""

    storage: Storage
    now: Callable[[], datetime]
    download: Callable[[str, str], None]  # a file's name and text
    seed: Callable[[], str] = fresh_seed


class Dialog(NamedTuple):
    name: str
    subject: str = ""


class Session:
    def __init__(self, device: Device) -> None:
        self._device = device
        self.library = Library(Store(device.storage))
        self.shelf = Shelf(self.library, self._now, device.download)
        self.table: Table | None = None  # None at the menu
        self.dialogs: list[Dialog] = []  # the last is on show
        self.in_background = False
        self.artwork_failed = False
        self.update_ready = False
        self._followed_other_tab = False
        self._dismissed: set[Notice] = set()

    @property
    def state(self) -> str:
        return self.table.phase if self.table else "menu"

    @property
    def wait_ms(self) -> int | None:
        """How long until the `advance` action is due; None while the computer is suspended or idle."""
        wait = self.table.wait_ms if self.table and not self.dialogs and not self.in_background else None
        return None if wait is None else wait * PACES[self.library.settings.pace] // 100

    @property
    def notice(self) -> Notice | None:
        """The most pressing one. A phone has room for no more."""
        return next((notice for notice in self._notices() if notice not in self._dismissed), None)

    def act(self, action: str, value: str = "") -> None:
        # An action that was meant for a position that another tab has left is dropped.
        if self.follow_other_tabs():
            return
        if action == "card" or action in _TABLE_ACTIONS:
            self._act_at_table(action, value)
        else:
            self._act_elsewhere(action, value)
        # A dismissal lasts only as long as the trouble does.
        self._dismissed &= {*self._notices(), UPDATE_READY}

    def navigate(self, route: str) -> None:
        self.follow_other_tabs()
        self.dialogs = []
        if route != "play":
            self.table = None
        elif self.library.current:
            self._sit_down()
        else:
            self._deal(CLASSIC)

    def import_file(self, name: str, content: bytes) -> None:
        self.follow_other_tabs()
        if self.shelf.import_file(name, content):
            self._sit_down()
        else:
            self._match_table_to_library()

    def follow_other_tabs(self) -> bool:
        """True if another tab changed the current match."""
        if not self.library.follow_other_tabs():
            return False
        self._match_table_to_library()
        if self.table:
            self.table = Table(self.table.game, thinking_ms=_FOLLOWER_THINKING_MS)
            self._followed_other_tab = True
        # A question that was asked about the old position no longer stands.
        self.dialogs = [dialog for dialog in self.dialogs if not dialog.name.startswith("confirm-")]
        if Dialog("matches") in self.dialogs:
            self.shelf.refresh()
        return True

    def _act_at_table(self, action: str, value: str) -> None:
        before = self.table
        if before is None or self.dialogs or (action == "advance" and self.in_background):
            return
        self.table = (
            before.with_toggled(parse_card(value)) if action == "card" else _TABLE_ACTIONS[action](before)
        )
        if self.table.game is not before.game:
            self._followed_other_tab = False
            self.library.update(self.table.game)

    def _act_elsewhere(self, action: str, value: str) -> None:
        current = self.library.current
        match action:
            case "pause" | "score" if self.table:
                self.dialogs.append(Dialog(action))
            case "help":
                self.dialogs.append(Dialog(action))
            case "matches":
                self.shelf.reset()
                self.dialogs.append(Dialog(action))
            case "close":
                del self.dialogs[-1:]
            case "menu":
                self.navigate("")
            case "continue":
                self.navigate("play")
            case "new-deal" | "restart" if current and current.is_under_way:
                self.dialogs.append(Dialog(f"confirm-{action}"))
            case "new-deal" | "confirm-new-deal":
                self._deal(RULE_SETS[self.library.settings.rules])
            case "restart" | "confirm-restart" if current:
                self._restart(current)
            case "rules" | "level" | "pace" if value in CHOICES[action]:
                self.library.change_settings(self.library.settings._replace(**{action: value}))
            case "dismiss" if self.notice:
                self._dismissed.add(self.notice)
            case _:
                self._act_on_shelf(action, value)

    def _act_on_shelf(self, action: str, key: str) -> None:
        match action:
            case "open-match":
                self.library.open(key)
                self._sit_down()
            case "delete-match":
                self.dialogs.append(Dialog("confirm-delete-match", key))
            case "confirm-delete-match":
                del self.dialogs[-1:]
                self.library.delete(key)
                self._match_table_to_library()
                self.shelf.refresh()
            case "more-matches":
                self.shelf.show_more()
            case "export-match":
                self.shelf.export_match(key)
            case "export-backup":
                self.shelf.export_backup()
            case "export-set-aside":
                self.shelf.export_set_aside()

    def _deal(self, rules: Rules) -> None:
        library = self.library
        previous_key, previous = library.current_key, library.current
        library.open(library.add(new_game(rules, library.settings.level, self._device.seed(), self._now())))
        if previous_key and previous and not previous.has_begun:
            library.delete(previous_key)
        self._sit_down()

    def _restart(self, game: Game) -> None:
        if game.is_finished:
            # The result stands; the second attempt is a match of its own.
            self.library.open(self.library.add(replace(game.restarted(), date=self._now())))
        else:
            self.library.update(game.restarted())
        self._sit_down()

    def _sit_down(self) -> None:
        self.dialogs = []
        self.table = laid(self.library.current) if self.library.current else None

    def _match_table_to_library(self) -> None:
        current = self.library.current
        if self.table and self.table.game is not current:
            self.table = laid(current) if current else None
        if self.table is None:
            self.dialogs = [dialog for dialog in self.dialogs if dialog.name not in ("pause", "score")]

    def _notices(self) -> list[Notice]:
        # Updating reloads the page, which would break into a round or lose what is held only in memory.
        can_reload = self.state not in ("your-turn", "waiting") and not self.library.store.failure
        others = (
            (ARTWORK_FAILED, self.artwork_failed),
            (OTHER_TAB, self._followed_other_tab and self.table),
            (UPDATE_READY, self.update_ready and can_reload),
        )
        return storage_notices(self.library.store) + [notice for notice, applies in others if applies]

    def _now(self) -> str:
        return format_date(self._device.now())
