"""The first screen."""

from escoba.app.library import Library
from escoba.engine.notation import parse_card
from ui.cards import small_card
from ui.nodes import Node, h
from ui.widgets import button, choice


def menu_screen(library: Library) -> Node:
    game = library.current
    resume = None
    if game and not game.is_finished:
        yours, theirs = game.match.totals
        resume = button(f"Continue match ({yours} to {theirs})", "continue", look="primary", data_first=True)
    fifteen = (small_card(parse_card(code)) for code in ("1e", "3c", "7o", "4b"))
    return h(
        "main.menu",
        h(
            "header",
            h("div.fan", *fifteen, aria_hidden="true"),
            h("h1", "Escoba"),
            h("p", "Make fifteen. Sweep the table."),
        ),
        h(
            "div.paper",
            resume,
            choice("rules", library.settings),
            choice("level", library.settings),
            button("New deal", "new-deal", look="" if resume else "primary", data_first=not resume),
            h("div.actions", button("Studies", "go", "studies"), button("Daily study", "go", "daily")),
            h("div.actions", button("Help", "help"), button("Matches & backup", "matches")),
        ),
    )
