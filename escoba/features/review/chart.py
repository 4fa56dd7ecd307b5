"""The margin that one seat could expect at each of its turns. A drop at a turn is what the play lost."""

from math import ceil

from escoba._language import _
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.review.account import final_margin
from escoba.features.review.review import Review
from escoba.ui.nodes import Node, h
from escoba.ui.words import signed


def chart(review: Review) -> Node:
    turns = [(play, review.verdicts[play]) for play in review.own_plays if play in review.verdicts]
    side = review.end.side_of(review.seat)
    final = final_margin(review.end, side)
    points = [
        (play, verdict.played.margin + extra)
        for play, verdict in turns
        for extra in ((verdict.loss, 0) if verdict.is_fault else (0,))
    ]
    if len(turns) == len(review.own_plays):
        points.append((PLAYS_IN_A_ROUND, final))
    top = ceil(max([1, final, *(margin for _play, margin in points)]))
    bottom = -ceil(-min([-1, final, *(margin for _play, margin in points)]))

    def line(role: str, *through: tuple[float, float]) -> Node:
        spots = (f"{play},{100 * (top - margin) / (top - bottom):.1f}" for play, margin in through)
        return h(f"polyline.{role}", points=" ".join(spots))

    drawing = h(
        "svg",
        line("level", (0, 0), (PLAYS_IN_A_ROUND, 0)),
        None if review.play is None else line("now", (review.play, top), (review.play, bottom)),
        line("margin", *points),
        *(
            line("loss", (play, verdict.played.margin + verdict.loss), (play, verdict.played.margin))
            for play, verdict in turns
            if verdict.is_fault
        ),
        viewBox=f"0 0 {PLAYS_IN_A_ROUND} 100",
        preserveAspectRatio="none",
    )
    players = review.game.players
    title = _("How the round looked for {who}").format(who=players.recipient(*players.members(side)))
    label = _("The expected margin goes from {start} to {end}") if turns else _("The margin ends at {end}")
    start = signed(points[0][1], 1) if turns else ""
    return h(
        "figure.chart",
        h("figcaption", title, h("span", _("Each red drop is a mistake"))),
        h("div.scale", h("span", signed(top)), h("span", signed(bottom)), aria_hidden="true"),
        h("div.plot", drawing, role="img", aria_label=label.format(start=start, end=signed(final, 1))),
    )
