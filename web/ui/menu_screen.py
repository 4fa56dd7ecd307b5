"""The first screen."""

from escoba.app.describe import table_text
from escoba.app.library import Library
from escoba.engine.notation import parse_card
from ui.cards import small_card
from ui.nodes import Node, h
from ui.widgets import button


def menu_screen(library: Library) -> Node:
    game, settings = library.current, library.settings
    resume = None
    if game and not game.is_finished:
        score = game.cast.in_order(game.match.totals)
        resume = button(f"Continue match ({score})", "continue", look="primary", data_first=True)
    deal = h("span", "New deal", h("small", table_text(settings.rules, settings.cast)))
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
            button(deal, "new-deal", look="" if resume else "primary", data_first=not resume),
            h("div.actions", button("Change players or rules", "go", "new")),
            h("div.actions", button("Studies", "go", "studies"), button("Daily study", "go", "daily")),
            h("div.actions", button("Help", "help"), button("History & backup", "matches")),
        ),
    )
