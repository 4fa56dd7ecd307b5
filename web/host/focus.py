"""Keeps the focus somewhere useful after every play, screen and dialog."""

from typing import Any, Literal

from pyscript import document

from escoba.app.session import Session
from escoba.game.names import is_full
from host.browser import shell

_IN_PLAY = ("your-turn", "waiting")
_FIRST = ("[data-first]", "[data-zone=hand] button", ".prompt", "button:enabled")


def _show_kept_text(field: Any) -> None:
    """Once it has been typed in, a field no longer follows its `value` attribute by itself."""
    kept, caret = field.defaultValue, field.selectionStart
    # Not sooner, when it would upset a keyboard that is part of the way through a character.
    if is_full(kept) and field.value != kept:
        field.value = kept
        field.setSelectionRange(caret, caret)


class Focus:
    def __init__(self, session: Session, app: Any, dialog: Any) -> None:
        self._session, self._app, self._dialog = session, app, dialog
        self._shown: tuple[str, str, bool] | None = None
        self.input: Literal["keys", "pointer", "other"] = "other"  # a screen reader is neither
        self._is_first = self._is_moved_on = False
        self.tapped: Any = None  # the control that a finger or a mouse last pressed

    @property
    def area(self) -> Any:
        return self._dialog if self._session.dialogs else self._app

    def note_click(self, control: Any, *, is_pointed: bool) -> None:
        self.tapped = control if is_pointed else None
        if is_pointed or self.input == "pointer":
            self.input = "pointer" if is_pointed else "other"

    def go_to_first(self) -> None:
        """After a touch, focus moves only for a screen reader's sake, and so neither shows nor scrolls."""
        uses_keys = self.input == "keys"
        # On a phone, focus in a text field would raise the keyboard over what is there to read.
        for selector in ("[data-first-by-key]", *_FIRST) if uses_keys else _FIRST:
            if target := self.area.querySelector(selector):
                shell.focus(target, uses_keys)
                return

    def prepare(self) -> None:
        """Before drawing. To take away what has the focus would lay out a page that is only half drawn."""
        session, screen, scene = self._session, self._session.screen, self._session.scene
        before, now = self._shown, (screen.topic, screen.state, bool(scene and scene.is_covered))
        self._shown, self._is_first = now, before is None
        self._is_moved_on = before is not None and before != now and not session.dialogs
        if before and self._is_moved_on and self.input != "keys" and before[0] == now[0] and not now[2]:
            # Someone exploring the table by screen reader is not pulled away when the turn comes.
            self._is_moved_on = not (before[1] in _IN_PLAY and now[1] == "your-turn")
        if self._is_moved_on and self.input == "pointer" and (active := document.activeElement):
            active.blur()

    def keep(self, *, is_new_dialog: bool) -> None:
        if self._is_first and not is_new_dialog:
            return
        session, active = self._session, document.activeElement
        if (session.screen.is_form or session.dialogs) and active and active.hasAttribute("data-cut"):
            _show_kept_text(active)
        if self._is_moved_on or is_new_dialog or not active or active.matches("body, :disabled, .prompt"):
            self.go_to_first()
