"""History: statistics, each match, and backups."""

from escoba.app.describe import practice_text, seats_text, standing_text
from escoba.app.game import Game
from escoba.app.results import Statistics
from escoba.app.saved_match import Summary, summary_of
from escoba.app.shelf import Shelf
from escoba.app.words import counted, signed
from ui.browser import local_date
from ui.nodes import Node, h
from ui.score_sheet import rounds_sheet
from ui.widgets import button


def _details(summary: Summary) -> Node:
    return h(
        "small", f"{local_date(summary.date)} · {summary.rules.capitalize()} · {seats_text(summary.cast)}"
    )


def _entry(key: str, summary: Summary, *, is_current: bool) -> Node:
    practice = h("span.tag", "Practice") if summary.is_practice else None
    return h(
        "li",
        h("strong", standing_text(summary), " (on the table) " if is_current else " ", practice),
        _details(summary),
        h(
            "div.actions",
            button("Resume", "open-match", key) if summary.winner is None else None,
            button("Score & review", "match-sheet", key) if any(summary.totals) else None,
            button("Export", "export-match", key),
            button("Delete", "delete-match", key),
        ),
        key=key,
    )


def _statistics(statistics: Statistics | None) -> list[Node | None]:
    if statistics is None:
        return [h("p", "Counting the results…", role="status")]
    rows = [
        h(
            "tr",
            h("th", row.opponent.capitalize(), " ", h("small", f"{row.players} players"), scope="row"),
            h("td", f"{row.wins} of {row.matches}", " ", h("small", f"{row.wins / row.matches:.0%}")),
            h("td", signed(row.margin, 2)),
        )
        for row in statistics.rows()
    ]
    heads = h("tr", *(h("th", title, scope="col") for title in ("Against", "Won", "Margin a round")))
    left_out = f"Not counted: {counted(statistics.practice, 'practice match', 'practice matches')}."
    return [
        h("table.sheet.statistics", h("thead", heads), h("tbody", *rows)) if rows else None,
        h("small", left_out) if statistics.practice else None,
    ]


def shelf_contents(shelf: Shelf, current_key: str | None) -> list[Node | None]:
    if shelf.is_restoring:
        text = f"Checking the backup: {counted(shelf.matches_checked, 'match', 'matches')} so far."
        return [h("p", text, " Nothing changes until all of it has been checked.", role="status")]
    entries = [_entry(key, found, is_current=key == current_key) for key, found in shelf.summaries.items()]
    unread = f"Download {counted(shelf.unread_count, 'unreadable save')}"
    return [
        h("div.actions", button("Export backup", "export-backup"), button("Import a file", "import")),
        h(
            "small",
            "Matches stay on this device. Import removes nothing. An export shows the hidden cards, so it"
            " turns unfinished matches into practice.",
        ),
        h("p.outcome", shelf.outcome, role="alert", data_error=shelf.outcome_is_error)
        if shelf.outcome
        else None,
        button(unread, "export-set-aside") if shelf.unread_count else None,
        *_statistics(shelf.statistics),
        h("ul.matches", *entries) if entries else h("p", "No matches yet."),
        button("Show older matches", "more-matches") if shelf.has_more else None,
    ]


def match_contents(key: str, game: Game | None) -> list[Node | None]:
    if game is None:
        return [h("p", "This match is no longer on this device.")]
    summary = summary_of(game)
    return [
        h("p", h("strong", standing_text(summary)), _details(summary)),
        h("p", practice_text(game.practice)) if game.practice else None,
        rounds_sheet(game, len(game.match.points), key),
        button("Put it on the table", "open-match", key),
    ]
