"""The board: a position that stays in view, its plays ranked, and any line that is tried from it."""

from abc import abstractmethod

from escoba._language import _
from escoba.app.board.candidates import candidates
from escoba.app.board.cloth import open_position
from escoba.app.board.walk import Walk
from escoba.app.match.table_screen import Parts
from escoba.app.screen import OVER_ANY_SCREEN, Context, Screen
from escoba.engine.notation import format_move, parse_card, parse_move
from escoba.engine.view import View
from escoba.game.coach.weighing import Weighing, weigh
from escoba.game.players import Players
from escoba.slices import Task
from escoba.ui.actions import Action, on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet
from escoba.ui.table.quick_play import tapped
from escoba.ui.timing import Due


class BoardScreen(Screen):
    depth = OVER_ANY_SCREEN
    walk: Walk
    players: Players
    seat = 0  # whose hand lies nearest
    pane: str  # the one that was chosen

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._weighings: dict[tuple[object, ...], Task[Weighing]] = {}

    @abstractmethod
    def heading(self) -> Parts: ...

    @abstractmethod
    def tabs(self) -> dict[str, str]:
        """The panes' titles, "candidates" among them. A large screen always shows the last."""

    @abstractmethod
    def pane_parts(self, name: str) -> Parts: ...

    @abstractmethod
    def steps(self) -> Parts:
        """The buttons that go along the line."""

    @property
    def can_play(self) -> bool:
        return self.walk.match.to_play is not None

    @property
    def plays_made(self) -> int:
        return len(self.walk.match.round.moves)

    @property
    def weighing(self) -> Weighing | None:
        return self._weighing().answer if self.can_play else None

    @property
    def panes(self) -> list[str]:
        *others, steady = self.tabs()
        first = self.pane if self.pane in others else others[0]
        return [first, steady] if self.context.device.is_large else [self.pane]

    def _weighing(self) -> Task[Weighing]:
        asked = self.walk.view, self.walk.move
        return self._weighings.setdefault(asked, Task(weigh(*asked)))

    def due(self) -> Due:
        return self._weighing() if self.can_play and not self.weighing else None

    def shortcuts(self, value: str) -> list[Action]:
        return [on(self.card, value), on(self.pick, value)]

    def show_pane(self, name: str) -> None:
        self.pane = name

    def pick(self, code: str) -> None:
        selection = self.walk.selection.toggled(parse_card(code), self.walk.view)
        self.walk = self.walk._replace(selection=selection)

    def card(self, code: str) -> None:
        selection, is_clear = tapped(self.walk.selection, parse_card(code), self.walk.view)
        self.walk = self.walk._replace(selection=selection)
        if is_clear and selection.move:
            self.try_play(format_move(selection.move))

    def try_play(self, text: str) -> None:
        """An exact play brings its proof: the best plays by both sides after it."""
        option = self.weighing and self.weighing.option_for(parse_move(text))
        self.walk, self.pane = self.walk.along((option and option.line) or (parse_move(text),)), "candidates"

    def step_on(self) -> None:
        if self.walk.ahead:
            self.walk = self.walk.along(self.walk.ahead)
        elif self.weighing:
            self.try_play(format_move(self.weighing.options[0].move))

    def step_back(self) -> None:
        self.walk = self.walk.behind[-1]

    def come_back(self) -> None:
        self.walk = self.walk.behind[0]

    def above_panes(self) -> Parts:
        return [open_position(self.walk, self.players, self.seat)]

    def ranking(self, view: View, *, is_final: bool = True) -> Parts:
        """Or the score, once the round is over."""
        match, players = self.walk.match, self.players
        if match.to_play is None:
            title = _("The round would end {score}") if self.walk.behind else _("The round ended {score}")
            heading = h("h2", title.format(score=players.in_order(match.points[-1])))
            return heading, points_sheet(view, players, _("This round")), leftovers_row(match.round, players)
        if self.weighing is None:
            return [h("p", _("Working it out…"))]
        return [candidates(view, self.weighing, self.walk.played, self.try_play, is_final=is_final)]

    def view(self) -> Node:
        def pane(name: str) -> Node:
            # Another position's candidates are a new pane, which starts at its top.
            parts, key = self.pane_parts(name), self.plays_made if name == "candidates" else name
            return h(
                "section.paper.pane", *parts, key=key, data_pane=name, tabindex=0, aria_label=titles[name]
            )

        titles, panes, is_large = self.tabs(), self.panes, self.context.device.is_large
        tabs = (
            icon_button(title, on(self.show_pane, name), name, aria_pressed=str(name in panes).lower())
            for name, title in titles.items()
            if name not in panes[1:]
        )
        header = h("header", icon_button(_("Close"), on(self.context.back), "close"), *self.heading())
        footer = h("footer", h("div", *tabs), h("div", *self.steps()))
        parts = header, *self.above_panes(), *map(pane, panes), footer
        return h("main.board", *parts, data_large=is_large, data_judging=self.due() is not None)
