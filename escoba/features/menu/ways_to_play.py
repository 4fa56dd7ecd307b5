"""The top of the menu: its one large button, the ladder and another table; or a newcomer's question."""

from collections.abc import Sequence

from escoba._language import N_, _, ngettext
from escoba.app.match.new_match import rules_for
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.screen import Context, link
from escoba.features.menu.destinations import words
from escoba.game.game import Game
from escoba.game.ladder.championship import HOLDER, series_under_way
from escoba.game.regulars import REGULARS
from escoba.ui.actions import Action, on
from escoba.ui.describe import rules_text
from escoba.ui.ladder.stars import series_text
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import control

_AT_STAKE = (N_("For the first star"), N_("For the second star"), N_("For the third star"))


def _large_button(faces: Sequence[str], title: str, detail: str, action: Action) -> Node:
    return control(
        "button.button.play-now",
        action,
        h("span.rivals", *map(portrait, faces), data_count=len(faces)),
        words(title, detail),
        key=action.name,
        data_look="primary",
        data_first=True,
    )


def continue_button(context: Context, game: Game, action: Action) -> Node:
    players = game.players
    score = players.in_order(game.match.totals)
    if len(players.seats) == 2 and not players.is_shared:
        detail = _("{score} against {name}").format(score=score, name=players.side_name(players.sides[1]))
    else:
        detail = _("Round {number} · {score}").format(number=len(game.match.rounds), score=score)
    faces = seat_portraits(context, players)
    rivals = [face for seat, face in enumerate(faces) if players.side_of(seat) != players.sides[0]]
    return _large_button(rivals, _("Continue match"), detail, action)


def deal_button(context: Context, action: Action) -> Node:
    saves, offered = context.saves, context.saves.ladder.next_match
    regular = REGULARS[offered.level]
    title, detail = _("Play {name}").format(name=regular.name), rules_text(rules_for(saves, offered))
    if offered.is_final:
        title, detail = _("Championship"), series_text(series_under_way(saves.ladder.honours.finals))
    elif offered.star and saves.ladder.honours.stars(HOLDER):  # the climb is over, so it says why
        detail = _(_AT_STAKE[offered.star - 1])
    return _large_button([regular.portrait], title, detail, action)


def _ladder(context: Context) -> Node:
    ladder = context.saves.ladder
    beaten, stars, next_level = ladder.honours.beaten, ladder.honours.star_count, ladder.next_match.level
    steps = (
        h(
            "span",
            portrait(regular.portrait),
            data_beaten=level in beaten,
            data_next=level == next_level,
            style=f"--rung: {rung}",
        )
        for rung, (level, regular) in enumerate(REGULARS.items())
    )
    count = ngettext("{count} star", "{count} stars", stars) if stars else _("{total} rivals")
    return control(
        "button.button.to-ladder",
        link(context, "ladder"),
        h("span.little-stairs", *steps),
        words(_("The ladder"), count.format(count=stars, total=len(REGULARS))),
    )


def other_ways(context: Context) -> Node:
    table = words(_("Another table"), _("players and rules"))
    return h(
        "div.other-ways",
        _ladder(context),
        control("button.button.to-table", on(context.go, "new"), table, data_icon="players"),
    )


def first_question(context: Context) -> Node:
    def answer(title: str, detail: str, route: str, *, is_main: bool) -> Node:
        return control(
            "button.button",
            link(context, route),
            words(title, detail),
            data_look="primary" if is_main else None,
            data_first=is_main,
        )

    return h(
        "div.first-question",
        h("h2", _("Do you already play Escoba?"), id="first-question"),
        answer(_("Yes"), _("Let's play"), "welcome", is_main=True),
        answer(_("No"), _("Teach me"), "tutorial", is_main=False),
        role="group",
        aria_labelledby="first-question",
    )
