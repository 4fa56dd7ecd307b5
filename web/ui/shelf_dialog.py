"""Matches & backup."""

from escoba.app.game import PLAYER, Game
from escoba.app.shelf import Shelf
from escoba.app.words import counted
from ui.browser import local_date
from ui.nodes import Node, h
from ui.widgets import button


def match_summary(game: Game) -> str:
    yours, theirs = game.match.totals
    if not game.is_finished:
        return f"Round {len(game.match.rounds)}, {yours} to {theirs}"
    return f"{'Won' if game.match.winner == PLAYER else 'Lost'} {yours} to {theirs}"


def _entry(key: str, game: Game, *, is_current: bool) -> Node:
    details = f"{local_date(game.date)} · {game.match.rules.base.capitalize()} · {game.level.capitalize()}"
    return h(
        "li",
        h("strong", match_summary(game), " (on the table)" if is_current else None),
        h("small", details),
        h(
            "div.actions",
            button("View" if game.is_finished else "Resume", "open-match", key),
            button("Export", "export-match", key),
            button("Delete", "delete-match", key),
        ),
        key=key,
    )


def shelf_contents(shelf: Shelf, current_key: str | None) -> list[Node | None]:
    entries = [_entry(key, game, is_current=key == current_key) for key, game in shelf.games.items()]
    unread = f"Download {counted(shelf.unread_count, 'unreadable save')}"
    return [
        h(
            "p",
            "Your matches and studies stay on this device. Import adds a backup or a single match, and"
            " removes nothing.",
        ),
        h("div.actions", button("Export backup", "export-backup"), button("Import a file", "import")),
        h("p.outcome", shelf.outcome, role="alert", data_error=shelf.outcome_is_error)
        if shelf.outcome
        else None,
        button(unread, "export-set-aside") if shelf.unread_count else None,
        h("ul.matches", *entries) if entries else h("p", "No matches yet."),
        button("Show older matches", "more-matches") if shelf.has_more else None,
    ]
