"""What the table of every match shows, whether it is played here or in a room."""

from escoba._language import _
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.match.source import MatchSource
from escoba.app.screen import Context, link
from escoba.game.game import Game
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.names import Presence
from escoba.ui.table.play_area import cover, play_area
from escoba.ui.table.seats import Phrase, other_seats
from escoba.ui.table.selection import Prompt
from escoba.ui.table.standing import standing
from escoba.ui.table.table import Table
from escoba.ui.widgets import button, control


def _caption(context: Context, source: MatchSource) -> str:
    if source.is_retry:
        return _("Second try: not saved")
    if context.errand:
        return context.errand.text
    return _("Practice") if source.game.practice else ""


@remembered(1)
def _seal(context: Context, source: MatchSource) -> Node:
    label = _("Fair play: the sealed deck")
    return control("button.seal", on(_proof, context, source), aria_label=label, title=label)


def match_parts(
    context: Context,
    source: MatchSource,
    table: Table,
    presence: Presence = (),
    prompt: Prompt | None = None,
    portraits: tuple[str, ...] = (),
    phrase: Phrase | None = None,
    tip: Node | None = None,
    caption: str = "",
) -> list[Node | None]:
    """All but the buttons. `portraits` go by seat."""
    scene, view, players = table.scene, table.scene.view, table.scene.players
    title, portraits = h("h1.unseen", "Escoba"), portraits or seat_portraits(context, players)
    if scene.is_over:
        from escoba.app.match.round_result import round_result  # only when used, to cost start-up nothing

        return [title, standing(view, players, presence, portraits), round_result(context, source)]
    seal = None if source.is_retry else _seal(context, source)
    has_played = scene.moments and view.moves
    active = view.seat_of_play(len(view.moves) - 1) if has_played else scene.position.to_play
    with_talk = context.saves.preferences.table_talk
    return [
        title,
        standing(view, players, (), portraits, seal, caption or _caption(context, source)),
        other_seats(view, players, portraits, active, presence, phrase, with_talk=with_talk, tip=tip),
        *play_area(scene, prompt=prompt),
        cover(table),
    ]


def _proof(context: Context, source: MatchSource) -> None:
    from escoba.app.dialogs.deck import proof

    proof(context, source)


def at_the_end(context: Context) -> None:
    """When a match's result comes on show."""
    from escoba.app.match.quick_play_offer import offer_quick_play  # only when used, to cost start-up nothing

    offer_quick_play(context)


def review_button(context: Context, game: Game, key: str | None) -> Node:
    """Of the whole match once it is over, and until then of the last finished round."""
    rounds = len(game.match.points)
    route = f"review/{key}" if game.is_finished else f"review/{key}/{rounds}"
    return button(_("Review"), link(context, route), disabled=not (key and rounds))


def score(context: Context, source: MatchSource | None = None) -> None:
    from escoba.app.dialogs.score import ScoreDialog

    context.show(ScoreDialog(context, source))


def unseen(context: Context) -> None:
    from escoba.app.dialogs.score import UnseenDialog

    context.show(UnseenDialog(context))
