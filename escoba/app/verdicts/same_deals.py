"""Same deals at a match's result: how it compares with a friend's, and the way to send it."""

from escoba._language import _
from escoba.app.screen import Context, link
from escoba.game.game import Game
from escoba.online.same_deals import can_be_shared, rival_name, totals_of, verdict
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


def challenge_verdict(context: Context, game: Game, key: str | None) -> list[Node]:
    """For the end of a match that a friend sent."""
    if not (game.rival and key and can_be_shared(game)):
        return []
    back = button(_("Send your result back"), link(context, f"same-deals/{key}"), look="primary")
    score = game.players.in_order(totals_of(game.rival.points))
    theirs = _("{name} finished {score}.").format(name=rival_name(game.rival), score=score)
    return [h("p", theirs, " ", h("strong", verdict(game, game.rival))), h("div.actions", back)]
