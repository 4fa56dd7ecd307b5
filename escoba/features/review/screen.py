"""The review: a summary of the round, then each play with all hands open."""

from escoba._language import _, lazy
from escoba.app.screen import Context, Screen
from escoba.engine.cards import Card, CardSet, cards_in, holds, value_of
from escoba.engine.errors import EscobaError
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.review.account import lost_by
from escoba.features.review.chart import chart
from escoba.features.review.retry import retry
from escoba.features.review.review import Review
from escoba.features.review.texts import GRADES, basis_text, grade_text, round_text, verdict_text
from escoba.game.grading import Verdict
from escoba.game.players import Players
from escoba.ui.actions import on
from escoba.ui.cards import play_chips, small_card
from escoba.ui.coach.reasons import reason
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.table.report import table_order
from escoba.ui.timing import Due
from escoba.ui.widgets import button, choice, control, main_button
from escoba.ui.words import signed


def _badge(verdict: Verdict | None) -> Node:
    if verdict is None:
        return h("span.grade", "…")
    basis = (
        None if verdict.grade == "forced" else h("small", _("exact") if verdict.is_exact else _("estimate"))
    )
    return h("span.badge", h("span.grade", grade_text(verdict), data_grade=verdict.grade), " ", basis)


def _shares(review: Review, seats: list[int]) -> str:
    """Only one partner's plays are listed, so a pair's total says how much of it is whose."""
    if len(seats) == 1:
        return _("Only the clear ones")
    name, end = review.game.players.name, review.end
    shares = (f"{name(seat)} {signed(-lost_by(end, review.verdicts, seat), 1)}" for seat in seats)
    return _("The clear ones: {shares}").format(shares="; ".join(shares))


def _mistakes(players: Players, seats: list[int]) -> str:
    others = _("Mistakes by {who}")
    return players.says(seats, _("Your mistakes"), others, _("Your mistakes and {partner}'s"), others)


def _account(review: Review) -> list[Node]:
    split, players = review.account, review.game.players
    if split is None:
        done = len(review.verdicts)
        return [h("progress", max=PLAYS_IN_A_ROUND, value=done, aria_label=_("Plays judged"))]
    seats = players.members(review.end.side_of(review.seat))
    if review.end.piles[2:]:
        # With more than two sides, the margin is over the mean of the others.
        theirs = _("The others' mistakes"), _("The clear ones, on average")
    else:
        rivals = [seat for seat in range(review.end.players) if seat not in seats]
        theirs = _mistakes(players, rivals), _("Only the clear ones")
    rows = (
        (_mistakes(players, seats), _shares(review, seats), split.own_play),
        (*theirs, split.others_play),
        (_("Luck"), _("How the cards lay"), split.luck),
    )
    body = (
        h("tr", h("th", title, " ", h("small", note), scope="row"), h("td", signed(points, 1)))
        for title, note, points in rows
    )
    total = h("tr", h("th", _("Margin"), scope="row"), h("td", signed(split.margin, 1)))
    return [h("table.sheet.account", h("tbody", *body), h("tfoot", total))]


def _row(review: Review, play: int) -> Node:
    return h(
        "li",
        control(
            "button.row",
            on(review.show_play, play),
            h("b.number", str(play + 1)),
            h("span.title", play_chips(review.end.moves[play])),
            _badge(review.verdicts.get(play)),
        ),
    )


