"""Which screen a session shows. Most are imported only when used, to cost start-up nothing."""

from escoba.app.installation import Installation
from escoba.app.session import Session
from escoba.features.menu.screen import menu_screen
from escoba.ui.nodes import Node
from escoba.ui.table.play_area import table_screen


def screen(session: Session, installation: Installation) -> Node:
    saves = session.saves
    if session.desk:
        from escoba.features.studies.views import studies_screen

        return studies_screen(session.desk)
    if session.tutorial:
        from escoba.features.tutorial.screen import tutorial_screen

        return tutorial_screen(session.tutorial)
    if session.friends:
        from escoba.features.friends.screens import friends_screen

        return friends_screen(session.friends, saves)
    if session.match_table:
        key = None if session.review else saves.current_key
        return table_screen(session.match_table, saves.options.aids, key)
    if session.review:
        from escoba.features.review.views import review_screen

        return review_screen(session.review)
    if session.is_setting_up:
        from escoba.features.setup.screen import setup_screen

        has_match = saves.current is not None and saves.current.is_under_way
        return setup_screen(saves.options, has_match=has_match)
    return menu_screen(saves.current, saves.options, installation)
