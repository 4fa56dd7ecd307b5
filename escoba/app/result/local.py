"""The result of the current match on this device."""

from escoba._language import _, pgettext
from escoba.app.match.new_match import deal, start
from escoba.app.match.quick_play_offer import quick_play_offer
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.match.source import MatchSource
from escoba.app.match.table import score
from escoba.app.result.news import challenge_verdict, climb, is_counted_win, run_of_wins
from escoba.app.result.view import result_screen, sharing
from escoba.app.screen import Context, date_now, link
from escoba.game.game import Game, drawn_game
from escoba.ui.actions import Action, on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node
from escoba.ui.widgets import button


def _new_deal(context: Context, game: Game) -> None:
    """With the same players and rules, unless the others played from their own devices."""
    if game.players.is_online:
        deal(context)
    else:
        start(context, drawn_game(game.match.rules, game.players, context.device.seed(), date_now(context)))


def local_result(context: Context, source: MatchSource, undo: Action | None, pause: Action) -> Node:
    saves, game, key = context.saves, source.game, source.key
    portraits = seat_portraits(context, game.players)
    run, onward = None, challenge_verdict(context, game, key)
    leads_on = onward is not None
    # With no table on show it is drawn only to be stored, which is no reason to read every match.
    if is_counted_win(game) and (context.scene or not saves.results.due()):
        standing = saves.results.ladder()
        # An old match that is opened from History has no part in today's run.
        run = run_of_wins(standing) if saves.matches.names()[:1] == [key] else None
        if onward is None:
            onward = climb(context, game, standing, standing.gained(key))
            leads_on = bool(onward and standing.next)
    again = button(
        _("New deal") if game.players.is_online else pgettext("a match", "Play again"),
        on(_new_deal, context, game),
        look="" if leads_on else "primary",
        data_first=not leads_on,
    )
    rounds, share = len(game.match.points), sharing(context, game, portraits)
    review = link(context, f"review/{key}")
    return result_screen(
        context,
        game,
        portraits,
        run=run,
        news=[onward, quick_play_offer(context)],
        ways_on=[
            button(_("Share"), share) if share else button(_("Review"), review, disabled=not rounds),
            again,
        ],
        tools=[
            icon_button(_("Menu"), link(context, "")),
            icon_button(_("Score"), on(score, context, source)),
            icon_button(_("Review"), review) if share else None,
            undo and icon_button(_("Undo"), undo),
            icon_button(_("Help"), link(context, "help")),
            icon_button(_("Pause"), pause),
        ],
    )