def _summary(review: Review) -> list[Node]:
    players = review.game.players
    people = {seat: players.name(seat) for seat in players.people}
    overview = h(
        "section.paper",
        choice(_("Whose plays"), lambda seat: on(review.review_seat, seat), people, [review.seat])
        if players.is_shared
        else None,
        h("h2", round_text(review.end, players, review.seat)),
        chart(review),
        *_account(review),
    )
    faults = [play for play in review.own_plays if play in review.verdicts and review.verdicts[play].is_fault]
    plays = h(
        "section.paper",
        h("h2", players.says([review.seat], _("Your plays"), _("Plays by {who}"))),
        h("small", _("Each play is judged only on what could be seen at the time.")),
        h("p", _("No play was clearly wrong.")) if not faults and not review.is_running else None,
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
    match, move, players = review.positions[play], review.end.moves[play], review.game.players
    marked, count = 1 << move.card | move.taken, match.players
    hands = (
        _cards(
            players.name(seat),
            sorted(cards_in(match.round.hands[seat]), key=value_of),
            marked,
            is_active=seat == match.to_play,
        )
        for seat in ((review.seat + step) % count for step in range(count))
    )
    table = _cards(_("Table"), table_order(match.view(review.seat)), marked)
    return h("section.open-table", h("div.open-hands", *hands, data_players=count), table)


def _verdict(context: Context, review: Review, play: int) -> Node:
    match, verdict, players = review.positions[play], review.verdicts.get(play), review.game.players
    seat = review.end.seat_of_play(play)
    parts = [h("div.verdict-head", h("b", players.name(seat), ": "), play_chips(review.end.moves[play]), " ")]
    if verdict is None:
        parts.append(h("p", _("Working it out…")))
    else:
        parts.append(
            h(
                "p",
                h("b.grade", _(GRADES[verdict.grade]), data_grade=verdict.grade),
                " ",
                verdict_text(verdict),
            )
        )
        if verdict.is_fault:
            parts.append(h("p.better", h("b", _("Better:"), " "), play_chips(verdict.best.move)))
            parts.append(h("p.reason", reason(match.view(seat), verdict)))
        parts.append(h("small.basis", basis_text(verdict)))
    actions = [button(_("Try again from here"), on(retry, context, review, play))]
    if study := review.study:
        is_kept = review.is_kept(study)
        actions.append(
            button(_("Open the study"), on(context.go, study.name))
            if is_kept
            else button(_("Keep as a study"), on(review.keep_study, study))
        )
    return h("section.paper.verdict", h("div", *parts, role="status"), h("div.actions", *actions))


def _controls(review: Review) -> Node:
    play, players = review.play, review.game.players
    if play is None:
        return h("footer", main_button(_("Step through the round"), on(review.show_play, 0)))
    following = next((own for own in review.own_plays if own > play), None)
    is_last = play == PLAYS_IN_A_ROUND - 1
    own_label = (
        _("To {name}'s turn").format(name=players.name(review.seat)) if players.is_shared else _("To my turn")
    )
    return h(
        "footer",
        button(_("Back"), on(review.show_play, play - 1 if play else None)),
        button(own_label, on(review.show_play, following), disabled=following is None),
        main_button(
            _("Summary") if is_last else _("Next"), on(review.show_play, None if is_last else play + 1)
        ),
    )


class ReviewScreen(Screen):
    depth = 1

    def __init__(self, context: Context, review: Review) -> None:
        super().__init__(context)
        self.review, self.route = review, review.route

    def due(self) -> Due:
        return self.review.due()

    def view(self) -> Node:
        review, play = self.review, self.review.play
        if play is None:
            title, parts = _("Review of round {number}").format(number=review.number), _summary(review)
            back = button(_("Close"), on(self.context.back))
        else:
            title = _("Play {number} of {count}").format(number=play + 1, count=PLAYS_IN_A_ROUND)
            parts = [
                _position(review, play),
                _verdict(self.context, review, play),
                h("section.paper.strip", chart(review)),
            ]
            back = button(_("Summary"), on(review.show_play, None))
        return h(
            "main.sheet-screen.review",
            h("header", back, h("h1", title)),
            h("div.scroller", *parts, key=play is None, data_stepping=play is not None),
            _controls(review),
            data_judging=review.is_running,
        )


def open(context: Context, path: str) -> Screen | str:
    try:
        return ReviewScreen(context, Review(context, path))
    except EscobaError as error:
        context.complaint = Notice("trouble", lazy("That cannot be reviewed: {cause}.", cause=error.wording))
        return "history"
