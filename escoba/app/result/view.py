"""The screen that takes the table's place when a match is over."""

from collections.abc import Sequence

from escoba._language import _
from escoba.app.result.outcome import headline, kind_word, outcome
from escoba.app.result.picture import share_picture
from escoba.app.result.scoreboard import parting_word, scoreboard
from escoba.app.screen import Context
from escoba.game.game import Game
from escoba.ui.actions import Action, on
from escoba.ui.describe import practice_text, resignation_text
from escoba.ui.nodes import Node, h
from escoba.ui.table.names import Presence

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


def sharing(context: Context, game: Game, portraits: tuple[str, ...]) -> Action | None:
    return on(share_picture, context, game, portraits) if outcome(game) == "won" else None


def result_screen(
    context: Context,
    game: Game,
    portraits: Sequence[str],
    *,
    run: Node | None = None,
    news: Sequence[Node | None] = (),
    ways_on: Sequence[Node | None],
    tools: Sequence[Node | None],
    presence: Presence = (),
    bubbles: Node | None = None,
) -> Node:
    """`news` goes under the score, `ways_on` are the large buttons, and `tools` the quiet ones."""
    word = parting_word(game) if context.saves.preferences.table_talk else None
    if word is None and outcome(game) == "lost" and game.resigned is None:
        word = h("p.kind-word", kind_word(game))
    heading = headline(game)
    title = h(
        "header", h("h2", heading, data_long=len(heading) > _SHORT_HEADING), h("p", _subtitle(game)), run
    )
    score = h("div.final-main", title, scoreboard(game, portraits, dict(presence)), word)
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
        h("div.final-tools", *tools),
        data_outcome=outcome(game),
    )
