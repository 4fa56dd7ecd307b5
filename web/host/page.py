"""Draws the session, and turns the browser's events into its actions."""

import gc
import json
from collections.abc import Callable
from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from escoba._language import language
from escoba.app.late_imports import TABLE_PARTS, import_in_slices
from escoba.app.screen import Dialog, Screen
from escoba.app.session import Session
from escoba.slices import Task
from escoba.storage.match_options import PACES
from escoba.ui.nodes import Node
from escoba.ui.timing import Due, Timer
from host.address import Address, address_route
from host.browser import LARGE_SCREEN, Browser, shell
from host.effects import Effects
from host.first_paint import FirstPaint
from host.focus import Focus
from host.keyboard import Keyboard
from host.mount import Mount
from host.taps import Taps

# In seconds. The clock decides only when work pauses for input, never what it finds.
_TURN_OF_WORK = 0.012


class Page:
    def __init__(self) -> None:
        self._browser = Browser()
        # Behind the guide, the game waits at the menu, and leaves the address alone.
        self._is_behind_guide: bool = shell.isGuideOpen()
        self._session = Session(self._browser, "" if self._is_behind_guide else address_route())
        self._app = Mount(document.getElementById("app"), shell.paintedShapes())
        self._dialog = Mount(document.getElementById("dialog"))
        self._address = Address(self._session)
        self._focus = Focus(self._session, self._app.element, self._dialog.element)
        self._keyboard = Keyboard(self._session, self._focus)
        self._effects = Effects(self._session)
        self._first_paint = FirstPaint(self._session)
        self._importing = Task(import_in_slices(TABLE_PARTS))
        self._shown_dialog: Dialog | None = None
        self._front: Screen | Dialog | None = None
        self._is_awake = False
        self._shown_look: object = None
        self._timer: Any = None
        self._timed: Due = None  # what the timer is set for
        # Callbacks are made once: each one that is handed to JavaScript lives until destroyed.
        self._on_timer = create_proxy(self._advance)
        self._on_idle = create_proxy(self._work_idly)
        self._on_news = create_proxy(self._draw)
        self._taps = Taps(self._session, self._focus, self._draw, self._draw_later)
        for target, name, handler in (
            (document, "input", self._type),
            (document, "keydown", self._keyboard.key_down),
            (document, "keyup", self._keyboard.key_up),
            (document, "visibilitychange", self._catch_up),
            (window, "storage", self._catch_up),
            (LARGE_SCREEN, "change", lambda _event: self._browser.look_again()),
            (window, "escoba:new-hour", self._catch_up),
            (window, "escoba:shell", self._hear_shell),
            (window, "escoba:gesture", lambda event: self._session.offer(*event.detail)),
            (window, "escoba:guide-closed", self._guide_closed),
        ):
            target.addEventListener(name, self._callback(handler))
        self._dialog.element.addEventListener("close", create_proxy(self._dialog_closed))
        window.addEventListener("popstate", create_proxy(self._follow_address))
        window.addEventListener("pagehide", create_proxy(self._leave))
        self._hear_shell()
        self._early_taps = [(action, value) for action, value in shell.takeChoices()]
        # Before the first drawing, so that nothing sees a turn start and then a card select itself.
        if not self._is_behind_guide:
            self._answer_early_taps()
        self._draw()
        # What start-up made lives for ever, so the collector, which index.html paused, can pass over it.
        gc.freeze()
        gc.enable()

    def _answer_early_taps(self) -> None:
        taps, self._early_taps = self._early_taps, []
        for action, value in taps:
            # Those taps showed as choices, which the player was free to change. None of them is a play.
            self._session.offer("pick" if action == "card" else action, value)
            self._session.draw()

    def _guide_closed(self, event: Any) -> None:
        self._is_behind_guide = False
        is_elsewhere = address_route() != self._session.screen.route
        if is_elsewhere:
            self._early_taps = []
            self._session.navigate(address_route())
        if event.detail.action:
            self._early_taps = [(event.detail.action, "")]
        self._answer_early_taps()

    def _callback(self, handler: Callable[..., object]) -> Any:
        def handle_and_draw(*arguments: Any) -> None:
            self._taps.catch_up()
            handler(*arguments)
            self._draw()

        return create_proxy(handle_and_draw)

    def _follow_address(self, _event: Any) -> None:
        # Not drawn yet, since a drawing would write its own address over the new one.
        self._taps.hear()
        self._address.follow()
        self._draw()

    def _hear_shell(self, _event: Any = None) -> None:
        self._browser.look_again()
        if changes := json.loads(shell.takeLateChanges()):
            self._session.saves.recover(changes)
            self._session.follow_other_tabs()
            self._session.refresh()

    def _catch_up(self, _event: Any) -> None:
        self._browser.look_again()
        # Not while hidden or closing, when nobody would see a notice about what was found.
        if document.hidden:
            self._first_paint.keep(is_leaving=True)
        else:
            self._session.follow_other_tabs()

    def _leave(self, _event: Any) -> None:
        self._taps.catch_up()
        self._first_paint.keep(is_leaving=True)

    def _type(self, event: Any) -> None:
        field = event.target
        if name := field.getAttribute("data-input"):
            self._session.act(name, field.getAttribute("data-field"), field.value)

    def _dialog_closed(self, _event: Any) -> None:
        self._taps.catch_up()
        # Android's Back button closes the element without asking.
        if self._session.dialogs and not self._dialog.element.open:
            self._session.go_back()
            self._draw()

    def _advance(self) -> None:
        self._timed = None
        # The tap may have changed what is due, and its drawing sets the timer for that.
        if self._taps.catch_up():
            return
        deadline = perf_counter() + _TURN_OF_WORK
        if self._session.advance(lambda: perf_counter() < deadline):
            # In a task of its own, so that input never waits for the work and the drawing together.
            shell.layoutWork.drawSoon(self._on_news)
        else:
            self._keep_timer()

    def _work_idly(self) -> None:
        is_importing = self._importing.is_running and self._session.scene
        if task := self._importing if is_importing else self._session.idle_work():
            deadline = perf_counter() + _TURN_OF_WORK
            while not (is_news := task.advance()) and perf_counter() < deadline:
                pass
            if is_news and self._session.screen.shows_idle_work:
                shell.layoutWork.drawSoon(self._on_news)
            shell.whenIdle(self._on_idle)

    def _draw_later(self) -> None:
        self._keep_timer()
        shell.showState(self._session.screen.state)
        shell.layoutWork.drawSoon(self._on_news)

    def _draw(self) -> None:
        session = self._session
        self._taps.hear()
        shell.layoutWork.finish()
        if shell.takeShortage():
            session.saves.check_room()
        self._keep_look()
        self._effects.prepare()
        self._taps.end_first_frame()
        drawing = session.draw()
        self._focus.prepare()
        self._app.draw(drawing.page)
        self._focus.keep(is_new_dialog=self._draw_dialog(drawing.dialog))
        self._effects.play()
        # A key or a screen reader may act on the focus at any moment.
        if self._focus.input != "pointer":
            shell.layoutWork.finish()
        self._keep_front()
        if not self._is_behind_guide:
            self._address.keep()
        self._keep_timer()
        shell.whenIdle(self._on_idle, True)
        self._first_paint.keep_soon()
        shell.showState(session.screen.state)

    def _keep_front(self) -> None:
        screen = self._session.screen
        before, self._front = self._front, self._shown_dialog or screen
        if before and before is not self._front:
            shell.noteNewScreen()
        if self._is_awake != screen.is_live:
            self._is_awake = screen.is_live
            shell.stayAwake(self._is_awake)

    def _keep_look(self) -> None:
        saves = self._session.saves
        look = (language(), saves.preferences, saves.options.pace)
        if look != self._shown_look:
            self._shown_look, preferences = look, saves.preferences
            pace = PACES[saves.options.pace] / 100
            shell.setLook(language(), preferences.theme, preferences.back, preferences.cloth)
            shell.setFeel(pace, preferences.sound, preferences.haptics)

    def _draw_dialog(self, nodes: list[Node]) -> bool:
        """True if another dialog has come to the front."""
        dialog = self._session.dialogs[-1] if self._session.dialogs else None
        before, self._shown_dialog, element = self._shown_dialog, dialog, self._dialog.element
        if dialog is None:
            if before:
                element.close()
                self._dialog.draw([])
            return False
        self._dialog.draw(nodes)
        if not element.open:
            element.showModal()
        return dialog is not before

    def _keep_timer(self) -> None:
        due = self._session.due() or self._session.chore()
        if due != self._timed:
            window.clearTimeout(self._timer)
            self._timed = due
            if due:
                self._timer = window.setTimeout(self._on_timer, due.wait_ms if isinstance(due, Timer) else 0)
