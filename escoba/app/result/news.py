"""What a match on this device has changed: the run of wins, and a friend's challenge."""

from typing import NamedTuple

from escoba._language import _
from escoba.app.screen import Context, link
from escoba.game.game import Game
from escoba.online.same_deals import can_be_shared, rival_name, totals_of, verdict
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button


class Onward(NamedTuple):
    news: Node
    button: Node | None  # the result's main one, in place of Play again


def run_of_wins(run: int) -> Node | None:
    text = _("{count} wins in a row").format(count=run)
    return h("p.run", h("b", text)) if run > 1 else None


def challenge_verdict(context: Context, game: Game, key: str | None) -> Onward | None:
    """Against the friend who sent these deals."""
    rival = game.rival
    if rival is None or not can_be_shared(game):
        return None
    score = game.players.in_order(totals_of(rival.points))
    theirs = _("{name} finished {score}.").format(name=rival_name(rival), score=score)
    answer = main_button(_("Send your result back"), link(context, f"same-deals/{key}"))
    return Onward(h("div.onward", h("p", theirs, " ", h("strong", verdict(game, rival)))), answer)
