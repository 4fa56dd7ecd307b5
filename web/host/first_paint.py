"""Keeps the menu and the saved table as they would open, for the shell to paint before Python is up."""

import json

from escoba._language import language
from escoba.app.installation import Installation
from escoba.app.session import Session
from escoba.features.menu.screen import menu_screen
from escoba.ui.table.play_area import table_screen
from escoba.ui.table.table import laid
from host.browser import shell


class FirstPaint:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._kept: object = None

    def keep(self, installation: Installation, *, is_leaving: bool) -> None:
        session, saves = self._session, self._session.saves
        game, options = saves.current, saves.options
        subject = (game, options, saves.preferences, language(), installation)
        # Not in the thick of play, nor with each letter of a name, where it would delay a tap's effect.
        is_busy = session.state == "waiting" or session.is_setting_up
        if subject == self._kept or (is_busy and not is_leaving) or saves.store.failure:
            return
        if saves.is_behind_other_tabs():
            return
        self._kept = subject
        screens = {"": menu_screen(game, options, installation)}
        if game:
            screens["play"] = table_screen(laid(game), options.aids, saves.current_key)
        shell.keepPicture(json.dumps({route: [node.shape] for route, node in screens.items()}))
