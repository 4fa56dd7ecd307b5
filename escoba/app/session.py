"""One open tab: a screen, the dialogs over it, and the actions that they offer. It names no feature."""

from collections.abc import Callable
from typing import Any, NamedTuple

from escoba._language import catalogue_codes, language, use_language
from escoba.app.device import Device
from escoba.app.idle_judge import IdleJudge
from escoba.app.notices import Notices, unsaved_mark
from escoba.app.routes import is_address, open_route, resume_work
from escoba.app.screen import Dialog, Screen
from escoba.slices import Task
from escoba.storage.match_options import PACES
from escoba.storage.matches.packing import Packer
from escoba.storage.preferences import AUTO
from escoba.storage.saves import Saves
from escoba.ui.actions import Action, UndeclaredActionError, on
from escoba.ui.nodes import Node, actions_in, h
from escoba.ui.notice import Notice
from escoba.ui.table.scene import Scene
from escoba.ui.timing import Due, Timer
from escoba.ui.words import use_deck


class Drawing(NamedTuple):
    screen: Screen
    page: list[Node]
    dialog: list[Node]

    def find(self, name: str, value: str = "") -> Action | None:
        """A dialog covers all that lies under it."""
        for action in [] if self.dialog else self.screen.shortcuts(value):
            if action.name == name:
                return action
        offered = actions_in(self.dialog or self.page)
        return next((action for action in offered if (action.name, action.value) == (name, value)), None)


