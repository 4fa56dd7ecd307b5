"""The tutorial: the real table, with a lesson above it. It leads on to a first match."""

from escoba._language import _
from escoba.app.match.new_match import after_asking, challenge
from escoba.app.match.table_screen import Parts, Paused, Result, TableScreen
from escoba.app.screen import Context, Screen
from escoba.engine.cards import CardSet, set_of
from escoba.engine.notation import parse_move
from escoba.engine.rules import CLASSIC
from escoba.features.tutorial.lessons import LESSONS, Script
from escoba.features.tutorial.panel import lesson_panel, lesson_speech
from escoba.game.players import DUEL
from escoba.game.regulars import REGULARS
from escoba.ui.actions import on
from escoba.ui.describe import ONE_ROUND
from escoba.ui.nodes import h
from escoba.ui.portraits import portrait
from escoba.ui.score_sheet import points_sheet
from escoba.ui.table.play_area import play_area, turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.selection import Prompt
from escoba.ui.table.standing import standing
from escoba.ui.table.table import Table
from escoba.ui.widgets import main_button
from escoba.ui.words import for_deck

_GENTLEST = next(iter(REGULARS.values()))


class TutorialScreen(TableScreen):
    route = "tutorial"
    look = ".tutorial"
    lists_plays = False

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
        scene = self._table.scene
        return lesson_speech(LESSONS[self.step], scene.view) if scene.phase == "your-turn" else ""

    def play_match(self) -> None:
        after_asking(self.context, lambda: challenge(self.context, _GENTLEST.level, ONE_ROUND))

    def scoreboard(self, scene: Scene) -> Parts:
        return h("h1.unseen", _("Learn to play")), standing(scene.view, DUEL)

    def cloth(self, scene: Scene) -> Parts:
        return lesson_panel(self.step, scene.view), *play_area(scene, self.wanted, self._guidance(scene))

    def controls(self, scene: Scene) -> Parts:
        onward = _("Play a round with {name}").format(name=_GENTLEST.name)
        return [main_button(onward, on(self.play_match))] if scene.is_over else turn_buttons(self._table)

    def paused(self) -> Paused:
        return Paused(_("Learn to play"))

    def _guidance(self, scene: Scene) -> Prompt | None:
        """The table's own headline, over the next thing to do."""
        usual, picked = scene.prompt, set_of(scene.selection.cards)
        if scene.phase != "your-turn" or usual.tone == "refused":
            return None
        if picked == self.wanted:
            return usual._replace(detail=_("Now tap Play card."))
        if picked & ~self.wanted & scene.position.table:
            return Prompt(usual.headline, _("Tap a card again to put it back."))
        headline = usual.headline if picked else _("Your turn")
        return Prompt(headline, for_deck(_(LESSONS[self.step].instruction)))

    def result(self, scene: Scene) -> Result:
        sheet = points_sheet(scene.view, DUEL, _("This round"))
        text = _(
            "A full match goes on until someone has {target} points. Start with a single round against"
            " {name}, who is learning too."
        ).format(target=CLASSIC.target, name=_GENTLEST.name)
        rival = h("div.first-rival", portrait(_GENTLEST.portrait, "pleased"), h("p", text))
        return Result([h("h2", _("Now you know how to play!")), sheet], [rival])


def open(context: Context, _path: str) -> Screen:
    return TutorialScreen(context)
