"""The review of a saved match on the board. `review/KEY` is the match, and `review/KEY/N` its round N."""

from dataclasses import replace

from escoba._language import _, lazy
from escoba.app.board.screen import BoardScreen
from escoba.app.board.second_try import SecondTryScreen
from escoba.app.board.walk import Walk
from escoba.app.match.table_screen import Parts
from escoba.app.screen import Context, Screen, link
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.review.chart import chart
from escoba.features.review.match_review import MatchReview
from escoba.features.review.round_plays import round_plays
from escoba.features.review.summary import headline, summary
from escoba.game.coach.grading import Verdict, verdict_on
from escoba.game.setups.setup import setup_of
from escoba.game.studies import OwnStudy, own_study
from escoba.online.position_link import position_route
from escoba.storage.schema import OWN_STUDIES
from escoba.ui.actions import Action, on
from escoba.ui.cards import play_chips
from escoba.ui.coach.verdict_words import basis_text, grade_badge, verdict_text
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.score_sheet import points_sheet, unseen_cards
from escoba.ui.timing import Due
from escoba.ui.widgets import button, details
from escoba.ui.words import play_text


class ReviewScreen(BoardScreen):
    steady_pane = "plays"
    round_index: int

    def __init__(self, context: Context, review: MatchReview, route: str, number: int | None) -> None:
        super().__init__(context)
        self.review, self.route, self.players = review, route, review.game.players
        self.seat, self.pane = review.seat, "plays" if number else "summary"
        if context.device.is_large:
            self.pane = "candidates"
        self.open_round(number or 1)

    @property
    def place(self) -> int:
        """Of the play on show, or of the one that a tried line replaces."""
        return self.round_index * PLAYS_IN_A_ROUND + min(self.walk.played.step, PLAYS_IN_A_ROUND - 1)

    @property
    def verdict(self) -> Verdict | None:
        """On the play that was made here."""
        weighing, move = self.weighing, None if self.walk.is_trying else self.walk.move
        return verdict_on(self.walk.view, weighing, move) if weighing and move else None

    @property
    def study(self) -> OwnStudy | None:
        """The position as a study, if it is a person's and the solver has proved some play of it wrong."""
        found, match = self.weighing, self.walk.match
        if not (found and found.is_exact and match.to_play in self.players.people):
            return None
        is_telling = len({option.margin for option in found.options}) > 1
        return own_study(match, self.context.device.local_day(self.review.game.date)) if is_telling else None

    def due(self) -> Due:
        return super().due() or self.review.due(self.place)

    def shortcuts(self, value: str) -> list[Action]:
        return [*super().shortcuts(value), on(self.scrub, value)]

    def advice(self) -> str:
        if verdict := self.verdict:
            return f"{self._title()}: {play_text(verdict.played.move)}. {verdict_text(verdict)}"
        return self._title() if self.walk.is_trying or not self.can_play else ""

    def _show(self, round_index: int, step: int) -> None:
        match, self.round_index = self.review.game.match, round_index
        self.walk = Walk(match.rewound(round_index, 0), match.rounds[round_index].moves, step)

    def show_play(self, place: int) -> None:
        self._show(*divmod(place, PLAYS_IN_A_ROUND))

    def open_play(self, place: int) -> None:
        self.show_play(place)
        self.pane = "candidates"

    def open_round(self, number: int) -> None:
        self.show_play(self.review.own_places(number - 1)[0])

    def scrub(self, step: str) -> None:
        """From the graph."""
        self.walk.come_back()
        self.walk.played.step = int(step)

    def review_seat(self, seat: int) -> None:
        self.seat = self.review.seat = seat

    def next_fault(self) -> None:
        """The play on show is passed over only if its verdict is on show too."""
        faults, first = self.review.faults, self.place + ("candidates" in self.panes)
        self.open_play(next((place for place in faults if place >= first), faults[0]))

    def step_on(self) -> None:
        if self.walk.played.is_at_end:
            self._show(self.round_index + 1, 0)
        else:
            super().step_on()

    def step_back(self) -> None:
        if self.walk.line.step:
            super().step_back()
        else:
            self._show(self.round_index - 1, PLAYS_IN_A_ROUND)

    def play_on(self) -> None:
        self.context.show(
            SecondTryScreen(self.context, replace(self.review.game, match=self.walk.match), self.route)
        )

    def keep_study(self, study: OwnStudy) -> None:
        self.context.saves[OWN_STUDIES].add(study, study.name)

    def heading(self) -> Parts:
        return headline(self.review)

    def tabs(self) -> dict[str, str]:
        return {"candidates": _("This play"), "plays": _("Round"), "summary": _("Summary")}

    def above_panes(self) -> Parts:
        graph = chart(self.review, self.round_index, self.walk.played.step) if "plays" in self.panes else None
        return *super().above_panes(), graph

    def steps(self) -> Parts:
        has_more = self.walk.played.is_at_end and self.place < self.review.places[-1]
        return self.step_buttons(
            goes_back=bool(self.walk.line.step or self.round_index),
            goes_on=self.can_play or has_more,
            middle=icon_button(_("Next fault"), on(self.next_fault), disabled=not self.review.faults),
        )

    def pane_parts(self, name: str) -> Parts:
        if name == "summary":
            return summary(self.context, self.review, self.open_play, self.review_seat)
        if name == "plays":
            return round_plays(self.review, self.place, self.show_play, self.open_round, self.open_play)
        view, players = self.walk.view, self.players
        if not self.can_play:
            return *self.ranking(view), self.tried_line()
        counts = details(
            points_sheet(view, players, _("If the round ended now")),
            h("h3", players.says([view.seat], _("What you had not seen"), _("What {who} had not seen"))),
            *unseen_cards(view),
            label=_("How the piles stood"),
        )
        basis = self.verdict and h("small.basis", basis_text(self.verdict))
        return self.tried_line(), self._verdict(), *self.ranking(view), basis, self._actions(), counts

    def _title(self) -> str:
        seat, number = self.walk.match.to_play, self.walk.line.step + 1
        if seat is None:
            return _("End of round {number}").format(number=self.round_index + 1)
        title = _("Round {round}, play {number}").format(round=self.round_index + 1, number=number)
        return f"{title} · {self.players.name(seat)}"

    def _verdict(self) -> Node:
        move, verdict = None if self.walk.is_trying else self.walk.move, self.verdict
        head = h("p", h("b", self._title(), move and ": "), move and play_chips(move), " ")
        said = h("p", grade_badge(verdict), " ", verdict_text(verdict)) if verdict else None
        return h("div.verdict", head, said)

    def _actions(self) -> Node:
        context, study, keep = self.context, self.study, None
        if study and any(kept.record == study.record for kept in context.saves[OWN_STUDIES].every().values()):
            keep = button(_("Open the study"), on(context.go, study.name))
        elif study:
            keep = button(_("Keep as a study"), on(self.keep_study, study))
        edit = button(_("Analyse or share"), link(context, position_route(setup_of(self.walk.view))))
        return h("div.actions", button(_("Play on from here"), on(self.play_on)), edit, keep)


def open(context: Context, path: str) -> Screen | str:
    key, slash, number = path.removeprefix("review/").partition("/")
    game = context.saves.matches.find(key)
    if game is None or (number if slash else "1") not in map(str, range(1, len(game.match.points) + 1)):
        cause = lazy("no such finished round is saved here")
        context.complaint = Notice("trouble", lazy("That cannot be reviewed: {cause}.", cause=cause))
        return "history"
    return ReviewScreen(context, MatchReview(context.saves, key, game), path, int(number) if slash else None)
