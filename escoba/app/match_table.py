"""What the table of every match shows, whether it is played here or in a room."""

from escoba._language import _
from escoba.app.match_source import MatchSource
from escoba.app.screen import Context, link
from escoba.game.game import Game
from escoba.ui.fair_play import short_fingerprint
from escoba.ui.nodes import Node, h
from escoba.ui.table.play_area import cover, play_area
from escoba.ui.table.seats import Presence, other_seats, standing
from escoba.ui.table.selection import Prompt
from escoba.ui.table.table import Table
from escoba.ui.widgets import button


def _caption(source: MatchSource) -> Node:
    if source.is_retry:
        return h("p.caption", _("Second try: not saved"))
    game = source.game
    text = _("Deck {fingerprint} · Practice") if game.practice else _("Deck {fingerprint}")
    return h("p.caption", text.format(fingerprint=short_fingerprint(game, len(game.match.rounds) - 1)))


def match_parts(
    context: Context,
    source: MatchSource,
    table: Table,
    presence: Presence = (),
    prompt: Prompt | None = None,
    portraits: tuple[str, ...] = (),
) -> list[Node | None]:
    """All but the buttons. `portraits` go by seat."""
    scene, view = table.scene, table.scene.view
    top = [h("h1.unseen", "Escoba"), standing(view, scene.players, presence)]
    if scene.is_over:
        from escoba.app.match_result import round_result  # only when used, to cost start-up nothing

        return [*top, round_result(context, source)]
    has_played = scene.moments and view.moves
    active = view.seat_of_play(len(view.moves) - 1) if has_played else scene.position.to_play
    seats = other_seats(view, scene.players, active, presence)
    return [*top, seats, *play_area(scene, _caption(source), prompt=prompt), cover(table)]


def review_button(context: Context, game: Game, key: str | None) -> Node:
    """Of the last finished round."""
    rounds = len(game.match.points)
    return button(_("Review"), link(context, f"review/{key}/{rounds}"), disabled=not (key and rounds))


def score(context: Context, source: MatchSource | None = None) -> None:
    from escoba.app.dialogs.score import ScoreDialog

    context.show(ScoreDialog(context, source))


def unseen(context: Context) -> None:
    from escoba.app.dialogs.score import UnseenDialog

    context.show(UnseenDialog(context))
