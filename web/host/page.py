"""Draws the session, and turns the browser's events into its actions."""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from escoba._language import _, language
from escoba.app.dialog import Dialog
from escoba.app.session import Session
from escoba.storage.backups import BACKUP_SIZE_LIMIT
from escoba.storage.match_options import PACES
from escoba.ui.widgets import notice_bar
from host import keyboard
from host.address import Address
from host.browser import device, installation, shell
from host.effects import Effects
from host.first_paint import FirstPaint
from host.focus import Focus
from host.mount import Mount
from ui.screens import screen

# In seconds. The clock decides only when work pauses for input, never what it finds.
_TURN_OF_WORK = 0.012


class Page:
    def __init__(self) -> None:
        self._session = Session(device())
        self._app = Mount(document.getElementById("app"), shell.paintedShapes())
        self._dialog = Mount(document.getElementById("dialog"))
        self._file_picker = document.getElementById("file-picker")
        self._address = Address(self._session)
        self._focus = Focus(self._session, self._app.element, self._dialog.element)
        self._effects = Effects(self._session)
        self._first_paint = FirstPaint(self._session)
        self._installation = installation()
        self._shown_dialog: Dialog | None = None
        self._shown_look: object = None
        self._is_lagging = False
        self._timer: Any = None
        self._timed: object = None  # the table or job that the timer is set for
        # Callbacks are made once: each one that is handed to JavaScript lives until destroyed.
        self._on_timer = create_proxy(self._advance)
        self._on_news = create_proxy(self._draw)
        self._on_file_read = self._callback(self._import)
        self._on_pasted = self._callback(self._paste)
        self._on_code_pasted = self._callback(lambda text: self._session.act("open-code", text))
        for target, name, handler in (
            (document, "input", self._type),
            (document, "keydown", self._key_down),
            (document, "keyup", self._key_up),
            (document, "visibilitychange", self._catch_up),
            (window, "storage", self._catch_up),
            (window, "popstate", lambda _event: self._address.follow()),
            (window, "escoba:shell", self._hear_shell),
            (window, "escoba:gesture", lambda event: self._session.act(*event.detail)),
            (self._dialog.element, "close", self._dialog_closed),
            (self._file_picker, "change", self._read_file),
        ):
            target.addEventListener(name, self._callback(handler))
        document.addEventListener("click", create_proxy(self._click))
        window.addEventListener("pagehide", create_proxy(lambda _event: self._keep_picture(is_leaving=True)))
        self._address.open()
        # Before the first drawing, so that nothing sees a turn start and then a card select itself.
        for action, value in shell.takeChoices():
            self._session.act(action, value)
        self._draw()
        # What start-up made lives for ever, so the collector, which index.html paused, can pass over it.
        gc.freeze()
        gc.enable()

    def _callback(self, handler: Callable[..., object]) -> Any:
        def handle_and_draw(*arguments: Any) -> None:
            handler(*arguments)
            self._draw()

        return create_proxy(handle_and_draw)

    def _hear_shell(self, _event: Any) -> None:
        self._installation = installation()

    def _catch_up(self, _event: Any) -> None:
        # Not while hidden or closing, when nobody would see a notice about what was found.
        if document.hidden:
            self._keep_picture(is_leaving=True)
        else:
            self._session.follow_other_tabs()

    def _click(self, event: Any) -> None:
        # A click that Enter or Space made has no click count.
        self._focus.uses_keys &= event.detail == 0
        control = event.target.closest("[data-card], [data-action]")
        if not control:
            return
        self._stop_lagging()
        action = control.getAttribute("data-action") or "card"
        if shell.isSecondTap(event) and action.startswith("confirm-"):
            return  # A double tap must not answer the question that its first half asked.
        if action == "import":
            shell.pickFile(self._file_picker)
        elif action == "retry-artwork":
            shell.loadArtwork()
        elif action == "update":
            shell.update()
        elif action == "install-now":
            shell.install()
        elif action == "paste-code":
            shell.paste(self._on_code_pasted)
        elif action == "paste-progress":
            shell.paste(self._on_pasted)
        else:
            self._session.act(
                action, control.getAttribute("data-card") or control.getAttribute("data-value") or ""
            )
        # Only while the game waits may the page lag the position, and then by one frame.
        if action == "play" and self._session.state == "waiting" and shell.motion.launch(self._on_news):
            self._is_lagging = True
            self._keep_timer()
            document.documentElement.setAttribute("data-state", "waiting")
        else:
            self._draw()

    def _type(self, event: Any) -> None:
        field = event.target
        if action := field.getAttribute("data-input"):
            self._session.act(action, f"{field.getAttribute('data-field')}:{field.value}")

    def _table_action(self, key: str) -> str | None:
        session, table = self._session, self._session.table_in_play
        # Behind a cover, Space presses the focused button as usual.
        is_covered = table is not None and table.is_covered and key == " "
        return None if session.dialogs or is_covered else keyboard.table_action(key, session.state)

    def _key_down(self, event: Any) -> None:
        if event.key == "Enter" and (submit := event.target.getAttribute("data-enter")):
            event.preventDefault()
            self._session.act(submit)
            return
        if keyboard.is_browser_shortcut(event) or keyboard.is_typing(event):
            return
        session, key = self._session, event.key
        self._focus.uses_keys = True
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

    def _dialog_closed(self, _event: Any) -> None:
        # Android's Back button closes the element without asking.
        if self._session.dialogs and not self._dialog.element.open:
            self._session.act("close")

    def _stop_lagging(self) -> None:
        if self._is_lagging:
            self._draw()

    def _advance(self) -> None:
        self._stop_lagging()
        self._timed = None
        deadline = perf_counter() + _TURN_OF_WORK
        if self._session.advance(lambda: perf_counter() < deadline):
            # In a task of its own, so that input never waits for the work and the drawing together.
            window.setTimeout(self._on_news, 0)
        else:
            self._keep_timer()

    def _read_file(self, _event: Any) -> None:
        shell.readFile(self._file_picker, BACKUP_SIZE_LIMIT + 1, self._on_file_read)

    def _import(self, name: str, content: Any) -> None:
        if content is None:
            self._session.shelf.refuse_file(name, _("the browser could not read it"))
        else:
            self._session.import_file(name, content.to_bytes())

    def _paste(self, text: str) -> None:
        self._session.share_outcome = "" if text else "empty"
        if text:
            self._session.import_file(_("what was copied"), text.encode(errors="replace"))

    def _draw(self) -> None:
        session = self._session
        session.in_background, self._is_lagging = document.hidden, False
        if shell.takeShortage():
            session.saves.store.check_room()
        session.artwork_failed, session.update_ready = shell.artworkFailed, shell.updateReady
        self._keep_look()
        notice = session.notice
        self._effects.prepare()
        self._app.draw([notice_bar(notice) if notice else None, screen(session, self._installation)])
        is_new_dialog = self._draw_dialog()
        self._focus.keep(is_new_dialog=is_new_dialog)
        self._effects.play()
        self._address.keep()
        self._keep_timer()
        self._keep_picture()
        document.documentElement.setAttribute("data-state", session.state)

    def _keep_look(self) -> None:
        saves = self._session.saves
        look = (language(), saves.preferences, saves.options.pace)
        if look != self._shown_look:
            self._shown_look, preferences = look, saves.preferences
            pace = PACES[saves.options.pace] / 100
            shell.setLook(language(), preferences.theme, pace, preferences.sound, preferences.haptics)

    def _keep_picture(self, *, is_leaving: bool = False) -> None:
        self._first_paint.keep(self._installation, is_leaving=is_leaving)

    def _draw_dialog(self) -> bool:
        """True if another dialog has come to the front."""
        dialog = self._session.dialogs[-1] if self._session.dialogs else None
        before, self._shown_dialog, element = self._shown_dialog, dialog, self._dialog.element
        if dialog is None:
            if before:
                element.close()
                self._dialog.draw([])
            return False
        from ui.dialogs import dialog_contents  # only when used, to cost start-up nothing

        self._dialog.draw(dialog_contents(self._session, dialog, self._installation))
        if not element.open:
            element.showModal()
        return dialog != before

    def _keep_timer(self) -> None:
        session = self._session
        wait = session.wait_ms
        awaited = None if wait is None else session.job or session.table_in_play
        if awaited is not self._timed:
            window.clearTimeout(self._timer)
            self._timed = awaited
            if awaited:
                self._timer = window.setTimeout(self._on_timer, wait)
