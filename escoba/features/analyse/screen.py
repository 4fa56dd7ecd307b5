"""The board, with an editor. `analyse` begins empty, and `analyse/CODE` with the position of a link."""

from functools import reduce

from escoba._language import Phrase, _
from escoba.app.board.cloth import cloth, held, tried_line
from escoba.app.board.screen import BoardScreen
from escoba.app.board.second_try import SecondTryScreen
from escoba.app.board.walk import Walk
from escoba.app.match.table_screen import Parts
from escoba.app.screen import Context, Screen, date_now
from escoba.engine.cards import Card, cards_in
from escoba.engine.errors import EscobaError, IllegalError
from escoba.engine.match import Match
from escoba.features.analyse.dialogs import RivalDialog, SharePositionDialog
from escoba.features.analyse.editor import Editor
from escoba.features.analyse.remarks import basis_of, hinge_lines, terms_of
from escoba.features.analyse.seats import seats_of
from escoba.game.coach.weighing import Weighing, is_open
from escoba.game.game import Game
from escoba.game.players import against
from escoba.game.setups.analyser import Analyser, Analysis
from escoba.game.setups.cases import next_round
from escoba.game.setups.imagining import imagined
from escoba.game.setups.setup import Setup, setup_of
from escoba.online.codes import parse_code
from escoba.online.position_link import ROUTE, parse_position, position_route
from escoba.slices import Search, Task, finish
from escoba.ui.actions import on
from escoba.ui.cards import card_button, play_chips
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.table.report import table_order
from escoba.ui.timing import Due
from escoba.ui.widgets import button, control
from escoba.ui.words import play_text


def _blank(context: Context) -> Setup:
    return Setup().at_table(context.saves.options.rules, 2)


