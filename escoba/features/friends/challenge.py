"""What a Same deals link opens: a friend's result, and their deals to play."""

from escoba._language import _
from escoba.app.new_match import open_match, start
from escoba.app.screen import Context, Screen, date_now
from escoba.features.friends.parts import back_button, sheet
from escoba.features.friends.same_deals import comparison
from escoba.online.codes import ROUTE, Code
from escoba.online.same_deals import parse_deals, rival_name, totals_of
from escoba.ui.actions import on
from escoba.ui.describe import table_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button


class ChallengeScreen(Screen):
    parents = ("", "friends")

    def __init__(self, context: Context, code: Code) -> None:
        super().__init__(context)
        self.route = ROUTE + code.text
        self.game, self.has_same_bots = parse_deals(code, date_now(context))
        # Of the match in which this player has already met these deals.
        self._own_key = context.saves.find_by_seed(self.game.seed)

    def play_deals(self) -> None:
        start(self.context, self.game)

    def view(self) -> Node:
        paper, way_on = self._parts()
        return sheet(_("Same deals"), back_button(self.context), [paper], way_on, name="same-deals")

    def _parts(self) -> tuple[Node, Node | None]:
        """The screen's paper, and its way on."""
        game, key, saves = self.game, self._own_key, self.context.saves
        own, rival = saves.load(key) if key else None, game.rival
        assert rival is not None
        changed = _(
            "The computer has changed between your two versions of the game, so it may play differently."
        )
        note = None if self.has_same_bots else h("small", changed)
        if own and own.is_finished and own.match.players == game.match.players:
            heading = h("h2", _("You have both played these deals"))
            return h("section.paper", heading, *comparison(own, rival), note), None
        result = _("{name} finished {score}. Can you do better with the same cards?")
        score = game.players.in_order(totals_of(rival.points))
        leaves_a_match = saves.current and saves.current.is_under_way and not own
        paper = h(
            "section.paper",
            h("h2", _("A challenge")),
            h("p", result.format(name=rival_name(rival), score=score)),
            h("p", f"{table_text(game.match.rules, game.players)}."),
            note,
            h("small", _("The match under way stays in History.")) if leaves_a_match else None,
        )
        if own and key:
            return paper, main_button(_("Resume"), on(open_match, self.context, key))
        return paper, main_button(_("Play these deals"), on(self.play_deals))
