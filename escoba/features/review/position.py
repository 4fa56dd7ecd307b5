"""One play under review: the position, the verdict, the other plays, and what could be counted."""

from escoba._language import _
from escoba.engine.notation import format_move
from escoba.features.review.chart import chart
from escoba.features.review.open_table import open_table
from escoba.features.review.round_review import RoundReview
from escoba.features.review.texts import GRADES, basis_text, verdict_text
from escoba.game.coach.grading import Verdict
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.coach.ranking import ranking
from escoba.ui.coach.reasons import reason
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import points_sheet, unseen_cards


def _verdict(review: RoundReview, play: int, actions: list[Node]) -> Node:
    verdict, name = review.verdicts.get(play), review.game.players.name(review.end.seat_of_play(play))
    parts = [h("div.verdict-head", h("b", name, ": "), play_chips(review.end.moves[play]), " ")]
    if verdict is None:
        parts.append(h("p", _("Working it out…")))
    else:
        grade = h("b.grade", _(GRADES[verdict.grade]), data_grade=verdict.grade)
        parts.append(h("p", grade, " ", verdict_text(verdict)))
        if verdict.is_fault:
            parts.append(h("p.better", h("b", _("Better:"), " "), play_chips(verdict.best.move)))
            parts.append(h("p.reason", reason(review.view_before(play), verdict)))
        parts.append(h("small.basis", basis_text(verdict)))
    return h("section.paper.verdict", h("div", *parts, role="status"), h("div.actions", *actions))


def _candidates(review: RoundReview, play: int, verdict: Verdict) -> Node:
    table = ranking(review.view_before(play), verdict, lambda move: on(review.show_line, format_move(move)))
    return h("section.paper.candidates", table)


def _counts(review: RoundReview, play: int) -> list[Node]:
    view, players = review.view_before(play), review.game.players
    title = players.says([view.seat], _("What you had not seen"), _("What {who} had not seen"))
    standing = points_sheet(view, players, _("If the round ended now"))
    return [
        h("section.paper.piles", h("h2", _("How the piles stood")), standing),
        h("section.paper.hidden-cards", h("h2", title), *unseen_cards(view)),
    ]


def position(review: RoundReview, play: int, actions: list[Node]) -> list[Node | None]:
    verdict = review.verdicts.get(play)
    return [
        h(
            "div.column",
            open_table(review.positions[play], review.end.moves[play], review.game.players, review.seat),
            h("section.paper.strip", chart(review)),
        ),
        h("div.column", _verdict(review, play, actions), verdict and _candidates(review, play, verdict)),
        h("div.column", *_counts(review, play)),
    ]