class Session:
    """Features know it only as their `Context`."""

    screen: Screen

    def __init__(self, device: Device, route: str = "") -> None:
        self.device = device
        self.saves = Saves(device.storage, device.keep_storage)
        self._packer = Packer(self.saves)
        self._judge = IdleJudge(self.saves)
        self.complaint: Notice | None = None
        self.errand: Notice | None = None
        self.dialogs: list[Dialog] = []  # the last is on show
        self._behind: list[tuple[Screen, list[Dialog]]] = []
        self._notices = Notices(self)
        self._drawing: Drawing | None = None
        self._follow_preferences()
        self.is_starting = True
        self._open_address(route)
        self.is_starting = False
        resume_work(self)

    @property
    def scene(self) -> Scene | None:
        return self.screen.scene

    @property
    def has_dialog(self) -> bool:
        return bool(self.dialogs)

    @property
    def notice(self) -> Notice | None:
        return self._notices.most_pressing(self.screen)

    @property
    def trail(self) -> list[str]:
        """A route for each press of Back that the game would answer, the furthest first; then its own."""
        places = [*self._behind, (self.screen, self.dialogs)]
        routes = (screen.route for screen, dialogs in places for _layer in range(len(dialogs) + 1))
        return [*places[0][0].parents, *routes]

    def draw(self) -> Drawing:
        view, notice = self.screen.view(), self.notice
        bar = [notice.bar(on(self._notices.dismiss, notice))] if notice else []
        if mark := unsaved_mark(self, notice):
            bar.insert(0, mark)
        dialog = self.dialogs[-1].view() if self.dialogs else []
        if dialog and (warning := self.screen.warning()):
            dialog = [dialog[0], h("p.warning", warning, role="alert", key="warning"), *dialog[1:]]
        self._drawing = Drawing(self.screen, [*bar, view], dialog)
        return self._drawing

    def find(self, name: str, value: str = "") -> Action | None:
        """Among those of the last drawing, which is what the player sees."""
        return (self._drawing or self.draw()).find(name, value)

    def act(self, name: str, value: str = "", typed: str | None = None) -> None:
        action = self.find(name, value)
        if action is None:
            raise UndeclaredActionError(name, value)
        # An action that was meant for a position or a screen that has gone is dropped.
        if self.follow_other_tabs() or (self._drawing and self._drawing.screen is not self.screen):
            return
        if typed is None:
            self.complaint = None
            action.run()
        else:
            action.run(typed)
        self._withdraw_stale_dialogs()
        self._notices.forget_ended(self.screen)

    def offer(self, name: str, value: str = "") -> None:
        """For a key, a gesture or a late tap, which may ask for what is not on offer just now."""
        if self.find(name, value):
            self.act(name, value)

    def due(self) -> Due:
        """What `advance` will do next. Nothing goes on in a hidden tab, or under a dialog."""
        due = None if self.device.is_hidden else (self.dialogs[-1] if self.dialogs else self.screen).due()
        if isinstance(due, Timer):
            return due._replace(wait_ms=due.wait_ms * PACES[self.saves.options.pace] // 100)
        return due

    def chore(self) -> Due:
        """What `advance` does when nothing is due. Nobody is waiting for it."""
        if self.device.is_hidden:
            return None
        return self.saves.ladder.due() or self._judge.chore() or self._packer.due()

    def idle_work(self) -> Task[Any] | None:
        """What may use the quiet moments of a pause or of a person's turn. It gives way to any other task."""
        screen = self.screen
        is_busy = screen.is_form or (screen.is_live and screen.state != "match-over")
        if is_busy or self.device.is_hidden or isinstance(self.due() or self.chore(), Task):
            return None
        return screen.idle_work() or self._judge.due()

    def advance(self, has_time: Callable[[], bool] = lambda: False) -> bool:
        """Does what was due: of a task, slices while there is time. False if there is nothing new to draw."""
        due = None if self.follow_other_tabs() else self.due() or self.chore()
        if due is None:
            return True
        while not (is_news := due.advance()) and isinstance(due, Task) and has_time():
            pass
        return is_news

    def navigate(self, route: str) -> None:
        """Follows the address bar."""
        self.follow_other_tabs()
        self.screen.close()
        self.complaint, self.dialogs, self._behind = None, [], []
        self._open_address(route)

    def go_back(self) -> None:
        """Follows the browser's Back button."""
        self.follow_other_tabs()
        self.complaint = None
        if self.dialogs:
            self.dialogs[-1].close()
        else:
            self.back()

    def follow_other_tabs(self) -> bool:
        """True if another tab changed the position on show, or what a dialog was about."""
        if self.saves.follow_other_tabs():
            for dialog in self.dialogs:
                dialog.refresh()
        self._follow_preferences()
        has_changed = self.screen.refresh()
        if has_changed and (table := self.screen.table):
            table.follow_other_tab()
            self._notices.followed = table.scene.position
        return self._withdraw_stale_dialogs() or has_changed

    def go(self, route: str) -> None:
        self.show(open_route(self, route))

    def show(self, shown: Screen | Dialog) -> None:
        if isinstance(shown, Dialog):
            self.dialogs.append(shown)
        else:
            self._behind = [*self._behind, (self.screen, self.dialogs)][: shown.depth]
            self._change_to(shown, [])

    def replace(self, screen: Screen | str) -> None:
        shown = open_route(self, screen) if isinstance(screen, str) else screen
        assert isinstance(shown, Screen)
        self._change_to(shown, self.dialogs)

    def back(self) -> None:
        if self._behind:
            self._change_to(*self._behind.pop())
            self.refresh()
        elif self.screen.parents:
            self.go(self.screen.parents[-1])

    def close_dialog(self) -> None:
        del self.dialogs[-1:]

    def close_dialogs(self) -> None:
        self.dialogs = []

    def refresh(self) -> None:
        self._follow_preferences()
        self.screen.refresh()
        self._withdraw_stale_dialogs()
        for dialog in self.dialogs:
            dialog.refresh()

    def _open_address(self, route: str) -> None:
        shown = open_route(self, route if is_address(route) else "")
        if isinstance(shown, Screen) and not shown.depth:
            self.screen = shown
            shown.enter()
        else:
            # What lies over another screen is given the menu to lie over.
            self._open_address("")
            self.show(shown)

    def _change_to(self, screen: Screen, dialogs: list[Dialog]) -> None:
        self.screen.close()
        self.screen, self.dialogs = screen, dialogs
        screen.enter()

    def _withdraw_stale_dialogs(self) -> bool:
        before, self.dialogs = self.dialogs, [dialog for dialog in self.dialogs if not dialog.is_stale]
        return before != self.dialogs

    def _follow_preferences(self) -> None:
        preferences = self.saves.preferences
        code = self.device.language if preferences.language == AUTO else preferences.language
        if code != language():
            texts: dict[str, str] = {}
            for part in catalogue_codes(code):
                texts |= self.device.read_catalogue(part)
            use_language(code, texts)
        use_deck(preferences.deck)
