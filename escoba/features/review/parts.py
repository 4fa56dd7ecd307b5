"""What the review of a match and that of a round both show."""

from escoba._language import _
from escoba.features.review.match_review import MatchReview
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import choice


def seat_choice(review: MatchReview) -> Node | None:
    players = review.game.players
    people = {seat: players.name(seat) for seat in players.people}
    chooser = choice(_("Whose plays"), lambda seat: on(review.review_seat, seat), people, [review.seat])
    return chooser if players.is_shared else None


def judged_so_far(review: MatchReview, places: range) -> Node:
    done = len(places) - len(review.unjudged(places))
    return h("progress", max=len(places), value=done, aria_label=_("Plays judged"))
