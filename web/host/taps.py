"""Turns clicks into the session's actions. web/shell/first_frame.js holds some of them back for a frame."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document

from escoba.app.match.first_frame import first_frame
from escoba.app.session import Session
from escoba.engine.view import View
from host.browser import shell
from host.focus import Focus

_CONTROLS = "[data-card], [data-action]"


def _action_of(control: Any) -> tuple[str, str]:
    name = control.getAttribute("data-action") or "card"
    return name, control.getAttribute("data-card" if name == "card" else "data-value") or ""


class Taps:
    def __init__(
        self, session: Session, focus: Focus, draw: Callable[[], None], draw_later: Callable[[], None]
    ) -> None:
        self._session, self._focus, self._draw, self._draw_later = session, focus, draw, draw_later
        self._shell = shell.firstFrame
        self._quick_turn: View | None = None  # the position on show, if it awaits a quick play
        document.addEventListener("pointerdown", create_proxy(self._press))
        self._shell.listen(create_proxy(self._click), create_proxy(self._frame_out))

    def catch_up(self) -> bool:
        """Before any other event, since a tap that is on show came first. True if there was one."""
        if is_on_show := bool(self._shell.isOnShow):
            self._draw()
        return is_on_show

    def hear(self) -> None:
        """Acts on the tap that was held back, if there is one."""
        if control := self._shell.takeTapped():
            self._focus.note_click(control, is_pointed=True)
            self._session.offer(*_action_of(control))

    def end_first_frame(self) -> None:
        """Just before each drawing."""
        self._note_quick_play()
        self._shell.end()

    def _press(self, event: Any) -> None:
        self.catch_up()
        control = event.target.closest(_CONTROLS)
        if control and (frame := first_frame(self._session, *_action_of(control))):
            self._shell.expect(control, *frame)

    def _frame_out(self) -> None:
        self.hear()
        self._draw_play()

    def _click(self, event: Any) -> None:
        session, control = self._session, event.target.closest(_CONTROLS)
        # Read first, since catching up may give the element another job.
        name, value = _action_of(control) if control else ("", "")
        was_lagging = self.catch_up()
        # A click that Enter or Space made has no click count.
        self._focus.note_click(control, is_pointed=event.detail > 0)
        if not control:
            if session.scene and session.scene.shows_cut:
                session.offer("end-cut")
                self._draw()
            return
        frame = first_frame(session, name, value) if name in ("play", "card") else None
        if was_lagging:
            session.offer(name, value)
        elif not (control.disabled or (session.dialogs and not self._focus.area.contains(control))):
            session.act(name, value)
        self._note_quick_play()
        if not (frame and frame.kind == "play" and session.screen.state == "waiting"):
            self._draw()
        elif not self._shell.show(*frame):
            self._draw_play()

    def _draw_play(self) -> None:
        screen = self._session.screen
        # Signing and saving an online play has already kept input waiting.
        if screen.scene and screen.scene.players.is_online and screen.state == "waiting":
            self._draw_later()
        else:
            self._draw()

    def _note_quick_play(self) -> None:
        scene, before = self._session.scene, self._quick_turn
        self._quick_turn = scene.position if scene and scene.is_quick and scene.phase == "your-turn" else None
        if before and scene and scene.position.moves[:-1] == before.moves != scene.position.moves:
            shell.noteQuickPlay()
