"""Keeps the menu and the saved table as they would open, for the shell to paint before Python is up."""

import json

from pyodide.ffi import create_proxy
from pyscript import window

from escoba._language import language
from escoba.app.late_imports import import_in_slices
from escoba.app.session import Session
from escoba.slices import Task
from escoba.storage.schema import CLIMB_NOTES, EXPERIENCE, HONOURS, ROOM_TURNS, ROOMS_UNSENT
from host.browser import shell

# Long enough for the frame that shows a tap's effect to be out.
_LATER_MS = 150
_SCREENS = "features.menu.screen", "features.play.screen"


class FirstPaint:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._kept: object = None
        self._is_newcomer = False
        self._is_due = False
        # A start imports only one of them, and the other gets a task of its own.
        self._importing = Task(import_in_slices(_SCREENS))
        self._later = create_proxy(self._keep_when_due)

    def keep_soon(self) -> None:
        """Drawing two more screens at once would hold up the start, or a tap's effect."""
        if not self._is_due:
            self._is_due = True
            window.setTimeout(self._later, _LATER_MS)

    def _keep_when_due(self) -> None:
        if self._importing.is_running:
            self._importing.advance()
            window.setTimeout(self._later)
            return
        self._is_due = False
        self.keep(is_leaving=False)

    def keep(self, *, is_leaving: bool) -> None:
        from escoba.features.menu.screen import MenuScreen
        from escoba.features.play.screen import PlayScreen

        session, saves = self._session, self._session.saves
        # Not in the thick of play, nor with each letter of a name, where it would delay a tap's effect.
        is_busy = session.screen.state == "waiting" or session.screen.is_form
        if (is_busy and not is_leaving) or saves.store.failure or saves.store.is_outdated:
            return
        # With no current match it looks at every key, which is too slow for a tap on any other screen.
        if saves.matches.current or is_leaving or isinstance(session.screen, MenuScreen):
            self._is_newcomer = saves.is_newcomer
        game, rooms = saves.matches.current, (saves[ROOM_TURNS].find(), saves[ROOMS_UNSENT].find())
        ladder = saves[HONOURS].find(), saves[CLIMB_NOTES].find(), saves[EXPERIENCE].find()
        stored = (game, saves.options, saves.preferences, rooms, ladder)
        subject = (stored, self._is_newcomer, language(), session.device.installation)
        if subject == self._kept:
            return
        if saves.is_behind_other_tabs():
            return
        self._kept = subject
        screens = {"": MenuScreen(session).lasting_view()}
        if game:
            screens["play"] = PlayScreen(session, game).view()
        shell.keepPicture(json.dumps({route: [node.shape] for route, node in screens.items()}))
