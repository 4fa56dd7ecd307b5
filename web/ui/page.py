"""Draws the session, and turns the browser's events into its actions."""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from escoba.app.session import Dialog, Session
from escoba.app.transfer import BACKUP_SIZE_LIMIT
from ui import keyboard
from ui.browser import device, shell
from ui.dialogs import dialog_contents
from ui.menu_screen import menu_screen
from ui.nodes import Mount, Node
from ui.setup_screen import setup_screen
from ui.table_screen import table_screen
from ui.widgets import notice_bar

# In seconds. The clock decides only when work pauses for input, never what it finds.
_TURN_OF_WORK = 0.012


class Page:
    def __init__(self) -> None:
        self._session = Session(device())
        self._app = Mount(document.getElementById("app"))
        self._dialog = Mount(document.getElementById("dialog"))
        self._file_picker = document.getElementById("file-picker")
        self._shown_dialog: Dialog | None = None
        self._shown_state = ""
        self._shown_route: str | None = None  # None when the address has just been followed
        self._uses_keys = False
        self._timer: Any = None
        self._timed: object = None  # the table or job that the timer is set for
        # Callbacks are made once: each one that is handed to JavaScript lives until destroyed.
        self._on_timer = create_proxy(self._advance)
        self._on_news = create_proxy(self._draw)
        self._on_file_read = self._callback(self._import)
        for target, name, handler in (
            (document, "click", self._click),
            (document, "input", self._type),
            (document, "keydown", self._key_down),
            (document, "keyup", self._key_up),
            (document, "visibilitychange", self._catch_up),
            (window, "storage", self._catch_up),
            (window, "hashchange", lambda _: self._follow_address()),
            (window, "escoba:shell", lambda _: None),
            (self._dialog.element, "close", self._dialog_closed),
            (self._file_picker, "change", self._read_file),
        ):
            target.addEventListener(name, self._callback(handler))
        self._follow_address(resume=True)
        self._draw()
        # What start-up made lives for ever, so the collector need not stall a slice to look through it.
        gc.freeze()

    def _callback(self, handler: Callable[..., object]) -> Any:
        def handle_and_draw(*arguments: Any) -> None:
            handler(*arguments)
            self._draw()

        return create_proxy(handle_and_draw)

    def _follow_address(self, *, resume: bool = False) -> None:
        self._session.navigate(window.location.hash.removeprefix("#"), resume=resume)
        self._shown_route = None

    def _catch_up(self, _: Any) -> None:
        # Not while hidden or closing, when nobody would see a notice about what was found.
        if not document.hidden:
            self._session.follow_other_tabs()

    def _click(self, event: Any) -> None:
        # A click that Enter or Space made has no click count.
        self._uses_keys = self._uses_keys and event.detail == 0
        control = event.target.closest("[data-card], [data-action]")
        if not control:
            return
        action = control.getAttribute("data-action") or "card"
        if action == "import":
            shell.pickFile(self._file_picker)
        elif action == "retry-artwork":
            shell.loadArtwork()
        elif action == "update":
            shell.update()
        else:
            self._session.act(
                action, control.getAttribute("data-card") or control.getAttribute("data-value") or ""
            )

    def _type(self, event: Any) -> None:
        if seat := event.target.getAttribute("data-name-of"):
            self._session.act("name", f"{seat}:{event.target.value}")

    def _table_action(self, key: str) -> str | None:
        session, table = self._session, self._session.table_in_play
        # Behind a cover, Space presses the focused button as usual.
        is_covered = table is not None and table.is_covered and key == " "
        return None if session.dialogs or is_covered else keyboard.table_action(key, session.state)

    def _key_down(self, event: Any) -> None:
        if keyboard.is_browser_shortcut(event) or keyboard.is_typing(event):
            return
        session, key = self._session, event.key
        self._uses_keys = True
        area = (self._dialog if session.dialogs else self._app).element
        if key in keyboard.ARROWS:
            event.preventDefault()
            if not keyboard.scroll_text(area, key):
                keyboard.move_focus(area, key)
            return
        if key == "Escape":
            action: str | None = "close" if session.dialogs else "pause"
        else:
            action = self._table_action(key)
        if action or (event.repeat and key in ("Enter", " ")):
            event.preventDefault()
        if action and (not event.repeat or action == "next-capture"):
            session.act(action)

    def _key_up(self, event: Any) -> None:
        # Firefox presses the focused button when Space comes up, even if its going down was cancelled.
        if event.key == " " and self._table_action(" "):
            event.preventDefault()

    def _dialog_closed(self, _: Any) -> None:
        # Android's Back button closes the element without asking.
        if self._session.dialogs and not self._dialog.element.open:
            self._session.act("close")

    def _advance(self) -> None:
        self._timed = None
        deadline = perf_counter() + _TURN_OF_WORK
        if self._session.advance(lambda: perf_counter() < deadline):
            # In a task of its own, so that input never waits for the work and the drawing together.
            window.setTimeout(self._on_news, 0)
        else:
            self._keep_timer()

    def _read_file(self, _: Any) -> None:
        shell.readFile(self._file_picker, BACKUP_SIZE_LIMIT + 1, self._on_file_read)

    def _import(self, name: str, content: Any) -> None:
        if content is None:
            self._session.shelf.refuse_file(name, "the browser could not read it")
        else:
            self._session.import_file(name, content.to_bytes())

    def _draw(self) -> None:
        session = self._session
        session.in_background = document.hidden
        session.artwork_failed, session.update_ready = shell.artworkFailed, shell.updateReady
        notice = session.notice
        self._app.draw([notice_bar(notice) if notice else None, self._screen()])
        self._draw_dialog()
        self._keep_focus()
        self._keep_address()
        self._keep_timer()
        self._shown_state, self._shown_route = session.state, session.route
        document.documentElement.setAttribute("data-state", session.state)

    def _screen(self) -> Node:
        session = self._session
        if session.desk:
            from ui.study_screen import studies_screen  # only when used, to cost start-up nothing

            return studies_screen(session.desk)
        library = session.library
        if session.match_table:
            key = None if session.review else library.current_key
            return table_screen(session.match_table, library.settings.aids, key)
        if session.review:
            from ui.review_screen import review_screen

            return review_screen(session.review)
        if session.is_setting_up:
            has_match = library.current is not None and library.current.is_under_way
            return setup_screen(library.settings, has_match=has_match)
        return menu_screen(library)

    def _draw_dialog(self) -> None:
        dialog = self._session.dialogs[-1] if self._session.dialogs else None
        element = self._dialog.element
        if dialog is None:
            element.close()
        self._dialog.draw(dialog_contents(self._session, dialog) if dialog else [])
        if dialog and not element.open:
            element.showModal()
        if dialog and dialog != self._shown_dialog:
            keyboard.focus_first(element)
        self._shown_dialog = dialog

    def _keep_focus(self) -> None:
        session, table = self._session, self._session.table_in_play
        is_watching = session.state == "waiting" and not (session.dialogs or (table and table.is_covered))
        if not self._uses_keys or is_watching:
            return
        is_lost = document.activeElement == document.body
        if is_lost or (session.state != self._shown_state and not session.dialogs):
            keyboard.focus_first((self._dialog if session.dialogs else self._app).element)

    def _keep_address(self) -> None:
        route, before, location = self._session.route, self._shown_route, window.location
        if route == before or not (route or before) or location.hash == f"#{route}":
            return
        address = f"#{route}" if route else location.pathname + location.search
        # Going in from a menu or a list leaves a step for the Back button.
        if route and before is not None and self._shown_state == "menu" and before != "new":
            window.history.pushState(None, "", address)
        else:
            window.history.replaceState(None, "", address)

    def _keep_timer(self) -> None:
        session = self._session
        wait = session.wait_ms
        awaited = None if wait is None else session.job or session.table_in_play
        if awaited is not self._timed:
            window.clearTimeout(self._timer)
            self._timed = awaited
            if awaited:
                self._timer = window.setTimeout(self._on_timer, wait)
