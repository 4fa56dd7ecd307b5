"""The board: a position that stays in view, its plays ranked, and any line that is tried from it."""

from abc import abstractmethod

from escoba._language import _
from escoba.app.board.candidates import candidates
from escoba.app.board.cloth import cloth, other_hands
from escoba.app.board.walk import Walk
from escoba.app.match.table_screen import Parts
from escoba.app.screen import OVER_ANY_SCREEN, Context, Screen
from escoba.engine.cards import ALL_CARDS, Card, holds
from escoba.engine.notation import format_move, parse_card, parse_move
from escoba.engine.view import View
from escoba.game.coach.weighing import Weighing, weigh
from escoba.game.players import Players
from escoba.slices import Search, Task
from escoba.ui.actions import Action, on
from escoba.ui.cards import card_button, play_chips
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet
from escoba.ui.table.quick_play import tapped
from escoba.ui.table.report import table_order
from escoba.ui.table.selection import Selection
from escoba.ui.timing import Due


class BoardScreen(Screen):
    depth = OVER_ANY_SCREEN
    walk: Walk
    players: Players
    seat = 0  # whose hand lies nearest
    known = ALL_CARDS  # the cards that may be shown in a hand
    pane: str  # the one that was chosen
    steady_pane: str  # a large screen always shows this one too

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._weighings: dict[View, Weighing] = {}
        self._weighing: tuple[View, Task[None]] | None = None
        self._picked: tuple[View, Selection] | None = None

    @abstractmethod
    def heading(self) -> Parts: ...

    @abstractmethod
    def tabs(self) -> dict[str, str]:
        """The panes' titles. "candidates" is the board's own."""

    @abstractmethod
    def pane_parts(self, name: str) -> Parts: ...

    @property
    def is_trying(self) -> bool:
        return self.walk.is_trying

    @property
    def can_play(self) -> bool:
        return self.walk.match.to_play is not None and not self.walk.view.hand & ~self.known

    @property
    def weighing(self) -> Weighing | None:
        found, move = self._weighings.get(self.walk.view), self.walk.move
        return found if found and (move is None or found.option_for(move)) else None

    @property
    def selection(self) -> Selection:
        return self._picked[1] if self._picked and self._picked[0] == self.walk.view else Selection()

    @property
    def panes(self) -> list[str]:
        if not self.context.device.is_large:
            return [self.pane]
        others = [name for name in self.tabs() if name != self.steady_pane]
        return [self.pane if self.pane in others else others[0], self.steady_pane]

    def due(self) -> Due:
        if self.weighing or not self.can_play:
            return None
        view = self.walk.view
        if not (self._weighing and self._weighing[0] == view and self._weighing[1].is_running):
            self._weighing = view, Task(self._weigh(view))
        return self._weighing[1]

    def _weigh(self, view: View) -> Search[None]:
        self._weighings[view] = yield from weigh(view, self.walk.move)

    def shortcuts(self, value: str) -> list[Action]:
        return [on(self.card, value), on(self.pick, value)]

    def show_pane(self, name: str) -> None:
        self.pane = name

    def card(self, code: str) -> None:
        if self.can_play:
            selection, is_clear = tapped(self.selection, parse_card(code), self.walk.view)
            self._picked = self.walk.view, selection
            if is_clear and selection.move:
                self.try_play(format_move(selection.move))

    def pick(self, code: str) -> None:
        if self.can_play:
            self._picked = self.walk.view, self.selection.toggled(parse_card(code), self.walk.view)

    def try_play(self, text: str) -> None:
        """An exact play brings its proof: the best plays by both sides after it."""
        move, self._picked, self.pane = parse_move(text), None, "candidates"
        option = self.weighing and self.weighing.option_for(move)
        self.walk.follow((option and option.line) or [move])

    def step_on(self) -> None:
        """Where the line ends, it goes on with the best play."""
        if self.walk.move:
            self.walk.line.step_on()
        elif self.weighing:
            self.try_play(format_move(self.weighing.options[0].move))

    def step_back(self) -> None:
        self.walk.step_back()

    def come_back(self) -> None:
        self.walk.come_back()

    def view(self) -> Node:
        titles, panes, is_large = self.tabs(), self.panes, self.context.device.is_large
        tabs = (
            icon_button(title, on(self.show_pane, name), name, aria_pressed=str(name in panes).lower())
            for name, title in titles.items()
            if not (is_large and name == self.steady_pane)
        )
        papers = (
            h(
                "section.paper.pane",
                *self.pane_parts(name),
                key=name,
                data_pane=name,
                tabindex=0,
                aria_label=titles[name],
            )
            for name in panes
        )
        return h(
            "main.board",
            h("header", icon_button(_("Close"), on(self.context.back), "close"), *self.heading()),
            *self.above_panes(),
            *papers,
            h("footer", h("div", *tabs), h("div", *self.steps())),
            data_large=is_large,
            data_judging=self.due() is not None,
        )

    def above_panes(self) -> Parts:
        whose = self.players.says([self.seat], _("Your hand"), _("{name}'s hand"))
        return [self.position(other_hands(self.walk.match, self.players, self.seat, self._card), whose)]

    def position(self, top: Node, whose: str) -> Node:
        view = self.walk.match.view(self.seat)
        hand, is_trying = view.hand & self.known, self.is_trying
        return cloth(top, table_order(view), hand, whose, self._card, data_trying=is_trying)

    def _card(self, card: Card) -> Node:
        move, picked = self.walk.move, self.selection.cards
        is_marked = move and not picked and holds(move.taken | 1 << move.card, card)
        is_free = self.can_play and holds(self.walk.view.hand | self.walk.view.table, card)
        return card_button(
            card, selected=card in picked, playable=is_free, mark="shown" if is_marked else None
        )

    def step_buttons(self, *, goes_back: bool, goes_on: bool, middle: Node | None = None) -> Parts:
        return (
            icon_button(_("Back"), on(self.step_back), disabled=not goes_back),
            icon_button(_("Come back"), on(self.come_back), "undo") if self.is_trying else middle,
            icon_button(_("Next"), on(self.step_on), disabled=not goes_on, data_first=True),
        )

    def steps(self) -> Parts:
        return self.step_buttons(goes_back=self.is_trying, goes_on=self.can_play)

    def tried_line(self) -> Node | None:
        line = self.walk.line
        plays = (
            h(
                "li",
                h("b", self.players.name(line.positions[step].to_play or 0), ": "),
                play_chips(line.moves[step]),
            )
            for step in range(self.walk.played.step, line.step)
        )
        return h("ul.tried", h("li", _("Trying:")), *plays) if self.is_trying else None

    def ranking(self, view: View, *, is_final: bool = True) -> Parts:
        """Or the score, once the round is over."""
        match, players, weighing = self.walk.match, self.players, self.weighing
        if match.to_play is None:
            title = _("The round would end {score}") if self.is_trying else _("The round ended {score}")
            heading = h("h2", title.format(score=players.in_order(match.points[-1])))
            return heading, points_sheet(view, players, _("This round")), leftovers_row(match.round, players)
        if weighing is None:
            return [h("p", _("Working it out…"))]
        played = None if self.is_trying else self.walk.move
        about = h("small", _("The margin is how far ahead the player's side can expect to end the round."))
        return candidates(view, weighing, played, self.try_play, is_final=is_final), about
