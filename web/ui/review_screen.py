"""The review: a summary of the round, then each play with all hands open."""

from escoba.app.coach.reasons import reason
from escoba.app.coach.review import Review
from escoba.app.coach.texts import GRADES, basis_text, grade_text, round_text, verdict_text
from escoba.app.coach.verdicts import Verdict
from escoba.app.report import table_order
from escoba.app.words import signed
from escoba.engine.cards import Card, CardSet, cards_in, holds, value_of
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.seats import side_of
from ui.cards import play_chips, small_card
from ui.nodes import Node, h
from ui.review_chart import chart
from ui.widgets import button, choice


def _badge(verdict: Verdict | None) -> Node:
    if verdict is None:
        return h("span.grade", "…")
    basis = None if verdict.grade == "forced" else h("small", "exact" if verdict.is_exact else "estimate")
    return h("span.badge", h("span.grade", grade_text(verdict), data_grade=verdict.grade), " ", basis)


def _account(review: Review) -> list[Node]:
    split, cast = review.account, review.game.cast
    if split is None:
        done = len(review.verdicts)
        return [h("progress", max=PLAYS_IN_A_ROUND, value=done, aria_label="Plays judged")]
    side = side_of(review.seat, review.end.players)
    rows = (
        (
            f"Lost by {cast.mention(*cast.members(side))}",
            "Clear faults only",
            split.own_play,
        ),
        ("Given by the others", "Their clear faults", split.others_play),
        ("Luck", "How the cards lay", split.luck),
    )
    body = (
        h("tr", h("th", title, " ", h("small", note), scope="row"), h("td", signed(points, 1)))
        for title, note, points in rows
    )
    total = h("tr", h("th", "Margin", scope="row"), h("td", signed(split.margin, 1)))
    return [h("table.sheet.account", h("tbody", *body), h("tfoot", total))]


def _row(review: Review, play: int) -> Node:
    return h(
        "li",
        h(
            "button.row",
            h("b.number", str(play + 1)),
            h("span.title", play_chips(review.end.moves[play])),
            _badge(review.verdicts.get(play)),
            type="button",
            data_action="show-play",
            data_value=play,
        ),
    )


def _summary(review: Review) -> list[Node]:
    cast = review.game.cast
    people = {str(seat): cast.name(seat) for seat in cast.people}
    overview = h(
        "section.paper",
        choice("For", "review-seat", people, [str(review.seat)]) if cast.is_shared else None,
        h("h2", round_text(review.end, cast, review.seat)),
        chart(review),
        *_account(review),
    )
    faults = [play for play in review.own_plays if play in review.verdicts and review.verdicts[play].is_fault]
    plays = h(
        "section.paper",
        h("h2", f"Plays by {cast.mention(review.seat)}"),
        h("small", "Each is judged only on what its player could see."),
        h("p", "No play was clearly wrong.") if not faults and not review.is_running else None,
        h("ol.rows", *(_row(review, play) for play in review.own_plays)),
    )
    return [overview, plays]


def _cards(title: str, cards: list[Card], marked: CardSet, *, is_active: bool = False) -> Node:
    faces = (h("span.spot", small_card(card), data_marked=holds(marked, card)) for card in cards)
    return h(
        "div.open-row",
        h("b", title),
        h("div.card-row", *faces),
        role="group",
        aria_label=title,
        aria_current="true" if is_active else None,
    )


def _position(review: Review, play: int) -> Node:
    match, move, cast = review.positions[play], review.end.moves[play], review.game.cast
    marked, players = 1 << move.card | move.taken, match.players
    hands = (
        _cards(
            cast.name(seat),
            sorted(cards_in(match.round.hands[seat]), key=value_of),
            marked,
            is_active=seat == match.to_play,
        )
        for seat in ((review.seat + step) % players for step in range(players))
    )
    table = _cards("Table", table_order(match.view(review.seat)), marked)
    return h("section.open-table", h("div.open-hands", *hands, data_players=players), table)


def _verdict(review: Review, play: int) -> Node:
    match, verdict, cast = review.positions[play], review.verdicts.get(play), review.game.cast
    seat = review.end.seat_of_play(play)
    parts = [h("div.verdict-head", h("b", cast.name(seat), ": "), play_chips(review.end.moves[play]), " ")]
    if verdict is None:
        parts.append(h("p", "Working it out…"))
    else:
        parts.append(
            h("p", h("b.grade", GRADES[verdict.grade], data_grade=verdict.grade), " ", verdict_text(verdict))
        )
        if verdict.is_fault:
            parts.append(h("p.better", h("b", "Better: "), play_chips(verdict.best.move)))
            parts.append(h("p.reason", reason(match.view(seat), verdict)))
        parts.append(h("small.basis", basis_text(verdict)))
    actions = [button("Try again from here", "retry")]
    if study := review.study:
        is_kept = review.is_kept(study)
        actions.append(
            button("Kept: open it", "go", study.name) if is_kept else button("Keep as a study", "keep-study")
        )
    return h("section.paper.verdict", h("div", *parts, role="status"), h("div.actions", *actions))


def _controls(review: Review) -> Node:
    play = review.play
    if play is None:
        return h(
            "footer", button("Step through the round", "show-play", "0", look="primary", data_first=True)
        )
    following = next((own for own in review.own_plays if own > play), None)
    is_last = play == PLAYS_IN_A_ROUND - 1
    own_label = f"{review.game.cast.name(review.seat)}'s next" if review.game.cast.is_shared else "My next"
    return h(
        "footer",
        button("Back", "show-play", str(play - 1) if play else ""),
        button(own_label, "show-play", str(following), disabled=following is None),
        button(
            "Summary" if is_last else "Next",
            "show-play",
            "" if is_last else str(play + 1),
            look="primary",
            data_first=True,
        ),
    )


def review_screen(review: Review) -> Node:
    play = review.play
    if play is None:
        title, parts = f"Review of round {review.number}", _summary(review)
        back = button("Close", "end-review")
    else:
        title = f"Play {play + 1} of {PLAYS_IN_A_ROUND}"
        parts = [_position(review, play), _verdict(review, play), h("section.paper.strip", chart(review))]
        back = button("Summary", "show-play", "")
    return h(
        "main.sheet-screen.review",
        h("header", back, h("h1", title)),
        h("div.scroller", *parts, key=play is None, data_stepping=play is not None),
        _controls(review),
        data_judging=review.is_running,
    )