class AnalyseScreen(BoardScreen):
    analyser: Analyser | None
    trouble: str | Phrase  # why the position is impossible

    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        self.editor = Editor(context, setup, self._start)
        self.pane = "candidates" if setup.hand else "cards"
        self._start()

    def _start(self) -> None:
        setup = self.editor.setup
        self.route = ROUTE if setup == _blank(self.context) else position_route(setup)
        self.analyser, self.trouble = None, ""
        self._work: Task[None] | None = None
        try:
            self.analyser = Analyser(setup) if setup.hand else None
        except IllegalError as error:
            self.trouble = error.wording

    def _refine(self, analyser: Analyser) -> Search[None]:
        is_first = analyser.analysis is None
        try:
            yield from analyser.step()
        except IllegalError as error:
            self.analyser, self.trouble = None, error.wording
        if is_first and (found := analyser.analysis):
            self.walk = Walk(found.start)

    @property
    def topic(self) -> str:
        return ROUTE

    @property
    def analysis(self) -> Analysis | None:
        """The board has no line until there is one."""
        return self.analyser.analysis if self.analyser else None

    @property
    def is_trying(self) -> bool:
        return bool(self.analysis and self.walk.behind)

    @property
    def is_open(self) -> bool:
        """Whether the other hand is known too."""
        return self.analysis is not None and is_open(self.analysis.view)

    @property
    def can_play(self) -> bool:
        return super().can_play if self.is_open else bool(self.analysis) and not self.is_trying

    @property
    def plays_made(self) -> int:
        return super().plays_made if self.is_trying else 0

    @property
    def weighing(self) -> Weighing | None:
        return super().weighing if self.is_trying else self.analysis and self.analysis.weighing

    def due(self) -> Due:
        analyser = self.analyser
        if not (self._work and self._work.is_running):
            self._work = Task(self._refine(analyser)) if analyser and analyser.hinges is None else None
        return super().due() or self._work

    def advice(self) -> str:
        if self.trouble:
            return self._trouble_text()
        found = self.weighing if self.analyser and self.analyser.is_weighed else None
        return f"{_('Best play:')} {play_text(found.options[0].move)}." if found else ""

    @property
    def _is_editing(self) -> bool:
        return not self.analysis or (self.panes[0] != "candidates" and not self.is_trying)

    def card(self, code: str) -> None:
        if self._is_editing:
            self.editor.place_card(code)
        elif self.can_play:
            super().card(code)

    def pick(self, code: str) -> None:
        if self.can_play and not self._is_editing:
            super().pick(code)

    def share(self) -> None:
        self.context.show(SharePositionDialog(self.context, self.editor.setup))

    def play_on(self) -> None:
        self.context.show(RivalDialog(self.context, self.play_against, is_open=self.is_open))

    def play_against(self, level: str) -> None:
        context, setup = self.context, self.editor.setup
        first = (*self.walk.behind, self.walk)[0].view
        seed, players = context.device.seed(), against(level, setup.players).under(setup.rules)
        # The piles stay as they were imagined, and only the unseen cards are dealt again.
        start = finish(next_round(imagined(setup_of(first), int(seed[:8], 16))))
        tried = self.walk.match.round.moves[len(first.moves) :]
        game = Game(reduce(Match.play, tried, start), seed, players, date_now(context))
        context.close_dialogs()
        context.show(SecondTryScreen(context, game, self.route))

    def view(self) -> Node:
        self.players = seats_of(self.editor.setup)  # its names follow the language
        return super().view()

    def heading(self) -> Parts:
        share = icon_button(_("Share"), on(self.share), disabled=not self.analyser)
        return h("div.headline", h("h1", _("Analyse a position")), h("p", terms_of(self.editor.setup))), share

    def tabs(self) -> dict[str, str]:
        return {"cards": _("Cards"), "details": _("Details"), "candidates": _("Best plays")}

    def steps(self) -> Parts:
        return (
            icon_button(_("Back"), on(self.step_back), disabled=not self.is_trying),
            icon_button(_("Come back"), on(self.come_back), "undo") if self.is_trying else None,
            icon_button(_("Next"), on(self.step_on), disabled=not self.can_play, data_first=self.can_play),
        )

    def _trouble_text(self) -> str:
        return _("This position is impossible: {cause}.").format(cause=self.trouble)

    def _status(self) -> Node:
        """Over the cards, so that the answer is in sight while they are changed."""
        if self.trouble:
            return h("p.board-status", self._trouble_text(), data_error=True)
        if not self.editor.setup.hand:
            return h("p.board-status", _("Tap the cards of your hand, and then those on the table."))
        if self.is_trying:
            return h("p.board-status", _("After your play"))
        if not (self.analyser and self.weighing):
            return h("p.board-status", _("Working it out…"))
        best = h("b", _("Best play:")), " ", play_chips(self.weighing.options[0].move), " "
        doubt = (
            h("small", _("Not always")) if self.analyser.hinges else "" if self.analyser.is_weighed else "…"
        )
        return control("button.board-status", on(self.show_pane, "candidates"), *best, doubt)

    def above_panes(self) -> Parts:
        def draw(card: Card) -> Node:
            return card_button(card, selected=card in picked, playable=not self.is_trying)

        if self.is_open and not self._is_editing:
            return super().above_panes()
        hand, table = self.editor.setup.hand, cards_in(self.editor.setup.table)
        picked = () if self._is_editing else self.walk.selection.cards
        if self.is_trying:
            # Any cards that have been dealt since are only imagined.
            hand, table = hand & self.walk.match.round.hands[0], table_order(self.walk.view)
        cards = [*map(draw, table)], held(hand, draw)
        return [cloth(self._status(), *cards, _("Your hand"), is_trying=self.is_trying)]

    def pane_parts(self, name: str) -> Parts:
        if name != "candidates":
            return self.editor.cards_pane() if name == "cards" else self.editor.details_pane()
        analyser, found = self.analyser, self.analysis
        if not (analyser and found):
            waiting = _("Working it out…") if analyser else _("The plays will be ranked here, with reasons.")
            return [h("p", waiting)]
        play_on = (
            None if self.walk.match.to_play is None else button(_("Play on from here"), on(self.play_on))
        )
        if self.is_trying:
            stop = h("p", _("The other cards are not known, so the line stops here."))
            after = self.ranking(self.walk.view) if self.is_open else [stop]
            return tried_line(self.walk, self.players), *after, play_on
        ranking = self.ranking(found.view, is_final=analyser.is_weighed)
        if not analyser.is_weighed:
            return h("p", _("A first estimate, which is being refined…")), *ranking
        return *hinge_lines(analyser), *ranking, h("small.basis", basis_of(analyser, found)), play_on


def open(context: Context, path: str) -> Screen:
    code = path.removeprefix(ROUTE).removeprefix("/")
    if code:
        try:
            return AnalyseScreen(context, parse_position(parse_code(code)))
        except EscobaError as error:
            context.complaint = Notice("trouble", error.wording)
    return AnalyseScreen(context, _blank(context))
