"""History: statistics, each match, and backups."""

from escoba._language import _, ngettext
from escoba.app.files import exporting
from escoba.app.files.importing import Importer
from escoba.app.match.new_match import open_match
from escoba.app.match.round_result import same_deals_button, saved_rounds_sheet
from escoba.app.screen import Context, Dialog, Question, link
from escoba.features.history.backups import backup_parts
from escoba.features.history.clearing import export_and_clear
from escoba.features.history.history import History
from escoba.features.history.statistics import Results, Statistics
from escoba.game.regulars import REGULARS
from escoba.game.summary import Summary, summary_of
from escoba.storage.backups import export_record
from escoba.ui.actions import on
from escoba.ui.describe import practice_text, rules_text, seats_text, standing_text
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due
from escoba.ui.widgets import button
from escoba.ui.words import signed


def _details(context: Context, summary: Summary) -> Node:
    day = context.device.local_date(summary.date)
    return h("small", f"{day} · {rules_text(summary.rules)} · {seats_text(summary.players)}")


def _results_row(row: Results) -> Node:
    opponent = _("Mixed") if row.opponent == "mixed" else REGULARS[row.opponent].name
    won = _("{count} of {total}").format(count=row.wins, total=row.matches)
    share = _("{percent}%").format(percent=round(100 * row.wins / row.matches))
    players = _("{count} players").format(count=row.players)
    table = _("4, each for themselves") if row.has_four_sides else players
    return h(
        "tr",
        h("th", opponent, " ", h("small", table), scope="row"),
        h("td", won, " ", h("small", share)),
        h("td", signed(row.margin, 2)),
    )


def _statistics(statistics: Statistics | None) -> list[Node | None]:
    if statistics is None:
        return [h("p", _("Counting the results…"), role="status")]
    rows = [_results_row(row) for row in statistics.rows()]
    heads = h(
        "tr", *(h("th", title, scope="col") for title in (_("Against"), _("Won"), _("Margin per round")))
    )
    left_out = ngettext(
        "Not counted: {count} practice match.", "Not counted: {count} practice matches.", statistics.practice
    )
    return [
        h("table.sheet.statistics", h("thead", heads), h("tbody", *rows)) if rows else None,
        h("small", left_out.format(count=statistics.practice)) if statistics.practice else None,
    ]


class HistoryDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history, self.importer = History(context.saves), Importer(context)
        # A review that cannot be opened leads here.
        if context.complaint:
            self.importer.fail(context.complaint.wording)

    def due(self) -> Due:
        counting = self.history.counting
        return counting if counting.is_running else None

    def refresh(self) -> None:
        self.history.refresh()

    def match_sheet(self, key: str) -> None:
        self.context.show(MatchSheet(self.context, key))

    def export_match(self, key: str) -> None:
        if game := self.context.saves.matches.expose(key):
            device = self.context.device
            device.download(f"escoba-match-{device.local_day(game.date)}.json", export_record(game))
            self.context.refresh()  # if unfinished, it now counts as practice

    def delete_match(self, key: str, summary: Summary) -> None:
        self.context.show(DeleteQuestion(self.context, key, summary))

    def view(self) -> list[Node]:
        return self.frame(_("History"), self._contents())

    def _contents(self) -> list[Node | None]:
        context, history, importer = self.context, self.history, self.importer
        entries = [self._entry(key, summary) for key, summary in history.summaries.items()]
        note = _("If you export an unfinished match by itself, it counts as practice.")
        count = history.unread_count
        unread = ngettext("Download {count} unreadable save", "Download {count} unreadable saves", count)
        clear = button(_("Export and clear older matches"), on(export_and_clear, context))
        is_short = context.saves.is_short_of_room
        return [
            *backup_parts(context, importer),
            clear if history.can_clear and is_short else None,
            button(unread.format(count=count), on(exporting.export_set_aside, context)) if count else None,
            *_statistics(history.counting.answer),
            h("ul.matches", *entries) if entries else h("p", _("No matches yet.")),
            h("small", note) if any(one.winner is None for one in history.summaries.values()) else None,
            button(_("Show older matches"), on(history.more_matches)) if history.has_more else None,
            clear if history.can_clear and not is_short else None,
        ]

    def _entry(self, key: str, summary: Summary) -> Node:
        tag = h("span.tag", _("Practice")) if summary.is_practice else None
        if not tag and summary.players.is_online:
            tag = h(
                "span.tag", _("With a stranger") if summary.players.is_with_stranger else _("With friends")
            )
        title = standing_text(summary)
        if key == self.context.saves.matches.current_key:
            title = _("{standing} (on the table)").format(standing=title)
        return h(
            "li",
            h("strong", title, " ", tag),
            _details(self.context, summary),
            h(
                "div.actions",
                button(_("Resume"), on(open_match, self.context, key)) if summary.winner is None else None,
                button(_("Score & review"), on(self.match_sheet, key)) if any(summary.totals) else None,
                button(_("Export"), on(self.export_match, key)),
                button(_("Delete"), on(self.delete_match, key, summary)),
            ),
            key=key,
        )


class MatchSheet(Dialog):
    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context)
        self._key = key

    def view(self) -> list[Node]:
        context, key, game = self.context, self._key, self.context.saves.matches.find(self._key)
        if game is None:
            return self.frame(_("Score sheet"), [h("p", _("This match is no longer saved here."))])
        summary = summary_of(game)
        body = [
            h("p", h("strong", standing_text(summary)), _details(context, summary)),
            h("p", practice_text(game.practice)) if game.practice else None,
            button(_("Match review"), link(context, f"review/{key}")) if game.match.points else None,
            saved_rounds_sheet(context, game, len(game.match.points), key),
            same_deals_button(context, game, key),
            None
            if game.players.is_online
            else button(_("Put it on the table"), on(open_match, context, key)),
        ]
        return self.frame(_("Score sheet"), body)


class DeleteQuestion(Question):
    def __init__(self, context: Context, key: str, summary: Summary) -> None:
        super().__init__(context)
        self._key, self._summary = key, summary

    def view(self) -> list[Node]:
        text = f"{standing_text(self._summary)}. " + _("This cannot be undone.")
        if self._summary.winner is not None and not self._summary.is_practice:
            text += " " + _("It will no longer count in your statistics or your rating. Your stars stay.")
        return self.ask(_("Delete this match?"), text, _("Delete"), on(self.confirm_delete_match))

    def confirm_delete_match(self) -> None:
        from escoba.app.judging import delete_match  # with the coach, only when used

        self.close()
        delete_match(self.context.saves, self._key)
        self.context.refresh()


def open(context: Context, _path: str) -> Dialog:
    return HistoryDialog(context)
