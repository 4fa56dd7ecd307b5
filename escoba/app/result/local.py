"""The result of the current match on this device."""

from escoba._language import _, pgettext
from escoba.app.match.new_match import deal, start
from escoba.app.match.table import MatchTable, review_button
from escoba.app.result.news import challenge_verdict, run_of_wins
from escoba.app.result.view import result_screen, share_button
from escoba.app.screen import Context, date_now, link
from escoba.game.game import Game, drawn_game
from escoba.game.ladder.stars import is_own
from escoba.game.summary import summary_of
from escoba.ui.actions import on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node
from escoba.ui.widgets import button, main_button


def _new_deal(context: Context, game: Game) -> None:
    """With the same players and rules, unless the others played from their own devices."""
    if game.players.is_online:
        deal(context)
    else:
        start(context, drawn_game(game.match.rules, game.players, context.device.seed(), date_now(context)))


def again_button(context: Context, game: Game, *, is_main: bool) -> Node:
    label = _("New deal") if game.players.is_online else pgettext("a match", "Play again")
    return (main_button if is_main else button)(label, on(_new_deal, context, game))


def local_result(screen: MatchTable) -> Node:
    context, game, key = screen.context, screen.source.game, screen.source.key
    saves, result, onward = context.saves, summary_of(game), challenge_verdict(context, game, key)
    run = shelved = None
    # With no table on show it is drawn only to be stored, which is no reason to read every match.
    if not game.players.is_shared and (context.scene or not saves.ladder.due()):
        from escoba.app.result.climb import climb  # only when used, to cost start-up nothing
        from escoba.app.result.gifts import gifts
        from escoba.storage.feats import note_feats

        record = saves.ladder.record()
        note_feats(saves, game)
        # An old match that is opened from History has no part in today's run.
        run = run_of_wins(record.run) if is_own(result) and saves.matches.names()[:1] == [key] else None
        onward = onward or climb(context, result)
        shelved = gifts(saves.ladder.honours, game.date)
    news, way_on = onward or (None, None)
    return result_screen(
        screen,
        run=run,
        news=[news, shelved],
        ways_on=[review_button(context, game, key), way_on or again_button(context, game, is_main=True)],
        tools=[icon_button(_("Menu"), link(context, "")), share_button(screen)],
    )
