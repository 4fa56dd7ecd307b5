"""What each dialog holds."""

from collections.abc import Sequence

from escoba.app.help import rules_help
from escoba.app.session import Dialog, Session
from escoba.engine.rules import RULE_SETS
from ui.nodes import Node, h
from ui.score_sheet import score_and_cards
from ui.shelf_dialog import match_summary, shelf_contents
from ui.widgets import button, choice

_KEYS = {
    "Arrows": "Move between cards and buttons",
    "Enter": "Select",
    "Space or P": "Play card",
    "]": "Next capture",
    "U": "Undo",
    "C": "Next round",
    "Escape": "Pause, or close",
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
    game = session.library.current
    assert game is not None
    body = [
        h("p", f"{game.match.rules.base.capitalize()} rules, against the {game.level} computer."),
        choice("pace", session.library.settings),
        h("div.actions", button("Restart", "restart"), button("New deal", "new-deal")),
        h("div.actions", button("Menu", "menu"), button("Matches & backup", "matches")),
    ]
    return _frame("Paused", body, button("Resume", "close", look="primary", data_first=True))


def _help(session: Session) -> list[Node]:
    rules = session.table.game.match.rules if session.table else RULE_SETS[session.library.settings.rules]
    body = [h("p", "Tap a card in your hand, then the table cards that make 15 with it, then Play card.")]
    for heading, lines in rules_help(rules).items():
        body += [h("h3", heading), h("ul", *(h("li", line) for line in lines))]
    keys = (part for key, use in _KEYS.items() for part in (h("dt", key), h("dd", use)))
    body += [
        h("h3", "The computer"),
        h("p", "It sees its own hand and the cards that have been face up, never your hand or the stock."),
        h("h3", "Keys"),
        h("dl.keys", *keys),
        h("p", h("a", "Licences of the software that this game uses", href="licences.txt", target="_blank")),
    ]
    return _frame(f"Help: {rules.base.capitalize()} rules", body)


def dialog_contents(session: Session, dialog: Dialog) -> list[Node]:
    match dialog.name:
        case "pause":
            return _pause(session)
        case "help":
            return _help(session)
        case "score":
            assert session.table is not None
            return _frame("Score & cards", score_and_cards(session.table.game.match, session.table.view))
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
