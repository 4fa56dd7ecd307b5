"""A round's plays with their grades, the ways to another round, and its account."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.match.table_screen import Parts
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.seats import HAND_SIZE
from escoba.features.review.account import account_sheet
from escoba.features.review.match_review import MatchReview
from escoba.game.coach.marking import move_at
from escoba.game.coach.marks import Mark, places_in, round_account, seat_at
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.coach.verdict_words import grade_badge
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.widgets import button, choice, control, explained

_Go = Callable[[int], None]


@remembered(2 * PLAYS_IN_A_ROUND)
def _row(show_play: _Go, place: int, name: str, move: Move, mark: Mark | None, *, is_on_show: bool) -> Node:
    who = h("small", f"{place % PLAYS_IN_A_ROUND + 1}. {name}")
    parts = h("span.title", who, " ", play_chips(move)), " ", grade_badge(mark) if mark else "…"
    row = control("button.row", on(show_play, place), *parts, aria_current="step" if is_on_show else None)
    return h("li", row, key=place)


def round_plays(review: MatchReview, on_show: int, show_play: _Go, open_play: _Go) -> Parts:
    match, players, marks = review.game.match, review.game.players, review.marks
    index, title = on_show // PLAYS_IN_A_ROUND, _("Round {number}")
    own, account = review.own_places(index), round_account(match, marks, index, review.seat)
    scores = {
        review.own_places(number - 1)[0]: explained(title.format(number=number), players.in_order(points))
        for number, points in enumerate(match.points, 1)
    }

    def row(place: int) -> Node:
        name, move = players.name(seat_at(match, place)), move_at(match, place)
        return _row(show_play, place, name, move, marks.get(place), is_on_show=place == on_show)

    rounds = choice(_("Round"), lambda place: on(show_play, place), scores, [own[0]], "untitled")
    last_hand = button(_("Go over the last hand"), on(open_play, own[-HAND_SIZE]))
    in_faults = sum(marks[place].lost for place in own if place in marks and marks[place].is_fault)
    return (
        h("div.rounds", rounds if len(scores) > 1 else None, last_hand),
        h("ol.rows", *map(row, places_in(index)), data_follows=True),
        h("small", _("Each play is judged only on what could be seen at the time.")),
        account and account_sheet(account, players, review.seat, in_faults),
    )
