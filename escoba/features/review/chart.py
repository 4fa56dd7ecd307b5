"""The margin that one seat could expect at each of its turns. A drop at a turn is what the play lost."""

from itertools import pairwise
from math import ceil

from escoba._language import _
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.scoring import margin as margin_of
from escoba.engine.seats import HAND_SIZE
from escoba.features.review.match_review import MatchReview
from escoba.ui.nodes import Node, h
from escoba.ui.words import signed


def chart(review: MatchReview, round_index: int, step: int) -> Node:
    """web/shell/stepping.js turns a touch on it into a step."""
    match, own = review.game.match, review.own_places(round_index)
    turns = [(place % PLAYS_IN_A_ROUND, review.marks[place]) for place in own if place in review.marks]
    side = match.side_of(review.seat)
    final = margin_of(match.points[round_index], side)
    points = [
        (play, (mark.expected + extra) / 10)
        for play, mark in turns
        for extra in ((mark.lost, 0) if mark.is_fault else (0,))  # a fault has two points, one over the other
    ]
    if len(turns) == len(own):
        points.append((PLAYS_IN_A_ROUND, final))
    top = ceil(max([1, final, *(margin for _play, margin in points)]))
    bottom = -ceil(-min([-1, final, *(margin for _play, margin in points)]))

    def line(role: str, *through: tuple[float, float]) -> Node:
        spots = (f"{play},{100 * (top - margin) / (top - bottom):.1f}" for play, margin in through)
        return h(f"polyline.{role}", points=" ".join(spots))

    deals = range(0, PLAYS_IN_A_ROUND, HAND_SIZE * match.players)
    drawing = h(
        "svg",
        *(line("deal", (play, top), (play, bottom)) for play in deals),
        line("level", (0, 0), (PLAYS_IN_A_ROUND, 0)),
        line("now", (step, top), (step, bottom)),
        line("margin", *points),
        *(line("loss", *ends) for ends in pairwise(points) if ends[0][0] == ends[1][0]),
        viewBox=f"0 0 {PLAYS_IN_A_ROUND} 100",
        preserveAspectRatio="none",
    )
    players = review.game.players
    title = _("How the round looked for {who}").format(who=players.recipient(*players.members(side)))
    label = _("The expected margin goes from {start} to {end}") if turns else _("The margin ends at {end}")
    start = signed(points[0][1], 1) if turns else ""
    label = label.format(start=start, end=signed(final, 1))
    return h(
        "figure.paper.chart",
        h("figcaption", title, h("span", _("Each red drop is a mistake"))),
        h("div.scale", h("span", signed(top)), h("span", signed(bottom)), aria_hidden="true"),
        h("div.plot", drawing, role="img", aria_label=label, data_scrubs=PLAYS_IN_A_ROUND),
    )
