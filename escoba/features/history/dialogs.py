"""History: statistics, each match, and backups."""

from collections.abc import Callable

from escoba._language import _, ngettext
from escoba.features.history.history import History
from escoba.features.history.statistics import Results, Statistics
from escoba.game.game import Game
from escoba.storage.saved_match import Summary, summary_of
from escoba.ui.describe import level_name, practice_text, rules_name, seats_text, standing_text
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import rounds_sheet, same_deals_button
from escoba.ui.widgets import button
from escoba.ui.words import signed


def _details(summary: Summary, local_date: Callable[[str], str]) -> Node:
    return h(
        "small", f"{local_date(summary.date)} · {rules_name(summary.rules)} · {seats_text(summary.players)}"
    )


def _entry(key: str, summary: Summary, local_date: Callable[[str], str], *, is_current: bool) -> Node:
    tag = h("span.tag", _("Practice")) if summary.is_practice else None
    tag = tag or (h("span.tag", _("Online")) if summary.players.is_online else None)
    standing = standing_text(summary)
    title = _("{standing} (on the table)").format(standing=standing) if is_current else standing
    return h(
        "li",
        h("strong", title, " ", tag),
        _details(summary, local_date),
        h(
            "div.actions",
            button(_("Resume"), "open-match", key) if summary.winner is None else None,
            button(_("Score & review"), "match-sheet", key) if any(summary.totals) else None,
            button(_("Export"), "export-match", key),
            button(_("Delete"), "delete-match", key),
        ),
        key=key,
    )


def _results_row(row: Results) -> Node:
    opponent = _("Mixed") if row.opponent == "mixed" else level_name(row.opponent)
    won = _("{count} of {total}").format(count=row.wins, total=row.matches)
    share = _("{percent}%").format(percent=round(100 * row.wins / row.matches))
    return h(
        "tr",
        h("th", opponent, " ", h("small", _("{count} players").format(count=row.players)), scope="row"),
        h("td", won, " ", h("small", share)),
        h("td", signed(row.margin, 2)),
    )


def _statistics(statistics: Statistics | None) -> list[Node | None]:
    if statistics is None:
        return [h("p", _("Counting the results…"), role="status")]
    rows = [_results_row(row) for row in statistics.rows()]
    heads = h("tr", *(h("th", title, scope="col") for title in (_("Against"), _("Won"), _("Margin a round"))))
    left_out = ngettext(
        "Not counted: {count} practice match.", "Not counted: {count} practice matches.", statistics.practice
    )
    return [
        h("table.sheet.statistics", h("thead", heads), h("tbody", *rows)) if rows else None,
        h("small", left_out.format(count=statistics.practice)) if statistics.practice else None,
    ]


def shelf_contents(
    shelf: History, current_key: str | None, local_date: Callable[[str], str]
) -> list[Node | None]:
    if shelf.is_restoring:
        count = shelf.matches_checked
        text = ngettext(
            "Checking the backup: {count} match so far.",
            "Checking the backup: {count} matches so far.",
            count,
        )
        comfort = _("Nothing changes until all of it has been checked.")
        return [h("p", text.format(count=count), " ", comfort, role="status")]
    entries = [
        _entry(key, found, local_date, is_current=key == current_key)
        for key, found in shelf.summaries.items()
    ]
    unread = ngettext(
        "Download {count} unreadable save", "Download {count} unreadable saves", shelf.unread_count
    )
    return [
        h("div.actions", button(_("Export backup"), "export-backup"), button(_("Import a file"), "import")),
        h(
            "small",
            _(
                "Matches stay on this device. Import removes nothing. An export shows the hidden cards, so it"
                " turns unfinished matches into practice."
            ),
        ),
        h("p.outcome", shelf.outcome, role="alert", data_error=shelf.outcome_is_error)
        if shelf.outcome
        else None,
        button(unread.format(count=shelf.unread_count), "export-set-aside") if shelf.unread_count else None,
        *_statistics(shelf.statistics),
        h("ul.matches", *entries) if entries else h("p", _("No matches yet.")),
        button(_("Show older matches"), "more-matches") if shelf.has_more else None,
    ]


def match_contents(key: str, game: Game | None, local_date: Callable[[str], str]) -> list[Node | None]:
    if game is None:
        return [h("p", _("This match is no longer on this device."))]
    summary = summary_of(game)
    return [
        h("p", h("strong", standing_text(summary)), _details(summary, local_date)),
        h("p", practice_text(game.practice)) if game.practice else None,
        rounds_sheet(game, len(game.match.points), key),
        same_deals_button(game, key),
        None if game.players.is_online else button(_("Put it on the table"), "open-match", key),
    ]
