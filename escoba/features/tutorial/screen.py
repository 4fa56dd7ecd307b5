"""The tutorial: the real table, with a lesson above it."""

from escoba._language import _
from escoba.features.tutorial.lessons import LESSONS, Tutorial
from escoba.game.players import DUEL
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import points_sheet, result_part
from escoba.ui.table.play_area import play_area, turn_buttons
from escoba.ui.table.seats import held_cards, standing
from escoba.ui.widgets import button


def _lesson(tutorial: Tutorial) -> Node:
    step = _("{step} of {steps}").format(step=tutorial.step + 1, steps=len(LESSONS))
    text = h("p.report", h("b", step), " ", tutorial.text)
    return h("section.last-play.lesson", text, held_cards(tutorial.table.view, DUEL, 1))


def _ending(tutorial: Tutorial) -> list[Node]:
    sheet = points_sheet(tutorial.table.view, DUEL, _("This round"))
    advice = _("A match goes on, round after round, until someone has 15 points. Help has tips for winning.")
    parts = result_part(h("h2", _("That is Escoba")), sheet), result_part(h("p", advice))
    return [
        h("section.result.paper", *parts, aria_label=_("Result")),
        h("div.controls", button(_("Play a match"), "go", "play", look="primary", data_first=True)),
    ]


def tutorial_screen(tutorial: Tutorial) -> Node:
    table = tutorial.table
    view, is_over = table.view, table.phase == "round-over"
    if is_over:
        middle = _ending(tutorial)
    else:
        controls = h("div.controls", *turn_buttons(table))
        middle = [_lesson(tutorial), *play_area(table, view, wanted=tutorial.wanted), controls]
    leave = button(_("Menu") if is_over else _("Leave the tutorial"), "menu")
    return h(
        "main.game.tutorial",
        h("h1.unseen", _("Learn to play")),
        standing(view, DUEL),
        *middle,
        h("div.toolbar", leave, button(_("Help"), "help")),
        data_players=view.players,
    )
