"""The screen that takes the table's place when a match is over."""

from escoba._language import _
from escoba.app.match.table import MatchTable
from escoba.app.match.table_screen import Parts
from escoba.app.result.outcome import headline, kind_word, outcome
from escoba.app.result.picture import share_picture
from escoba.app.result.scoreboard import parting_word, scoreboard
from escoba.game.game import Game
from escoba.ui.actions import Action, on
from escoba.ui.describe import practice_text, resignation_text
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h

_SHORT_HEADING = 14


def _subtitle(game: Game) -> str:
    if game.resigned is not None:
        return resignation_text(
            game.players, game.resigned, is_out_of_time=game.is_out_of_time, has_fouled=game.has_fouled
        )
    # So that the jump from the score that was last on the table is no mystery.
    last = game.match.points[1:] and game.players.in_order(game.match.points[-1])
    return _("Last round: {score}").format(score=last) if last else _("A one-round match")


def _practice_note(game: Game) -> Node | None:
    if not game.practice:
        return None
    has_won = outcome(game) == "won"
    return h(
        "small",
        _("This was practice, so the win doesn't count.") if has_won else practice_text(game.practice),
    )


def sharing(screen: MatchTable) -> Action | None:
    game = screen.source.game
    return on(share_picture, screen.context, game, screen.portraits) if outcome(game) == "won" else None


def share_button(screen: MatchTable) -> Node | None:
    share = sharing(screen)
    return share and icon_button(_("Share"), share, "share")


def result_screen(
    screen: MatchTable,
    *,
    run: Node | None = None,
    news: Parts = (),
    ways_on: Parts,
    tools: Parts,
    bubbles: Node | None = None,
) -> Node:
    """`news` goes under the score, `ways_on` are the large buttons, and `tools` the quiet ones."""
    context, game = screen.context, screen.source.game
    word = parting_word(game) if context.saves.preferences.table_talk else None
    if word is None and outcome(game) == "lost" and game.resigned is None:
        word = h("p.kind-word", kind_word(game))
    heading = headline(game)
    title = h(
        "header", h("h2", heading, data_long=len(heading) > _SHORT_HEADING), h("p", _subtitle(game)), run
    )
    score = h("div.final-main", title, scoreboard(game, screen.portraits, dict(screen.presence)), word)
    notes = [*filter(None, (*news, _practice_note(game)))]
    return h(
        "main.ending",
        h("h1.unseen", "Escoba"),
        h(
            "section.final.paper",
            score,
            h("div.final-notes", *notes) if notes else None,
            aria_label=_("Result"),
            tabindex=0,
        ),
        bubbles,
        h("div.final-ways", *ways_on),
        h("div.final-tools", *tools, icon_button(_("Score & cards"), on(screen.score))),
        data_outcome=outcome(game),
    )
