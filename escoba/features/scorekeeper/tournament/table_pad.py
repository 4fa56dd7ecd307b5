"""A tournament's match in the scorekeeper. It leaves the scorekeeper's own match where it is."""

from escoba._language import _
from escoba.app.screen import Context
from escoba.features.scorekeeper.board import BoardScreen
from escoba.features.scorekeeper.pad_screen import HOME, OpenPad
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament, names_text
from escoba.features.scorekeeper.tournament.results import set_result
from escoba.features.scorekeeper.tournament.texts import result_text, table_title
from escoba.game.scorekeeping.scorepad import Scorepad
from escoba.game.scorekeeping.tournament.name_list import shortened
from escoba.game.scorekeeping.tournament.schedule import Table
from escoba.ui.actions import Action, on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


def _result(pad: Scorepad) -> tuple[int, ...]:
    totals, winner, _rounds = pad.standing
    return () if winner is None else totals


def _blank_pad(opened: OpenTournament, table: Table) -> Scorepad:
    tournament = opened.tournament
    first, second = (tournament.entrants[key].names for key in table.sides)
    is_even = len(first) == len(second)
    seats = sum(zip(first, second, strict=True), ()) if is_even else (names_text(first), names_text(second))
    names = tuple(map(shortened, seats))
    return Scorepad(f"{opened.id}/{table.name}", tournament.date, tournament.rules, names, is_started=True)


class TablePad(OpenPad):
    def __init__(self, context: Context, opened: OpenTournament, table: Table) -> None:
        self.tournament, self._table = opened, table
        self.home = f"{opened.route}/{table.name}"
        self.parents = ("", HOME, f"{opened.route}/round/{table.round}")
        self._has_news = False
        super().__init__(context)

    @property
    def table(self) -> Table:
        """As it now stands, unless another tab has just taken it away."""
        return self.tournament.schedule.matches.get(self._table.name, self._table)

    @property
    def is_gone(self) -> bool:
        return self.tournament.is_deleted or self.table.name not in self.tournament.schedule.matches

    def follow(self) -> bool:
        before, self.key = self.pad, self.tournament.pad_key(self.table.name)
        self.pad = self.pads.find(self.key or "") or _blank_pad(self.tournament, self.table)
        return self.is_gone or before != self.pad

    def begin(self, pad: Scorepad) -> None:
        self.key, self.pad = self.pads.add(pad).key, pad

    def save(self, pad: Scorepad) -> None:
        before, after = _result(self.pad), _result(pad)
        # A pad that is no longer finished takes back its own result, but not one that was typed over it.
        is_own = self.table.points == before
        self._has_news = before != after and (bool(after) or is_own)
        super().save(pad)

    def show_board(self) -> None:
        super().show_board()
        if self._has_news:
            self.report()

    def report(self) -> None:
        """Makes the tournament's result the one on this pad."""
        set_result(self._context, self.tournament, self.table.name, _result(self.pad), lambda: None)


class TableBoard(BoardScreen):
    opened: TablePad

    def pass_deal(self) -> None:
        pad = self.pad
        self.opened.save(pad._replace(first_dealer=(pad.first_dealer + 1) % len(pad.names)))

    def to_tournament(self) -> None:
        tournament = self.opened.tournament
        is_ending = tournament.schedule.is_over and self.opened.table.round == len(tournament.schedule.rounds)
        self.context.go(f"{tournament.route}/standings" if is_ending else self.parents[-1])

    def _header(self) -> Node:
        back = button(_("Tournament"), on(self.to_tournament))
        return h("header", back, h("h1", table_title(self.opened.table)))

    def _after_the_match(self) -> tuple[str, Action]:
        return _("Back to the tournament"), on(self.to_tournament)

    def _more(self) -> Node:
        tournament, own = self.opened.tournament, _result(self.pad)
        table = self.opened.table
        if table.points == own:
            pass_deal = icon_button(_("Pass the deck"), on(self.pass_deal), "new-deal")
            return h("div.pad-more", pass_deal) if not own else h("p", _("The tournament has this result."))
        text = _("The tournament has no result for this match.")
        if table.points:
            text = _("The tournament has another result: {score}.")
            text = text.format(score=result_text(tournament, table.sides, table.points))
        use = button(_("Use the score on this pad"), on(self.opened.report)) if own else None
        return h("div.tourney-differs", h("p.outcome", text, data_error=True), use)
