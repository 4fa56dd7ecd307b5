"""The tutorial: the real table, with a lesson above it."""

from escoba._language import _
from escoba.app.new_match import deal
from escoba.app.screen import Context, Screen, link
from escoba.engine.cards import CardSet
from escoba.engine.notation import parse_move
from escoba.features.tutorial.lessons import LESSONS, Script
from escoba.game.players import COMPUTER, DUEL
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import points_sheet, result_part
from escoba.ui.table.play_area import play_area, toolbar, turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.seats import held_cards
from escoba.ui.table.standing import standing
from escoba.ui.table.table import Table
from escoba.ui.widgets import main_button
from escoba.ui.words import for_deck


class TutorialScreen(Screen):
    route = "tutorial"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.source = Script()
        self._table = Table(self.source)

    @property
    def table(self) -> Table:
        return self._table

    @property
    def step(self) -> int:
        """From 0. It moves on when the player's turn comes."""
        return max(self.source.plays - (self.state != "your-turn"), 0) // 2

    @property
    def wanted(self) -> CardSet:
        """The cards to point at."""
        move = parse_move(LESSONS[self.step].play)
        return 1 << move.card | move.taken if self.state == "your-turn" else 0

    def advice(self) -> str:
        return for_deck(_(LESSONS[self.step].text))

    def play_match(self) -> None:
        current = self.context.saves.current
        if current and current.is_finished:
            deal(self.context)
        else:
            self.context.go("play")

    def view(self) -> Node:
        scene, context = self._table.scene, self.context
        leave = _("Menu") if scene.is_over else _("Leave the tutorial")
        return h(
            "main.game.tutorial",
            h("h1.unseen", _("Learn to play")),
            standing(scene.view, DUEL),
            *(self._ending(scene) if scene.is_over else self._lesson(scene)),
            toolbar((leave, link(context, "")), (_("Help"), link(context, "help"))),
            data_players=scene.view.players,
        )

    def _lesson(self, scene: Scene) -> list[Node]:
        step = _("{step} of {steps}").format(step=self.step + 1, steps=len(LESSONS))
        text = h("p.report", h("b", step), " ", self.advice())
        return [
            h("section.last-play.lesson", text, held_cards(scene.view, DUEL, COMPUTER)),
            *play_area(scene, wanted=self.wanted),
            h("div.controls", *turn_buttons(self._table)),
        ]

    def _ending(self, scene: Scene) -> list[Node]:
        sheet = points_sheet(scene.view, DUEL, _("This round"))
        advice = _(
            "A match goes on, round after round, until someone has 15 points. Help has tips for winning."
        )
        parts = result_part(h("h2", _("That is Escoba")), sheet), result_part(h("p", advice))
        current = self.context.saves.current
        onward = _("Continue your match") if current and current.is_under_way else _("Play a match")
        return [
            h("section.result.paper", *parts, aria_label=_("Result")),
            h("div.controls", main_button(onward, on(self.play_match))),
        ]


def open(context: Context, _path: str) -> Screen:
    return TutorialScreen(context)
