"""A tap's first frame, in which the shell shows only what the finger did. The drawing follows it."""

from typing import Any

from pyscript import window

from escoba.app.session import Session
from escoba.engine.cards import Card
from escoba.engine.notation import format_card
from escoba.engine.view import View
from escoba.ui.table.scene import Scene
from host.browser import shell


class FirstFrame:
    def __init__(self, session: Session, draw: Any) -> None:
        """`draw` is a callback for JavaScript."""
        self._session, self._draw = session, draw
        self._quick_turn: View | None = None  # the position on show, if it awaits a quick play
        self._has_dialog = False
        self.is_on_show = self.lags_the_deal = False

    def show(self, action: str, before: Scene | None, *, is_fingers: bool) -> None:
        """After a click. `is_fingers` says that a finger or mouse made it, and the screen is the same."""
        played = self._follow_quick_play()
        if played is None and action == "play" and before:
            played = before.selection.card
        # The page may lag the position only while it says that it is waiting.
        if played is not None and self._session.screen.state == "waiting":
            self.is_on_show = self._launch(played)
        else:
            self.is_on_show = is_fingers and self._show_touch(action, before)

    def end(self) -> None:
        """Before each drawing, which expects the page to be as the last one left it."""
        if self.is_on_show:
            shell.takeBackFirstFrame()
        self.is_on_show = self.lags_the_deal = False
        self._has_dialog = self._session.has_dialog
        self._follow_quick_play()

    def _show_touch(self, action: str, before: Scene | None) -> bool:
        scene = self._session.scene
        if action == "close" and self._has_dialog and not self._session.dialogs and scene == before:
            shell.fade("#dialog", self._draw)
        elif action == "next-round" and before and before.is_over and scene and not scene.is_over:
            shell.fade(".result", self._draw)
            self.lags_the_deal = True
        elif action == "card" and before and scene and (cards := scene.toggled_since(before)):
            shell.toggleCards(" ".join(map(format_card, cards)), self._draw)
        else:
            return False
        return True

    def _launch(self, card: Card) -> bool:
        if shell.motion.launch(format_card(card), self._draw):
            return True
        # No card flies, but signing and saving an online play has already kept input waiting.
        scene = self._session.scene
        if is_online := bool(scene and scene.players.is_online):
            window.setTimeout(self._draw, 0)
        return is_online

    def _follow_quick_play(self) -> Card | None:
        """The card of a quick play that has been made since the last time."""
        scene, before = self._session.scene, self._quick_turn
        self._quick_turn = scene.position if scene and scene.is_quick and scene.phase == "your-turn" else None
        if not (before and scene and scene.position.moves[:-1] == before.moves != scene.position.moves):
            return None
        shell.noteQuickPlay()
        return scene.position.moves[-1].card
