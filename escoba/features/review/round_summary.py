"""A round at a glance: its chart, its account, and one seat's plays with their grades."""

from escoba._language import _
from escoba.features.review.account import account_sheet
from escoba.features.review.chart import chart
from escoba.features.review.parts import judged_so_far, seat_choice
from escoba.features.review.round_review import RoundReview
from escoba.features.review.texts import grade_text, round_text
from escoba.game.coach.marks import Mark, places_in
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import control


def _badge(mark: Mark | None) -> Node:
    if mark is None:
        return h("span.grade", "…")
    basis = None if mark.grade == "forced" else h("small", _("exact") if mark.is_exact else _("estimate"))
    return h("span.badge", h("span.grade", grade_text(mark), data_grade=mark.grade), " ", basis)


def _row(review: RoundReview, play: int, mark: Mark | None) -> Node:
    parts = h("b.number", str(play + 1)), h("span.title", play_chips(review.end.moves[play])), _badge(mark)
    return h("li", control("button.row", on(review.show_play, play), *parts))


def round_summary(review: RoundReview) -> list[Node]:
    players, marks, account = review.game.players, review.marks, review.account
    faults = [marks[play] for play in review.own_plays if play in marks and marks[play].is_fault]
    overview = h(
        "section.paper",
        seat_choice(review.whole),
        h("h2", round_text(review.end, players, review.seat)),
        chart(review),
        judged_so_far(review.whole, places_in(review.number - 1))
        if account is None
        else account_sheet(account, players, review.seat, sum(mark.lost for mark in faults)),
    )
    plays = h(
        "section.paper",
        h("h2", players.says([review.seat], _("Your plays"), _("Plays by {who}"))),
        h("small", _("Each play is judged only on what could be seen at the time.")),
        h("p", _("No play was clearly wrong.")) if account and not faults else None,
        h("ol.rows", *(_row(review, play, marks.get(play)) for play in review.own_plays)),
    )
    return [overview, plays]
