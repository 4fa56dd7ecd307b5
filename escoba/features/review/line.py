"""The proof of an exact verdict, card by card: best play by both sides, and the score that it comes to."""

from escoba._language import _
from escoba.app.match.stepper import Stepper
from escoba.features.review.open_table import open_table
from escoba.features.review.round_review import RoundReview
from escoba.ui.cards import play_chips
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet


def _play(review: RoundReview, line: Stepper, step: int) -> list[Node | str]:
    seat = line.positions[step].to_play
    assert seat is not None
    return [h("b", review.game.players.name(seat), ": "), play_chips(line.moves[step])]


def line_parts(review: RoundReview, line: Stepper) -> list[Node | None]:
    players, match, step = review.game.players, line.positions[line.step], line.step
    is_over = line.is_at_end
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
