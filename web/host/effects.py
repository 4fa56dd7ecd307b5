"""What goes with a change at the table: flying cards, sounds, and words for a screen reader."""

import json

from pyscript import document

from escoba.app.session import Session
from escoba.ui.table.motion import Motion, motion
from escoba.ui.table.scene import Scene
from escoba.ui.table.speech import spoken
from host.browser import shell


class Effects:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._route: str | None = None
        self._before: Scene | None = None
        self._scene: Scene | None = None
        self._motion: Motion | None = None
        self._advice = ""

    def prepare(self) -> None:
        """Before drawing, while the cards are where they were."""
        session, is_first = self._session, self._route is None
        owner = self._scene.owner if self._scene else None
        if owner is not None and owner != (session.scene.owner if session.scene else None):
            # The log has read out that hand, and the next person could read it back.
            document.getElementById("speech").replaceChildren()
        self._before = self._scene if session.screen.route == self._route else None
        self._route, self._scene, self._motion = session.screen.route, session.scene, None
        before, scene = self._before, self._scene
        if scene and scene is not before and not is_first:
            self._motion = motion(before.view if before else None, scene.view)
        if self._motion or (before and not scene):
            shell.motion.measure()

    def play(self) -> None:
        before, scene = self._before, self._scene
        earlier, self._advice = self._advice, self._session.screen.advice()
        advice = [self._advice] if self._advice not in ("", earlier) else []
        lines = []
        if scene is not None and scene is not before:
            self._show_change(before, scene)
            lines = spoken(before, scene)
        # On arriving at a table, what it is for comes before what is on it.
        for line in [*lines, *advice] if before else [*advice, *lines]:
            shell.say(line)

    def _show_change(self, before: Scene | None, scene: Scene) -> None:
        has_ended = bool(before and not before.is_over and scene.is_over)
        if self._motion:
            shell.fly(json.dumps(self._motion._asdict()))
        elif before and before.selection != scene.selection:
            shell.sound("pick")
        if has_ended and document.querySelector(".ending"):
            # Not for a finished match that has only been put in the place of another.
            if before and before.position.opening == scene.position.opening:
                shell.endMatch()
        elif has_ended:
            shell.countPoints()
