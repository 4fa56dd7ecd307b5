"""What each dialog holds."""

from collections.abc import Sequence

from escoba.app.help import STUDIES_HELP, rules_help
from escoba.app.session import Dialog, Session
from escoba.engine.rules import CLASSIC, RULE_SETS
from ui.nodes import Node, h
from ui.score_sheet import match_sheet, score_and_cards
from ui.shelf_dialog import match_summary, shelf_contents
from ui.widgets import button, choice

_KEYS = {
    "Arrows": "Move between cards and buttons",
    "Enter": "Select",
    "Space or P": "Play card",
    "]": "Next capture",
    "U": "Undo",
    "H": "Hint, in a study",
    "C": "Next round, or next study",
    "Escape": "Pause, or close",
}
_SHARE_OUTCOMES = {
    "shared": "Shared.",
    "copied": "Copied. Paste it into a message.",
    "failed": "This browser did not let the game copy it. Select the text above, and copy that.",
}


def _frame(title: str, body: Sequence[Node | None], *actions: Node) -> list[Node]:
    return [
        h("h2", title, id="dialog-title"),
        h("div.dialog-body", *body, key=title, tabindex=0, role="group", aria_label=title),
        h(
            "div.actions",
            *(actions or [button("Close", "close", look="primary", data_first=True)]),
            key=title,
        ),
    ]


def _question(dialog: Dialog, title: str, text: str, answer: str) -> list[Node]:
    cancel = button("Cancel", "close", data_first=True)
    return _frame(title, [h("p", text)], cancel, button(answer, dialog.name, dialog.subject, look="primary"))


def _pause(session: Session) -> list[Node]:
    if session.table:
        game = session.table.game
        about = f"{game.match.rules.base.capitalize()} rules, against the {game.level} computer."
        other = button("New deal", "new-deal")
    else:
        about, other = "A study: Classic rules, against the best defence.", button("Studies", "go", "studies")
    body = [
        h("p", about),
        choice("pace", session.library.settings),
        h("div.actions", button("Restart", "restart"), other),
        h("div.actions", button("Menu", "menu"), button("Matches & backup", "matches")),
    ]
    return _frame("Paused", body, button("Resume", "close", look="primary", data_first=True))


def _help(session: Session) -> list[Node]:
    chosen = CLASSIC if session.desk else RULE_SETS[session.library.settings.rules]
    rules = session.table.game.match.rules if session.table else chosen
    body = [h("p", "Tap a card in your hand, then the table cards that make 15 with it, then Play card.")]
    sections = STUDIES_HELP | rules_help(rules) if session.desk else rules_help(rules)
    for heading, lines in sections.items():
        body += [h("h3", heading), h("ul", *(h("li", line) for line in lines))]
    keys = (part for key, use in _KEYS.items() for part in (h("dt", key), h("dd", use)))
    body += [
        h("h3", "The computer"),
        h(
            "p",
            "In a match it sees its own hand and the cards that have been face up, never your hand or the"
            " stock.",
        ),
        h("h3", "Keys"),
        h("dl.keys", *keys),
        h("p", h("a", "Licences of the software that this game uses", href="licences.txt", target="_blank")),
    ]
    return _frame(f"Help: {rules.base.capitalize()} rules", body)


def _score(session: Session) -> Sequence[Node | None]:
    if session.desk and session.desk.sitting:
        return score_and_cards(session.desk.sitting.shown_table.view)
    assert session.table is not None
    view = session.table.view
    return [*score_and_cards(view), match_sheet(session.table.game.match, view)]


def _compare(session: Session) -> list[Node]:
    from ui.compare_dialog import comparison_contents  # with the solver, only when used

    comparison = session.comparison
    assert comparison is not None
    leave = button("Cancel" if comparison.is_running else "Close", "close", look="primary", data_first=True)
    return _frame("Compare choices", comparison_contents(comparison, with_lines=bool(session.desk)), leave)


def _share(text: str, outcome: str) -> list[Node]:
    body = [
        h("p", "It gives away no card or play."),
        h("p.share-text", text),
        h("p.outcome", _SHARE_OUTCOMES[outcome], role="status", data_error=outcome == "failed")
        if outcome
        else None,
    ]
    send = button("Share or copy", "send-share", text, look="primary", data_first=True)
    return _frame("Share your result", body, button("Close", "close"), send)


def dialog_contents(session: Session, dialog: Dialog) -> list[Node]:
    match dialog.name:
        case "pause":
            return _pause(session)
        case "help":
            return _help(session)
        case "score":
            return _frame("Score & cards", _score(session))
        case "compare":
            return _compare(session)
        case "share":
            return _share(dialog.subject, session.share_outcome)
        case "matches":
            return _frame("Matches & backup", shelf_contents(session.shelf, session.library.current_key))
        case "confirm-restart":
            text = "The match goes back to its first card, with the same deals. Your plays so far are erased."
            return _question(dialog, "Restart this match?", text, "Restart")
        case "confirm-new-deal":
            text = "A match is under way. It will be kept in Matches & backup, where you can resume it."
            return _question(dialog, "Start a new match?", text, "New deal")
        case _:
            game = session.shelf.games.get(dialog.subject)
            text = f"{match_summary(game)}. " if game else ""
            return _question(dialog, "Delete this match?", text + "This cannot be undone.", "Delete")
