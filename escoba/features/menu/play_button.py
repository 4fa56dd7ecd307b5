"""The one large button: it continues the match under way, or deals the next."""

from collections.abc import Sequence

from escoba._language import _
from escoba.app.match.new_match import new_deal, next_on_the_ladder
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.screen import Context
from escoba.game.game import Game
from escoba.game.players import Players
from escoba.game.regulars import REGULARS
from escoba.ui.actions import Action, on
from escoba.ui.describe import rules_text, table_text
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import control


def _button(faces: Sequence[str], title: str, detail: str, action: Action) -> Node:
    return control(
        "button.button.play-now",
        action,
        h("span.rivals", *map(portrait, faces), data_count=len(faces)),
        h("span.words", h("b", title), " ", h("small", detail)),
        key=action.name,
        data_look="primary",
        data_first=True,
    )


def _rivals(context: Context, players: Players) -> list[str]:
    faces = seat_portraits(context, players)
    return [face for seat, face in enumerate(faces) if players.side_of(seat) != players.sides[0]]


def continue_button(context: Context, game: Game, action: Action) -> Node:
    players = game.players
    score = players.in_order(game.match.totals)
    if len(players.seats) == 2 and not players.is_shared:
        detail = _("{score} against {name}").format(score=score, name=players.side_name(players.sides[1]))
    else:
        detail = _("Round {number} · {score}").format(number=len(game.match.rounds), score=score)
    return _button(_rivals(context, players), _("Continue match"), detail, action)


def deal_button(context: Context) -> Node:
    options, action = context.saves.options, on(new_deal, context)
    if level := next_on_the_ladder(context.saves):
        regular = REGULARS[level]
        title = _("Play {name}").format(name=regular.name)
        return _button([regular.portrait], title, rules_text(options.table_rules), action)
    # Four names would bury the button, and the faces say who plays.
    rules, players = options.table_rules, options.players
    detail = table_text(rules, players) if len(players.seats) == 2 else rules_text(rules)
    return _button(_rivals(context, players), _("New deal"), detail, action)
