"""The address bar and the Back button.

The history holds an entry for each press of Back that the game would answer, numbered by depth. An entry is
added by the tap that goes deeper, since browsers skip those added without one. Coming up by a button leaves
its entry to be used again: going back to remove it would race with whatever the player does next.
"""

from pyscript import window

from escoba.app.session import Session
from host.browser import shell


def address_route() -> str:
    return str(window.location.hash).removeprefix("#")


class Address:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._depth = max(shell.historyDepth(), 0)
        self._shown: list[str] | None = None
        self._is_unwinding = False

    def follow(self) -> None:
        """After Back, Forward, or a new address."""
        session, before, depth = self._session, self._depth, shell.historyDepth()
        self._depth, self._shown = depth if depth >= 0 else before + 1, None
        if self._is_unwinding:
            self._is_unwinding = False
        elif self._depth < before:
            for _ in range(before - self._depth):
                session.go_back()
            self._unwind()
        elif address_route() != session.screen.route:
            session.navigate(address_route())

    def keep(self) -> None:
        routes = self._session.trail
        if routes == self._shown or self._is_unwinding:
            return
        self._shown = routes
        shell.markHistory(self._depth, routes[min(self._depth, len(routes) - 1)], False)
        for route in routes[self._depth + 1 :]:
            self._depth += 1
            shell.markHistory(self._depth, route, True)

    def _unwind(self) -> None:
        """Drops the spare entries at the menu, so that the next press leaves the game."""
        if self._depth and len(self._session.trail) == 1:
            shell.markHistory(self._depth, "", False)
            self._is_unwinding = True
            window.history.go(-self._depth)
