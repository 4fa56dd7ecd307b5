"""Same deals at the end of a match that a friend sent: how it compares, and the way to answer."""

from escoba._language import _
from escoba.app.screen import Context, link
from escoba.game.game import Game, Rival
from escoba.online.same_deals import rival_name, totals_of, verdict
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


def challenge_verdict(game: Game, rival: Rival) -> Node:
    score = game.players.in_order(totals_of(rival.points))
    theirs = _("{name} finished {score}.").format(name=rival_name(rival), score=score)
    return h("p", theirs, " ", h("strong", verdict(game, rival)))


def answer_button(context: Context, key: str | None) -> Node:
    return button(_("Send your result back"), link(context, f"same-deals/{key}"), look="primary")
