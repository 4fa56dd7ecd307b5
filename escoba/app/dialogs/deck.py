"""A round's deck: its fingerprint, and the proof once the round is over."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.match.source import MatchSource
from escoba.app.screen import Context, Dialog, link
from escoba.game.game import Game
from escoba.ui.fair_play import proof_contents
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


class DeckDialog(Dialog):
    def __init__(self, context: Context, game: Callable[[], Game | None], number: int | None = None) -> None:
        """Rounds are numbered from 1. With no number, it is the latest."""
        super().__init__(context)
        self._game, self._number = game, number

    def view(self) -> list[Node]:
        game = self._game()
        if game is None or (self._number or 0) > len(game.match.rounds):
            return self.frame(_("The deck"), [h("p", _("That round is no longer saved here."))])
        index = (self._number or len(game.match.rounds)) - 1
        parts = proof_contents(game, index, is_over=game.match.rounds[index].is_over)
        # That is about fingerprints, which a sealed deck has none of.
        more = None if game.is_sealed else button(_("What this proves"), link(self.context, "fair-play"))
        return self.frame(_("The deck"), [*parts, more])


def proof(context: Context, source: MatchSource) -> None:
    """Of the round on the table."""
    context.show(DeckDialog(context, lambda: source.game if context.scene else None))
