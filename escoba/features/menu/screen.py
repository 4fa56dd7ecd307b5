"""The first screen."""

from escoba._language import _
from escoba.app.installation import Installation
from escoba.engine.notation import parse_card
from escoba.game.game import Game
from escoba.storage.match_options import MatchOptions
from escoba.ui.cards import small_card
from escoba.ui.describe import table_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


def _foot(installation: Installation) -> Node:
    install = None if installation.is_installed else button(_("Install"), "install")
    # Only on iOS does the installed app start without what the browser had saved.
    if installation.is_installed and installation.is_ios:
        install = button(_("Bring your progress"), "install")
    offline = h("p.offline", _("Ready offline")) if installation.is_ready_offline else None
    return h("footer.menu-foot", offline, install)


def menu_screen(game: Game | None, options: MatchOptions, installation: Installation) -> Node:
    resume = None
    if game and not game.is_finished:
        label = _("Continue match ({score})").format(score=game.players.in_order(game.match.totals))
        resume = button(label, "continue", look="primary", data_first=True)
    deal = h("span", _("New deal"), " ", h("small", table_text(options.rules, options.players)))
    fifteen = (small_card(parse_card(code)) for code in ("1e", "3c", "7o", "4b"))
    return h(
        "main.menu",
        h(
            "header",
            h("div.fan", *fifteen, aria_hidden="true"),
            h("h1", "Escoba"),
            h("p", _("Make fifteen. Sweep the table.")),
        ),
        h(
            "div.paper",
            resume,
            button(deal, "new-deal", look="" if resume else "primary", data_first=not resume),
            h(
                "div.actions",
                button(_("Change players or rules"), "go", "new"),
                button(_("Play with friends"), "go", "friends"),
            ),
            h("div.actions", button(_("Studies"), "go", "studies"), button(_("Daily study"), "go", "daily")),
            h("div.actions", button(_("Learn to play"), "go", "tutorial"), button(_("Help"), "help")),
            h("div.actions", button(_("Settings"), "settings"), button(_("History & backup"), "matches")),
            _foot(installation),
        ),
    )
