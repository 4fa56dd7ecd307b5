"""What a match on this device has changed: the run of wins, the ladder, and a friend's challenge."""

from typing import NamedTuple

from escoba._language import _
from escoba.app.match.new_match import challenge
from escoba.app.result.outcome import outcome
from escoba.app.screen import Context, link
from escoba.game.game import Game
from escoba.game.ladder import Ladder
from escoba.game.regulars import REGULARS
from escoba.online.same_deals import can_be_shared, rival_name, totals_of, verdict
from escoba.ui.actions import on
from escoba.ui.describe import ONE_ROUND
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.regulars.introductions import introduction
from escoba.ui.widgets import button, main_button


class Onward(NamedTuple):
    news: Node
    button: Node | None  # the result's main one, in place of Play again


def is_counted_win(game: Game) -> bool:
    players = game.players
    return outcome(game) == "won" and not (game.practice or players.is_shared or players.is_online)


def run_of_wins(standing: Ladder) -> Node | None:
    text = _("{count} wins in a row").format(count=standing.run)
    return h("p.run", h("b", text)) if standing.run > 1 else None


def _rungs(standing: Ladder, gained: str | None) -> Node:
    """The words beside it say the same."""
    marks = (
        h(
            "i",
            data_beaten=level in standing.beaten,
            data_new=level == gained,
            style=f"--height: {30 + 10 * rung}%",
        )
        for rung, level in enumerate(REGULARS)
    )
    return h("div.climb-steps", *marks, aria_hidden="true")


def climb(context: Context, game: Game, standing: Ladder, gained: str | None) -> Onward | None:
    """After a win that gained a rung, the next regular is the way on."""
    if gained is None:
        return None
    if standing.next is None:
        faces = (portrait(regular.portrait, "pleased") for regular in REGULARS.values())
        news = h(
            "div.onward",
            h("h3", _("You have beaten all eight!")),
            h("div.patio-faces", *faces),
            h("p", _("The best chair in the patio is yours.")),
        )
        return Onward(news, None)
    regular, about = REGULARS[standing.next], introduction(standing.next)
    count = _("Up a rung! {count} of {total}").format(count=len(standing.beaten), total=len(REGULARS))
    # Someone with time for only one round has no more for the next match.
    dealing = on(
        challenge, context, regular.level, ONE_ROUND if game.match.rules.target == ONE_ROUND else None
    )
    label = _("Play {name}").format(name=regular.name)
    news = h(
        "div.onward",
        h("div.climbed", h("h3", count, id="climbed"), _rungs(standing, gained)),
        h(
            "div.next-regular",
            portrait(regular.portrait),
            h("p", h("b", _("Next: {name}").format(name=regular.name)), " ", about.style, id="next-regular"),
        ),
    )
    return Onward(
        news, button(label, dealing, look="primary", data_first=True, aria_describedby="climbed next-regular")
    )


def challenge_verdict(context: Context, game: Game, key: str | None) -> Onward | None:
    """Against the friend who sent these deals."""
    rival = game.rival
    if rival is None or not can_be_shared(game):
        return None
    score = game.players.in_order(totals_of(rival.points))
    theirs = _("{name} finished {score}.").format(name=rival_name(rival), score=score)
    answer = main_button(_("Send your result back"), link(context, f"same-deals/{key}"))
    return Onward(h("div.onward", h("p", theirs, " ", h("strong", verdict(game, rival)))), answer)
