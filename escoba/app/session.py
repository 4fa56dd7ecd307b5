"""One open tab: which screen and dialog it shows, and where each action goes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from escoba._language import language, lazy, use_language
from escoba.app.device import Device
from escoba.app.dialog import Dialog
from escoba.app.job import Job
from escoba.app.notices import ARTWORK_FAILED, OTHER_TAB, UPDATE_READY, Notice, storage_notices
from escoba.engine.errors import EscobaError
from escoba.engine.rules import CLASSIC, Rules
from escoba.features.history.history import History
from escoba.features.play import screen as aids
from escoba.game.game import Game, new_game
from escoba.game.players import Players, against
from escoba.game.record import format_date
from escoba.storage import dealing
from escoba.storage.backups import export_backup
from escoba.storage.match_options import PACES, SETTING_ACTIONS
from escoba.storage.preferences import AUTO, PREFERENCE_ACTIONS
from escoba.storage.saves import Saves
from escoba.storage.store import Store
from escoba.ui.table.table import FOLLOWER_THINKING_MS, TABLE_ACTIONS, Playable, Table, laid
from escoba.ui.words import deck_in_use, use_deck

# These are imported when first used, so that they cost start-up nothing.
if TYPE_CHECKING:
    from escoba.app.comparison import Comparison
    from escoba.features.friends.routes import Friends
    from escoba.features.review.review import Review
    from escoba.features.studies.routes import Desk
    from escoba.features.tutorial.lessons import Tutorial

_STUDY_ROUTES = ("studies", "study", "daily", "practice", "own")
_FRIENDS_ROUTES = ("friends", "join", "room")
_STUDY_ACTIONS = ("hint", "refutation", "step-on", "step-back", "end-walkthrough")
_REVIEW_ACTIONS = ("show-play", "review-seat", "retry", "end-retry", "keep-study")
_TABLE_DIALOGS = ("pause", "score", "unseen", "compare", "reactions", "confirm-resign")


class Session:
    def __init__(self, device: Device) -> None:
        self._device, self.address, self.local_date = device, device.address, device.local_date
        self.saves = Saves(Store(device.storage))
        self.shelf = History(self.saves, self._now, device.download)
        # At most one of these six is on show; at the menu, none.
        self.table: Table[Game] | None = None
        self.desk: Desk | None = None
        self.review: Review | None = None
        self.tutorial: Tutorial | None = None
        self.friends: Friends | None = None
        self.is_setting_up = False
        self._kept_desk: Desk | None = None
        self.before_review: tuple[str, list[Dialog]] = ("", [])  # a route, and its dialogs
        self.dialogs: list[Dialog] = []  # the last is on show
        self._comparison: Comparison | None = None
        self.share_outcome = ""
        self.in_background = False
        self.artwork_failed = False
        self.update_ready = False
        self._followed_other_tab = False
        self._dismissed: set[Notice] = set()
        self._follow_preferences()

    @property
    def state(self) -> str:
        return self.desk.state if self.desk else self.table_in_play.phase if self.table_in_play else "menu"

    @property
    def route(self) -> str:
        screen = self.desk or self.review or self.tutorial or self.friends
        return screen.route if screen else "play" if self.table else "new" if self.is_setting_up else ""

    @property
    def match_table(self) -> Table[Game] | None:
        """The current match's, a room's, or that of a second try from a review."""
        return self.review.retry if self.review else self.friends.table if self.friends else self.table

    @property
    def table_in_play(self) -> Table[Playable] | None:
        """A match's, a study's or the tutorial's."""
        if self.tutorial:
            return self.tutorial.table
        return self.desk.sitting.table if self.desk and self.desk.sitting else self.match_table

    @property
    def comparison(self) -> "Comparison | None":
        return self._comparison if Dialog("compare") in self.dialogs else None

    @property
    def _shows_shelf(self) -> bool:
        return any(dialog.name in ("matches", "install") for dialog in self.dialogs)

    @property
    def job(self) -> Job | None:
        """The work that what is on show is waiting for."""
        job: Job | None = self.comparison or (self.shelf if self._shows_shelf else None)
        if not self.dialogs:
            job = table.thought if (table := self.table_in_play) else self.review
            job = self.friends.job if self.friends else job
        return job if job and job.is_running else None

    @property
    def wait_ms(self) -> int | None:
        """How long until `advance` is due; None while the computer is suspended or idle."""
        if self.in_background:
            return None
        if self.job:
            return 0
        timed = self.friends or self.table_in_play
        wait = timed.wait_ms if timed and not self.dialogs else None
        return None if wait is None else wait * PACES[self.saves.options.pace] // 100

    @property
    def notice(self) -> Notice | None:
        """The most pressing one. A phone has room for no more."""
        return next((notice for notice in self._notices() if notice not in self._dismissed), None)

    def advance(self, has_time: Callable[[], bool] = lambda: False) -> bool:
        """Does what was due: of a job, slices while there is time. False if there is nothing new to draw."""
        if self.wait_ms is None:
            return True
        job, was_restoring = self.job, self.shelf.is_restoring
        if job is None:
            self.act("advance")
            return not (self.table_in_play and self.table_in_play.thought)
        while not (is_news := job.advance()) and job.is_running and has_time():
            pass
        if was_restoring and not self.shelf.is_restoring:
            self._follow_library()
        return is_news

    def act(self, action: str, value: str = "") -> None:
        # An action that was meant for a position that another tab has left is dropped.
        if self.follow_other_tabs():
            return
        if self.friends and self.friends.act(action, value):
            pass
        elif action in TABLE_ACTIONS or action in _STUDY_ACTIONS:
            self._act_at_table(action, value)
        elif action in SETTING_ACTIONS:
            self.saves.change_options(self.saves.options.changed(action, value))
        elif action in PREFERENCE_ACTIONS:
            self.saves.change_preferences(self.saves.preferences.changed(action, value))
            self._follow_preferences()
        elif self.review and action in (*_REVIEW_ACTIONS, "restart"):
            self.dialogs = []
            self.review.act(action, value)
        else:
            self._act_elsewhere(action, value)
        self._comparison = self.comparison
        # A dismissal lasts only as long as the trouble does.
        self._dismissed &= {*self._notices(), UPDATE_READY}

    def navigate(self, route: str, *, resume: bool = False) -> None:
        """`resume` is for the address that the page was loaded with."""
        self.follow_other_tabs()
        self._clear()
        kind = route.partition("/")[0]
        if kind in _STUDY_ROUTES:
            from escoba.features.studies.routes import Desk

            self.desk = self._kept_desk = self._kept_desk or Desk(self.saves, self._device)
            self.desk.open(route, resume=resume)
        elif kind in _FRIENDS_ROUTES:
            from escoba.features.friends.routes import Friends

            self.friends = Friends(self, self._device)
            self.friends.open(route)
        elif kind == "review":
            self._open_review(route)
        elif route == "tutorial":
            from escoba.features.tutorial.lessons import Tutorial

            self.tutorial = Tutorial()
        elif route == "history":
            self._open_history()
        elif route == "play" and self.saves.current:
            self._sit_down()
        elif route == "play":
            self._deal(CLASSIC, against(self.saves.options.level, 2))
        self.is_setting_up = route == "new"

    def start(self, game: Game) -> None:
        dealing.start(self.saves, game)
        self._sit_down()

    def close_table_dialogs(self) -> None:
        self.dialogs = [dialog for dialog in self.dialogs if dialog.name not in _TABLE_DIALOGS]

    def import_file(self, name: str, content: bytes) -> None:
        self.follow_other_tabs()
        self.share_outcome = ""
        if self.shelf.import_file(name, content):
            self._sit_down()
        else:
            self._follow_library()

    def follow_other_tabs(self) -> bool:
        """True if another tab changed the match or the study that is on show."""
        changed = self.saves.follow_other_tabs()
        self._follow_preferences()
        if changed and Dialog("matches") in self.dialogs:
            self.shelf.refresh()
        if self.desk:
            changed = self.desk.follow_other_tabs()
        if self.friends:
            self.friends.follow_other_tabs()
        if not changed or self.review or self.tutorial or self.friends:
            return False
        self._match_table_to_library()
        if self.table:
            self.table = Table(self.table.game, thinking_ms=FOLLOWER_THINKING_MS)
        self._followed_other_tab = self.table_in_play is not None
        # A question that was asked about the old position no longer stands.
        self.dialogs = [
            dialog for dialog in self.dialogs if not dialog.name.startswith(("confirm-", "compare", "unseen"))
        ]
        return True

    def _act_at_table(self, action: str, value: str) -> None:
        before = self.table_in_play
        if before is None or self.dialogs or (action == "advance" and self.in_background):
            return
        options, auto_select = self.saves.options, self.saves.preferences.auto_select
        if self.desk:
            self.desk.act(action, value, auto_select=auto_select)
        elif self.tutorial:
            self.tutorial.act(action, value, auto_select=auto_select)
        elif self.review and self.review.retry and action != "next-round":
            self.review.retry = aids.acted(self.review.retry, action, value, options, auto_select=auto_select)
        elif self.table:
            self.table = aids.acted(self.table, action, value, options, auto_select=auto_select)
            if self.table.game is not before.game:
                self.saves.update(self.table.game)
        if not self.table_in_play or self.table_in_play.game is not before.game:
            self._followed_other_tab = False

    def _act_elsewhere(self, action: str, value: str) -> None:
        current, options = self.saves.current, self.saves.options
        match action:
            case "pause" | "score" | "unseen" if self.table_in_play and not self.tutorial:
                self.dialogs.append(Dialog(action))
            case "install" | "same-deals":
                self.shelf.outcome = self.share_outcome = ""
                self.dialogs.append(Dialog(action, value))
            case "copy-progress":
                self.shelf.outcome = ""
                self._device.copy(export_backup(self.saves), self._shared)
            case "help" | "settings" | "fair-play" | "proof" | "match-sheet":
                self.dialogs.append(Dialog(action, value))
            case "delete-match" | "delete-study":
                self.dialogs.append(Dialog(f"confirm-{action}", value))
            case "matches":
                self._open_history()
            case "compare" if self.state in ("round-over", "match-over"):
                self._compare()
            case "more-choices" if self.comparison:
                self.comparison.show_more()
            case "close":
                del self.dialogs[-1:]
            case "menu" | "continue" | "go":
                self.navigate("play" if action == "continue" else value)
            case "review":
                self.before_review = (self.route, self.dialogs) if not self.review else self.before_review
                self.navigate(f"review/{value}")
            case "end-review":
                self._end_review()
            case "restart" | "show-line" if self.desk:
                self.dialogs = []
                self.desk.act(action, value)
            case "confirm-delete-study" if self.desk:
                self.dialogs = []
                self.desk.delete_own()
            case "share" if self.desk:
                self.dialogs.append(Dialog(action, self.desk.result_to_share()))
                self.share_outcome = ""
            case "send-share":
                self._device.share(value, self._shared)
            case "new-deal" | "restart" if current and current.is_under_way and not self.is_setting_up:
                self.dialogs.append(Dialog(f"confirm-{action}"))
            case "new-deal" | "confirm-new-deal":
                self._deal(options.rules, options.players)
            case "restart" | "confirm-restart" if current and not current.players.is_online:
                dealing.restart(self.saves, current, self._now())
                self._sit_down()
            case "dismiss" if self.notice:
                self._dismissed.add(self.notice)
            case "open-match":
                self.saves.open(value)
                self._sit_down()
            case _:
                if action == "confirm-delete-match":
                    del self.dialogs[-1:]
                self.shelf.act(action, value)
                self._match_table_to_library()

    def _open_history(self) -> None:
        self.shelf.reset()
        self.dialogs.append(Dialog("matches"))

    def _open_review(self, route: str) -> None:
        from escoba.features.review.review import Review

        try:
            self.review = Review(self.saves, route)
        except EscobaError as error:
            self._open_history()
            self.shelf.outcome = lazy("That cannot be reviewed: {cause}.", cause=error.wording)
            self.shelf.outcome_is_error = True

    def _end_review(self) -> None:
        route, dialogs = self.before_review
        self.navigate(route if route != "play" or self.saves.current else "", resume=True)
        self.dialogs, self.before_review = dialogs, ("", [])
        self._match_table_to_library()

    def _compare(self) -> None:
        from escoba.app.comparison import compare_last_hand

        if self.desk and self.desk.sitting:
            self._comparison = self.desk.sitting.comparison()
        elif self.match_table:
            self._comparison = compare_last_hand(self.match_table.game.match, self.match_table.game.players)
        self.dialogs.append(Dialog("compare"))

    def _shared(self, outcome: str) -> None:
        self.share_outcome = outcome

    def _deal(self, rules: Rules, players: Players) -> None:
        self.start(new_game(rules, players, self._device.seed(), self._now()))

    def _clear(self) -> None:
        if self.friends:
            self.friends.close()
        self.dialogs, self.table, self.desk, self.review, self.friends = [], None, None, None, None
        self.tutorial, self.is_setting_up, self._followed_other_tab = None, False, False

    def _sit_down(self) -> None:
        self._clear()
        self.table = laid(self.saves.current) if self.saves.current else None

    def _follow_library(self) -> None:
        """After a backup has brought in matches and studies."""
        self._follow_preferences()
        if self.desk:
            self.desk.refresh()
        self._match_table_to_library()

    def _follow_preferences(self) -> None:
        preferences = self.saves.preferences
        code = self._device.language if preferences.language == AUTO else preferences.language
        if (code, preferences.deck) == (language(), deck_in_use()):
            return
        use_language(code, {} if code == "en" else self._device.read_catalogue(code))
        use_deck(preferences.deck)
        visit = self.friends and self.friends.visit
        for holder in (self, self.tutorial, self.desk and self.desk.sitting, visit):
            if holder and holder.table:
                holder.table = holder.table.without_words()
        if self.review and self.review.retry:
            self.review.retry = self.review.retry.without_words()

    def _match_table_to_library(self) -> None:
        current = self.saves.current
        if self.table and self.table.game is not current:
            self.table = laid(current) if current else None
        if self.table_in_play is None:
            self.close_table_dialogs()

    def _notices(self) -> list[Notice]:
        # Updating reloads the page, which would break into a round or lose what is held only in memory.
        can_reload = self.state not in ("your-turn", "waiting") and not self.saves.store.failure
        others = (
            (ARTWORK_FAILED, self.artwork_failed),
            (OTHER_TAB, self._followed_other_tab and self.table_in_play),
            (UPDATE_READY, self.update_ready and can_reload),
        )
        notices = (self.friends.notices if self.friends else []) + storage_notices(self.saves.store)
        return notices + [notice for notice, applies in others if applies]

    def _now(self) -> str:
        return format_date(self._device.now())
