"""What goes with a change at the table: flying cards, sounds, and words for a screen reader."""

import json

from escoba.app.session import Session
from escoba.ui.table.motion import Motion, motion
from escoba.ui.table.speech import spoken
from escoba.ui.table.table import Playable, Table
from host.browser import shell

_OVER = ("round-over", "match-over")


def _shown_table(session: Session) -> Table[Playable] | None:
    return (
        session.desk.sitting.shown_table if session.desk and session.desk.sitting else session.table_in_play
    )


class Effects:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._route: str | None = None
        self._before: Table[Playable] | None = None
        self._table: Table[Playable] | None = None
        self._motion: Motion | None = None

    def prepare(self) -> None:
        """Before drawing, while the cards are where they were."""
        session, is_first = self._session, self._route is None
        self._before = self._table if session.route == self._route else None
        self._route, self._table, self._motion = session.route, _shown_table(session), None
        before, table = self._before, self._table
        if table and table is not before and not is_first:
            self._motion = motion(before.view if before else None, table.view)
        if self._motion or (before and not table):
            shell.motion.measure()

    def play(self) -> None:
        before, table = self._before, self._table
        if table is None or table is before:
            return
        has_ended = bool(before and before.phase not in _OVER and table.phase in _OVER)
        if self._motion:
            shell.motion.fly(json.dumps(self._motion._asdict()))
        elif before and before.selection != table.selection:
            shell.sound("pick")
        if has_ended:
            shell.motion.countPoints()
        if before and table.game.has_begun:
            shell.keepStorage()
        lines, tutorial = spoken(before, table), self._session.tutorial
        if tutorial and table.phase == "your-turn" and not (before and before.phase == table.phase):
            lines.append(tutorial.text)
        for line in lines:
            shell.say(line)
