"""What each dialog holds. The rarer ones are imported when they are opened."""

from collections.abc import Sequence

from escoba._language import _
from escoba.app.dialog import Dialog
from escoba.app.installation import Installation
from escoba.app.session import Session
from escoba.engine.rules import CLASSIC
from escoba.game.players import DUEL
from escoba.ui.describe import practice_text, standing_text, table_text
from escoba.ui.dialog_parts import frame, question, share_outcome
from escoba.ui.fair_play import proof_contents
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import is_scored, rounds_sheet, score_and_cards, unseen_cards
from escoba.ui.widgets import aids_choice, button, pace_choice


def _pause(session: Session) -> list[Node]:
    options, table = session.saves.options, session.match_table
    if table:
        game = table.game
        note = f" {practice_text(game.practice)}" if game.practice and not session.review else ""
        about, extras = f"{table_text(game.match.rules, game.players)}.{note}", aids_choice(options)
        other = (
            button(_("Back to review"), "end-retry") if session.review else button(_("New deal"), "new-deal")
        )
    else:
        about, other = _("A study, against the best defence."), button(_("Studies"), "go", "studies")
        extras = (
            [button(_("Delete this study"), "delete-study")] if session.desk and session.desk.is_own else []
        )
    body = [
        h("p", about),
        pace_choice(options),
        *extras,
        h(
            "div.actions",
            None if table and table.game.players.is_online else button(_("Restart"), "restart"),
            other,
            button(_("Fair play"), "proof") if session.table else None,
        ),
        h(
            "div.actions",
            button(_("Menu"), "menu"),
            button(_("Settings"), "settings"),
            button(_("History & backup"), "matches"),
        ),
    ]
    return frame(_("Paused"), body, button(_("Resume"), "close", look="primary", data_first=True))


def _help(session: Session) -> list[Node]:
    from escoba.features.help.dialogs import help_contents, help_title

    options, table = session.saves.options, session.table_in_play
    rules, players = (CLASSIC, 2) if session.desk else (options.rules, options.seat_count)
    if session.friends and session.friends.visit:
        rules, players = session.friends.visit.room.invitation.rules, len(session.friends.visit.room.places)
    elif table:
        rules, players = table.game.match.rules, table.game.match.players
    body = help_contents(rules, players, in_study=bool(session.desk))
    close = button(_("Close"), "close", look="primary", data_first=True)
    return frame(help_title(rules), body, button(_("Fair play"), "fair-play"), close)


def _score(session: Session) -> Sequence[Node | None]:
    if session.desk and session.desk.sitting:
        return score_and_cards(session.desk.sitting.shown_table.view, DUEL)
    assert session.match_table is not None
    game, view = session.match_table.game, session.match_table.view
    key = session.saves.current_key if session.table else None
    rounds = len(game.match.rounds) - (not is_scored(view))
    return [*score_and_cards(view, game.players), rounds_sheet(game, rounds, key)]


def _proof(session: Session, subject: str) -> list[Node]:
    """Of a saved match's round, as `KEY/ROUND`; or else of the round on the table."""
    key, _slash, number = subject.rpartition("/")
    game = session.saves.load(key) if key else session.match_table.game if session.match_table else None
    if game is None or int(number or 0) > len(game.match.rounds):
        return [h("p", _("That round is no longer on this device."))]
    index = int(number or len(game.match.rounds)) - 1
    return proof_contents(game, index, is_over=game.match.rounds[index].is_over)


def _compare(session: Session) -> list[Node]:
    from ui.compare_dialog import comparison_contents  # with the solver, only when used

    comparison = session.comparison
    assert comparison is not None
    leave = button(
        _("Cancel") if comparison.is_running else _("Close"), "close", look="primary", data_first=True
    )
    return frame(_("Compare choices"), comparison_contents(comparison, with_lines=bool(session.desk)), leave)


def _share(text: str, outcome: str) -> list[Node]:
    body = [
        h("p", _("It gives away no card or play.")),
        h("p.share-text", text),
        share_outcome(outcome),
    ]
    send = button(_("Share or copy"), "send-share", text, look="primary", data_first=True)
    return frame(_("Share your result"), body, button(_("Close"), "close"), send)


def dialog_contents(session: Session, dialog: Dialog, installation: Installation) -> list[Node]:
    if session.friends:
        from escoba.features.friends.dialogs import room_dialog

        if contents := room_dialog(session.friends, dialog, session.saves.options):
            return contents
    match dialog.name:
        case "pause":
            return _pause(session)
        case "help":
            return _help(session)
        case "settings":
            from escoba.features.settings.dialog import settings_contents

            return frame(_("Settings"), settings_contents(session.saves))
        case "install":
            from escoba.features.install.dialog import install_contents

            title = _("Bring your progress") if installation.is_installed else _("Install Escoba")
            return frame(title, install_contents(installation, session.shelf, session.share_outcome))
        case "score":
            return frame(_("Score & cards"), _score(session))
        case "compare":
            return _compare(session)
        case "share":
            return _share(dialog.subject, session.share_outcome)
        case "same-deals":
            from escoba.features.friends.same_deals import same_deals_dialog

            return same_deals_dialog(
                session.saves.load(dialog.subject), session.address, session.share_outcome
            )
        case "unseen" if session.table_in_play:
            return frame(_("Unseen cards"), unseen_cards(session.table_in_play.view))
        case "proof":
            return frame(_("The deck"), _proof(session, dialog.subject))
        case "fair-play":
            from escoba.features.help.dialogs import fair_play_contents

            return frame(_("Fair play"), fair_play_contents())
        case "match-sheet":
            from escoba.features.history.dialogs import match_contents

            return frame(
                _("Score sheet"),
                match_contents(dialog.subject, session.saves.load(dialog.subject), session.local_date),
            )
        case "confirm-delete-study":
            return question(
                dialog, _("Delete this study?"), _("You can keep it again from its review."), _("Delete")
            )
        case "matches":
            from escoba.features.history.dialogs import shelf_contents

            return frame(
                _("History & backup"),
                shelf_contents(session.shelf, session.saves.current_key, session.local_date),
            )
        case "confirm-restart":
            text = _(
                "The match goes back to its first card, with the same deals. It then counts as practice."
            )
            return question(dialog, _("Restart this match?"), text, _("Restart"))
        case "confirm-new-deal":
            text = _("A match is under way. It will be kept in History, where you can resume it.")
            return question(dialog, _("Start a new match?"), text, _("New deal"))
        case _:
            summary = session.shelf.summaries.get(dialog.subject)
            text = f"{standing_text(summary)}. " if summary else ""
            return question(dialog, _("Delete this match?"), text + _("This cannot be undone."), _("Delete"))
