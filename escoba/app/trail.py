"""Where the Back button leads: out of a dialog, then up a screen at a time to the menu."""

from escoba.app.session import Session


def _screens_above(session: Session) -> list[str]:
    if session.review:
        route, dialogs = session.before_review
        return ["", *[route] * (bool(route) + len(dialogs))]
    if session.desk and session.route != "studies":
        return ["", "studies"]
    if session.friends and session.route != "friends":
        return ["", "friends"]
    return [""] if session.route else []


def trail(session: Session) -> list[str]:
    """A route for each press of Back that the game would answer, the furthest first; then its own."""
    layers = len(session.dialogs) + bool(session.review and session.review.retry)
    return [*_screens_above(session), *[session.route] * (layers + 1)]


def go_back(session: Session) -> None:
    if session.dialogs:
        session.act("close")
    elif session.review:
        session.act("end-retry" if session.review.retry else "end-review")
    elif above := _screens_above(session):
        session.navigate(above[-1])
