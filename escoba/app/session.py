"""One open tab: which screen and dialog it shows, and what each action does."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from escoba.app.device import Device
from escoba.app.game import Game, new_game
from escoba.app.game_record import format_date
from escoba.app.library import Library
from escoba.app.notices import ARTWORK_FAILED, OTHER_TAB, UPDATE_READY, Notice, storage_notices
from escoba.app.settings import CHOICES, PACES
from escoba.app.shelf import Shelf
from escoba.app.store import Store
from escoba.app.table import FOLLOWER_THINKING_MS, TABLE_ACTIONS, Playable, Table, laid
from escoba.engine.rules import CLASSIC, RULE_SETS, Rules

# The studies and the solver are imported when first used, so that they cost start-up nothing.
if TYPE_CHECKING:
    from escoba.app.comparison import Comparison
    from escoba.app.studies.desk import Desk

_STUDY_ROUTES = ("studies", "study", "daily", "practice")
_STUDY_ACTIONS = ("hint", "refutation", "step-on", "step-back", "end-walkthrough")


class Dialog(NamedTuple):
    name: str
    subject: str = ""


class Session:
    def __init__(self, device: Device) -> None:
        self._device = device
        self.library = Library(Store(device.storage))
        self.shelf = Shelf(self.library, self._now, device.download)
        # At the menu, neither of these is on show.
        self.table: Table[Game] | None = None
        self.desk: Desk | None = None
        self._kept_desk: Desk | None = None
        self.dialogs: list[Dialog] = []  # the last is on show
        self._comparison: Comparison | None = None
        self.share_outcome = ""
        self.in_background = False
        self.artwork_failed = False
        self.update_ready = False
        self._followed_other_tab = False
        self._dismissed: set[Notice] = set()

    @property
    def state(self) -> str:
        return self.desk.state if self.desk else self.table.phase if self.table else "menu"

    @property
    def route(self) -> str:
        return self.desk.route if self.desk else "play" if self.table else ""

    @property
    def table_in_play(self) -> Table[Playable] | None:
        """A match's or a study's."""
        return self.desk.sitting.table if self.desk and self.desk.sitting else self.table

    @property
    def comparison(self) -> "Comparison | None":
        return self._comparison if Dialog("compare") in self.dialogs else None

    @property
    def wait_ms(self) -> int | None:
        """How long until the `advance` action is due; None while the computer is suspended or idle."""
        if self.in_background:
            return None
        if self.dialogs:
            return 0 if self.comparison and self.comparison.is_running else None
        wait = self.table_in_play.wait_ms if self.table_in_play else None
        return None if wait is None else wait * PACES[self.library.settings.pace] // 100

    @property
    def notice(self) -> Notice | None:
        """The most pressing one. A phone has room for no more."""
        return next((notice for notice in self._notices() if notice not in self._dismissed), None)

    def act(self, action: str, value: str = "") -> None:
        # An action that was meant for a position that another tab has left is dropped.
        if self.follow_other_tabs():
            return
        if action == "advance" and self.comparison:
            self.comparison.advance()
        elif action in TABLE_ACTIONS or action in _STUDY_ACTIONS:
            self._act_at_table(action, value)
        else:
            self._act_elsewhere(action, value)
        self._comparison = self.comparison
        # A dismissal lasts only as long as the trouble does.
        self._dismissed &= {*self._notices(), UPDATE_READY}

    def navigate(self, route: str, *, resume: bool = False) -> None:
        """`resume` is for the address that the page was loaded with."""
        self.follow_other_tabs()
        self.dialogs, self.table, self.desk = [], None, None
        self._followed_other_tab = False
        if route.partition("/")[0] in _STUDY_ROUTES:
            from escoba.app.studies.desk import Desk

            self.desk = self._kept_desk = self._kept_desk or Desk(self.library.logbook, self._device)
            self.desk.open(route, resume=resume)
        elif route == "play" and self.library.current:
            self._sit_down()
        elif route == "play":
            self._deal(CLASSIC)

    def import_file(self, name: str, content: bytes) -> None:
        self.follow_other_tabs()
        if self.shelf.import_file(name, content):
            self._sit_down()
        elif self.desk:
            self.desk.refresh()
        else:
            self._match_table_to_library()

    def follow_other_tabs(self) -> bool:
        """True if another tab changed the current match, or the study that is on the table."""
        changed = self.library.follow_other_tabs()
        if changed and Dialog("matches") in self.dialogs:
            self.shelf.refresh()
        if self.desk:
            changed = self.desk.follow_other_tabs()
        if not changed:
            return False
        self._match_table_to_library()
        if self.table:
            self.table = Table(self.table.game, thinking_ms=FOLLOWER_THINKING_MS)
        self._followed_other_tab = self.table_in_play is not None
        # A question that was asked about the old position no longer stands.
        self.dialogs = [
            dialog for dialog in self.dialogs if not dialog.name.startswith(("confirm-", "compare"))
        ]
        return True

    def _act_at_table(self, action: str, value: str) -> None:
        before = self.table_in_play
        if before is None or self.dialogs or (action == "advance" and self.in_background):
            return
        if self.desk:
            self.desk.act(action, value)
        elif self.table:
            self.table = self.table.acted(action, value)
            if self.table.game is not before.game:
                self.library.update(self.table.game)
        if not self.table_in_play or self.table_in_play.game is not before.game:
            self._followed_other_tab = False

    def _act_elsewhere(self, action: str, value: str) -> None:
        current = self.library.current
        match action:
            case "pause" | "score" if self.table_in_play:
                self.dialogs.append(Dialog(action))
            case "help":
                self.dialogs.append(Dialog(action))
            case "matches":
                self.shelf.reset()
                self.dialogs.append(Dialog(action))
            case "compare" if self.state in ("round-over", "match-over"):
                self._compare()
            case "more-choices" if self.comparison:
                self.comparison.show_more()
            case "close":
                del self.dialogs[-1:]
            case "menu":
                self.navigate("")
            case "continue":
                self.navigate("play")
            case "go":
                self.navigate(value)
            case "restart" | "show-line" if self.desk:
                self.dialogs = []
                self.desk.act(action, value)
            case "share" if self.desk:
                self.dialogs.append(Dialog(action, self.desk.result_to_share()))
                self.share_outcome = ""
            case "send-share":
                self._device.share(value, self._shared)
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

    def _compare(self) -> None:
        from escoba.app.comparison import compare_last_hand

        if self.desk and self.desk.sitting:
            self._comparison = self.desk.sitting.comparison()
        elif self.table:
            self._comparison = compare_last_hand(self.table.game.match)
        self.dialogs.append(Dialog("compare"))

    def _shared(self, outcome: str) -> None:
        self.share_outcome = outcome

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
        self.dialogs, self.desk = [], None
        self.table = laid(self.library.current) if self.library.current else None

    def _match_table_to_library(self) -> None:
        current = self.library.current
        if self.table and self.table.game is not current:
            self.table = laid(current) if current else None
        if self.table_in_play is None:
            self.dialogs = [dialog for dialog in self.dialogs if dialog.name not in ("pause", "score")]

    def _notices(self) -> list[Notice]:
        # Updating reloads the page, which would break into a round or lose what is held only in memory.
        can_reload = self.state not in ("your-turn", "waiting") and not self.library.store.failure
        others = (
            (ARTWORK_FAILED, self.artwork_failed),
            (OTHER_TAB, self._followed_other_tab and self.table_in_play),
            (UPDATE_READY, self.update_ready and can_reload),
        )
        return storage_notices(self.library.store) + [notice for notice, applies in others if applies]

    def _now(self) -> str:
        return format_date(self._device.now())
