"""What each key does."""

from typing import Any

from pyscript import document

from escoba.app.session import Session
from host import arrows
from host.focus import Focus

_TABLE_KEYS = {" ": "play", "p": "play", "]": "next-capture", "u": "undo", "h": "hint", "c": "next-round"}


def _is_browser_shortcut(event: Any) -> bool:
    # Spanish keyboards type ] with AltGr or Option, which arrive as Ctrl+Alt or Alt.
    if event.key == "]" and event.altKey:
        return False
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def _is_typing(event: Any) -> bool:
    """Whether a key belongs to a text field. Arrows leave it once the caret can go no further."""
    field = event.target
    is_vertical = event.key in ("ArrowUp", "ArrowDown")
    if field.tagName != "TEXTAREA" and (field.tagName != "INPUT" or is_vertical):
        return False
    end = len(field.value)
    edge = {"ArrowLeft": 0, "ArrowUp": 0, "ArrowRight": end, "ArrowDown": end}.get(event.key)
    return not field.selectionStart == field.selectionEnd == edge


class Keyboard:
    def __init__(self, session: Session, focus: Focus) -> None:
        self._session, self._focus = session, focus

    def key_down(self, event: Any) -> None:
        session, key = self._session, event.key
        if key == "Enter" and (submit := event.target.getAttribute("data-enter")):
            event.preventDefault()
            session.act(submit)
            return
        if _is_browser_shortcut(event) or _is_typing(event):
            return
        self._focus.input = "keys"
        if key == "Tab" or key in arrows.ARROWS:
            self._focus.tapped = None
        if key in arrows.ARROWS:
            event.preventDefault()
            self._arrow(key)
            return
        action = ("close" if session.dialogs else "pause") if key == "Escape" else self._table_action(key)
        if action or (event.repeat and key in ("Enter", " ")):
            event.preventDefault()
        if action and (not event.repeat or action == "next-capture"):
            session.offer(action)

    def key_up(self, event: Any) -> None:
        # Firefox presses the focused button when Space comes up, even if its going down was cancelled.
        if event.key == " " and self._table_action(" "):
            event.preventDefault()

    def _arrow(self, key: str) -> None:
        if not self._session.dialogs and (step := arrows.step_action(key)):
            self._session.offer(step)
        elif not (arrows.scroll_text(self._focus.area, key) or arrows.move_focus(self._focus.area, key)):
            self._focus.go_to_first()

    def _table_action(self, key: str) -> str | None:
        state, active = self._session.screen.state, document.activeElement
        if self._session.dialogs or state == "menu":
            return None
        if key == " ":
            # It presses the focused button as usual, unless that only has the focus from having been tapped.
            is_on_button = active.matches("[data-action]") and active != self._focus.tapped
            if is_on_button or state not in ("your-turn", "waiting"):
                return None
        return _TABLE_KEYS.get(key.lower())
