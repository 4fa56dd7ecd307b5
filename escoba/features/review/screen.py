"""The review of a saved match on the board. `review/KEY` is the match, and `review/KEY/N` its round N."""

from dataclasses import replace

from escoba._language import _, lazy
from escoba.app.board.cloth import tried_line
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

# A round has a step before each play, and one at its end.
_STEPS = PLAYS_IN_A_ROUND + 1


class ReviewScreen(BoardScreen):
    def __init__(self, context: Context, review: MatchReview, route: str, number: int | None) -> None:
        super().__init__(context)
        self.review, self.route, self.players, self.seat = review, route, review.game.players, review.seat
        self.pane = "candidates" if context.device.is_large else "plays" if number else "summary"
        self.show_play(review.own_places((number or 1) - 1)[0])

    @property
    def place(self) -> int:
        """Of the play on show, or of the one that a tried line replaces."""
        return self.round_index * PLAYS_IN_A_ROUND + min(self.step, PLAYS_IN_A_ROUND - 1)

    @property
    def verdict(self) -> Verdict | None:
        weighing, move = self.weighing, self.walk.played
        return verdict_on(self.walk.view, weighing, move) if weighing and move else None

    @property
    def study(self) -> OwnStudy | None:
        """The position as a study, if it is a person's and the solver has proved some play of it wrong."""
        found, match = self.weighing, self.walk.match
        is_telling = found and found.is_exact and len({option.margin for option in found.options}) > 1
        if not (is_telling and match.to_play in self.players.people):
            return None
        return own_study(match, self.context.device.local_day(self.review.game.date))

    def due(self) -> Due:
        return super().due() or self.review.due(self.place)

    def shortcuts(self, value: str) -> list[Action]:
        return [*super().shortcuts(value), on(self.scrub, value)]

    def advice(self) -> str:
        if verdict := self.verdict:
            return f"{self._title()}: {play_text(verdict.played.move)}. {verdict_text(verdict)}"
        return self._title() if self.walk.behind or not self.can_play else ""

    def _show(self, round_index: int, step: int) -> None:
        """A step past either end of a round leads to the next."""
        self.round_index, self.step = divmod(round_index * _STEPS + step, _STEPS)
        match, moves = self.review.game.match, self.review.game.match.rounds[self.round_index].moves
        self.walk = Walk(match.rewound(self.round_index, self.step), moves[self.step :][:1])

    def show_play(self, place: int) -> None:
        self._show(*divmod(place, PLAYS_IN_A_ROUND))

    def open_play(self, place: int) -> None:
        self.show_play(place)
        self.pane = "candidates"

    def scrub(self, step: str) -> None:
        self._show(self.round_index, int(step))

    def review_seat(self, seat: int) -> None:
        self.seat = self.review.seat = seat

    def next_fault(self) -> None:
        """The play on show is passed over only if its verdict is on show too."""
        faults, first = self.review.faults, self.place + ("candidates" in self.panes)
        self.open_play(next((place for place in faults if place >= first), faults[0]))

    def step_on(self) -> None:
        if self.walk.behind:
            super().step_on()
        else:
            self._show(self.round_index, self.step + 1)

    def step_back(self) -> None:
        if self.walk.behind:
            super().step_back()
        else:
            self._show(self.round_index, self.step - 1)

    def play_on(self) -> None:
        game = replace(self.review.game, match=self.walk.match)
        self.context.show(SecondTryScreen(self.context, game, self.route))

    def keep_study(self, study: OwnStudy) -> None:
        self.context.saves[OWN_STUDIES].add(study, study.name)

    def heading(self) -> Parts:
        return headline(self.review)

    def tabs(self) -> dict[str, str]:
        return {"candidates": _("This play"), "summary": _("Summary"), "plays": _("Round")}

    def above_panes(self) -> Parts:
        graph = chart(self.review, self.round_index, self.step) if "plays" in self.panes else None
        return *super().above_panes(), graph

    def steps(self) -> Parts:
        is_trying, fault = bool(self.walk.behind), on(self.next_fault)
        goes_on = self.can_play or (not is_trying and self.place < self.review.places[-1])
        return (
            icon_button(_("Back"), on(self.step_back), disabled=not (is_trying or self.place)),
            icon_button(_("Come back"), on(self.come_back), "undo") if is_trying else None,
            None if is_trying else icon_button(_("Next fault"), fault, disabled=not self.review.faults),
            icon_button(_("Next"), on(self.step_on), disabled=not goes_on, data_first=goes_on),
        )

    def pane_parts(self, name: str) -> Parts:
        if name == "summary":
            return summary(self.context, self.review, self.open_play, self.review_seat)
        if name == "plays":
            return round_plays(self.review, self.place, self.show_play, self.open_play)
        view, players, verdict, move = self.walk.view, self.players, self.verdict, self.walk.played
        line = tried_line(self.walk, players)
        if not self.can_play:
            return *self.ranking(view), line
        head = h("p", h("b", self._title(), move and ": "), move and play_chips(move), " ")
        said = h("div.verdict", head, verdict and h("p", grade_badge(verdict), " ", verdict_text(verdict)))
        unseen = h("h3", players.says([view.seat], _("What you had not seen"), _("What {who} had not seen")))
        piles = points_sheet(view, players, _("If the round ended now"))
        counts = details(piles, unseen, *unseen_cards(view), label=_("How the piles stood"))
        basis = verdict and h("small.basis", basis_text(verdict))
        return line, said, *self.ranking(view), basis, self._actions(), counts

    def _title(self) -> str:
        view, number = self.walk.view, self.round_index + 1
        if view.to_play is None:
            return _("End of round {number}").format(number=number)
        title = _("Round {round}, play {number}").format(round=number, number=len(view.moves) + 1)
        return f"{title} · {self.players.name(view.seat)}"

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
