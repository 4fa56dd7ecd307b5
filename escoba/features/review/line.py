"""The proof of an exact verdict, card by card: best play by both sides, and the score that it comes to."""

from escoba._language import _
from escoba.features.review.open_table import open_table
from escoba.features.review.round_review import Continuation, RoundReview
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet
from escoba.ui.widgets import button, main_button


def _play(review: RoundReview, line: Continuation, step: int) -> list[Node | str]:
    seat = line.positions[step].to_play
    assert seat is not None
    return [h("b", review.game.players.name(seat), ": "), play_chips(line.moves[step])]


def line_parts(review: RoundReview, line: Continuation) -> list[Node | None]:
    players, match, step = review.game.players, line.positions[line.step], line.step
    is_over = step == len(line.moves)
    earlier = [h("li", *_play(review, line, before)) for before in range(step)]
    now = None if is_over else h("li", *_play(review, line, step), aria_current="step")
    plays = h(
        "section.paper",
        h("small", _("After the first play, both sides play their best.")),
        h("ol.line", *earlier, now, aria_live="polite"),
    )
    sheet = points_sheet(match.view(0), players, _("This round") if is_over else _("If the round ended now"))
    if is_over:
        score = _("The round would end {score}").format(score=players.in_order(match.points[-1]))
        outcome = h("h2", score, aria_live="polite")
        ending = h("section.paper", outcome, sheet, leftovers_row(match.round, players))
        return [h("div.column", ending), h("div.column", plays)]
    return [
        h("div.column", open_table(match, line.moves[step], players, review.seat)),
        h("div.column", plays),
        h("div.column", h("section.paper.piles", sheet)),
    ]


def line_controls(review: RoundReview, line: Continuation) -> Node:
    leave, step = on(review.show_play, review.play), line.step
    return h(
        "footer",
        button(_("Back"), on(line.show_step, step - 1) if step else leave),
        main_button(_("Next"), on(line.show_step, step + 1))
        if step < len(line.moves)
        else main_button(_("Back to review"), leave),
    )
