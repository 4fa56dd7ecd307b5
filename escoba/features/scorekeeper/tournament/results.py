"""Entering a match's result or correcting it, and asking first if that changes matches already played."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Dialog, Question
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament
from escoba.features.scorekeeper.tournament.texts import result_text, round_title, table_title
from escoba.game.scorekeeping.tournament.facts import SWISS
from escoba.game.scorekeeping.tournament.schedule import Table
from escoba.ui.actions import on, on_typing
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, text_field

# Nobody ends a match further past the target than this, so a higher number is a slip of the finger.
_MOST_OVER_TARGET = 40


def set_result(
    context: Context, opened: OpenTournament, match: str, points: tuple[int, ...], done: Callable[[], None]
) -> None:
    if opened.undone_by(match, points):
        context.show(CorrectionQuestion(context, opened, match, points, done))
    else:
        opened.score(match, points)
        done()


class CorrectionQuestion(Question):
    def __init__(
        self,
        context: Context,
        opened: OpenTournament,
        match: str,
        points: tuple[int, ...],
        done: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._opened, self._name, self._points, self._done = opened, match, points, done

    @property
    def is_stale(self) -> bool:
        return not self._opened.undone_by(self._name, self._points)

    def confirm_correction(self) -> None:
        self._opened.score(self._name, self._points)
        self.close()
        self._done()

    def view(self) -> list[Node]:
        opened = self._opened
        rows = (
            h(
                "li",
                h("b", round_title(opened.schedule, one.round)),
                ": ",
                result_text(opened, one.sides, one.points),
            )
            for one in opened.undone_by(self._name, self._points)
        )
        text = _("It changes who went through, so these matches would no longer count:")
        title = _("Correct this result?") if self._points else _("Remove this result?")
        answer = _("Correct it") if self._points else _("Remove")
        return self.ask(title, text, answer, on(self.confirm_correction), h("ul", *rows))


class PointsDialog(Dialog):
    def __init__(
        self, context: Context, opened: OpenTournament, table: Table, done: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._opened, self._table, self._done = opened, table, done
        self._typed = [str(one) for one in table.points] or ["", ""]
        self._is_refused = False

    @property
    def is_stale(self) -> bool:
        return self._table.name not in self._opened.schedule.matches

    def points(self, text: str, side: int) -> None:
        self._typed[side], self._is_refused = text.strip(), False

    def _trouble(self) -> str:
        most = self._opened.tournament.rules.target + _MOST_OVER_TARGET
        if not all(self._typed):
            return _("Write the points of both sides, even if one has 0.")
        if not all(text.isdecimal() and len(text) < 5 and int(text) <= most for text in self._typed):
            return _("Points are whole numbers, from 0 to {most}.").format(most=most)
        if len(set(map(int, self._typed))) == 1:
            return _("A match cannot end level. Play one more round to settle it.")
        return ""

    def save_result(self) -> None:
        self._is_refused = bool(self._trouble())
        if not self._is_refused:
            self._set(tuple(map(int, self._typed)))

    def clear_result(self) -> None:
        self._set(())

    def _set(self, points: tuple[int, ...]) -> None:
        set_result(self.context, self._opened, self._table.name, points, self._done)

    def keep_score(self) -> None:
        self.context.go(f"{self._opened.route}/{self._table.name}")

    def _verdict(self) -> Node:
        if trouble := self._trouble():
            return h("p.outcome", trouble, data_error=True) if self._is_refused else h("p")
        points, target = list(map(int, self._typed)), self._opened.tournament.rules.target
        winner = self._opened.name(self._table.sides[points[1] > points[0]])
        # It is allowed, since a club may play against the clock.
        short = _("Nobody has reached {target}.").format(target=target) if max(points) < target else ""
        return h("p.outcome", _("The match goes to {who}.").format(who=winner), " ", short)

    def view(self) -> list[Node]:
        opened, schedule = self._opened, self._opened.schedule
        table = schedule.matches.get(self._table.name, self._table)
        fields = (
            h(
                "label.tourney-points",
                h("span", opened.name(key)),
                text_field(
                    self._typed[side],
                    on_typing(self.points, side),
                    inputmode="numeric",
                    data_enter="save-result",
                    data_first=side == 0 and not table.points,
                    data_first_by_key=side == 0,
                ),
                data_side=side,
            )
            for side, key in enumerate(table.sides)
        )
        has_later_draw = schedule.system == SWISS and table.round < len(schedule.rounds)
        label = _("Open in the scorekeeper") if opened.pad(table.name) else _("Score it round by round")
        body = [
            *fields,
            h("div.tourney-verdict", self._verdict(), role="status"),
            h("small", _("The rounds that are already drawn stay as they are.")) if has_later_draw else None,
            h(
                "div.actions",
                button(label, on(self.keep_score)),
                button(_("Remove the result"), on(self.clear_result)) if table.points else None,
            ),
        ]
        save = button(_("Save"), on(self.save_result), look="primary", data_first=bool(table.points))
        title = f"{table_title(table)} · {round_title(schedule, table.round)}"
        return self.frame(title, body, button(_("Cancel"), on(self.close)), save)
