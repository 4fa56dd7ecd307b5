"""The result of a match's round, with the ways to look into it."""

from escoba._language import _
from escoba.app.dialogs.deck import DeckDialog, proof
from escoba.app.match.source import MatchSource
from escoba.app.match.table_screen import Parts, Result
from escoba.app.screen import Context, link
from escoba.game.game import Game
from escoba.online.same_deals import can_be_shared, rival_name
from escoba.ui.actions import on
from escoba.ui.describe import practice_text
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import is_scored, leftovers_row, points_sheet, rounds_sheet
from escoba.ui.table.scene import Scene
from escoba.ui.widgets import button


def same_deals_button(context: Context, game: Game, key: str | None) -> Node | None:
    label = _("Compare results") if game.rival or game.replies else _("Same deals")
    return button(label, link(context, f"same-deals/{key}")) if key and can_be_shared(game) else None


def _rivals_round(game: Game) -> Node | None:
    rival, index = game.rival, len(game.match.rounds) - 1
    if rival is None or index >= len(rival.points):
        return None
    text = _("{name}, with this deal: {score}")
    return h("p", text.format(name=rival_name(rival), score=game.players.in_order(rival.points[index])))


def round_result(source: MatchSource) -> Result:
    """Of a round that the match goes on after, or of a second try. See result/ for a match's last."""
    game, is_retry = source.game, source.is_retry
    match, players, number = game.match, game.players, len(game.match.rounds)
    is_level = (
        not (is_retry or game.is_out_of_rounds or game.is_finished)
        and max(match.totals) >= match.rules.target
    )
    sheet = (
        h("h2", _("End of this try") if is_retry else _("End of round {number}").format(number=number)),
        h("p", _("Level at {total}, so play goes on.").format(total=max(match.totals))) if is_level else None,
        h("p", _("That is the most rounds that a match can have, so it ends here."))
        if game.is_out_of_rounds
        else None,
        points_sheet(match.view(0), players, _("Round {number}").format(number=number)),
    )
    notes = (
        leftovers_row(match.round, players),
        None if is_retry else _rivals_round(game),
        h("small", practice_text(game.practice)) if game.practice and not is_retry else None,
    )
    return Result(sheet, notes)


def score_parts(
    context: Context, source: MatchSource, scene: Scene, more: Parts
) -> tuple[Parts, Parts, Parts]:
    """What a match adds to Score & cards. `more` are further buttons."""
    game, key, has_ended = source.game, source.key, is_scored(scene.view)
    buttons = [same_deals_button(context, game, key) if has_ended else None, *more]
    rounds = len(game.match.points) - (game.match.round.is_over and not has_ended)
    return (
        [h("div.actions.looking-back", *buttons) if any(buttons) else None],
        [
            leftovers_row(game.match.round, scene.players) if has_ended else None,
            saved_rounds_sheet(context, game, rounds, key) if key else rounds_sheet(game, rounds),
        ],
        [None if source.is_retry else button(_("Check the deck"), on(proof, context, source))],
    )


def saved_rounds_sheet(context: Context, game: Game, rounds: int, key: str) -> Node | None:
    """Each round can be reviewed, and its deck checked."""

    def title(number: int) -> Node:
        review = button(
            _("Review"),
            link(context, f"review/{key}/{number}"),
            aria_label=_("Review round {number}").format(number=number),
        )
        deck = button(
            _("Deck"),
            on(_deck, context, key, number),
            aria_label=_("Deck of round {number}").format(number=number),
        )
        return h("div.actions", h("span", str(number)), review, deck)

    return rounds_sheet(game, rounds, title)


def _deck(context: Context, key: str, number: int) -> None:
    context.show(DeckDialog(context, lambda: context.saves.matches.find(key), number))
