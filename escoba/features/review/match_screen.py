"""The review of a whole match: how well it was played, the luck, the costliest plays and the habit."""

from escoba._language import N_, _
from escoba.app.screen import Context, Screen, link
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.review.account import account_sheet, points
from escoba.features.review.match_review import MatchReview
from escoba.features.review.parts import judged_so_far, seat_choice
from escoba.features.review.round_review import RoundReview
from escoba.features.review.round_screen import RoundScreen
from escoba.game.coach.habits import HABITS
from escoba.game.coach.marking import move_at
from escoba.game.coach.rating import nearest_level, rating_from
from escoba.game.coach.skill import COSTLIEST, CostlyPlay, MatchSkill
from escoba.game.regulars import REGULARS
from escoba.slices import Task
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.coach.habit_words import habit_title
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.timing import Due
from escoba.ui.widgets import button, control, main_button
from escoba.ui.words import decimal

# Luck spreads by about three points a round. Within half of that, in tenths, it is called even.
_EVEN_LUCK = 15
_LUCK = N_("Bad luck"), N_("Even luck"), N_("Good luck")


def _luck_text(skill: MatchSkill) -> str:
    luck, even = skill.account.luck, _EVEN_LUCK * skill.rounds**0.5
    return _(_LUCK[1 + (luck > even) - (luck < -even)])


class MatchReviewScreen(Screen):
    depth = 1

    def __init__(self, context: Context, review: MatchReview) -> None:
        super().__init__(context)
        self.review, self.route = review, f"review/{review.key}"
        self._work: Task[None] | None = None

    def due(self) -> Due:
        review = self.review
        if not (self._work and self._work.is_running):
            self._work = None if review.skill else Task(review.judge(review.unjudged(review.places)[0]))
        return self._work

    def open_round(self, number: int) -> None:
        self._open(number, None)

    def open_play(self, place: int) -> None:
        self._open(place // PLAYS_IN_A_ROUND + 1, place % PLAYS_IN_A_ROUND)

    def view(self) -> Node:
        review, skill = self.review, self.review.skill
        if skill:
            first = [self._headline(skill), self._costliest(skill)]
            sheet = account_sheet(skill.account, review.game.players, review.seat)
            second = [h("section.paper", h("h2", _("Where the margin came from")), sheet), self._rounds()]
        else:
            waiting = h("p", _("Working it out…")), judged_so_far(review, review.places)
            first, second = [h("section.paper", *waiting)], [self._rounds()]
        return h(
            "main.sheet-screen.review.whole-match",
            h("header", button(_("Close"), on(self.context.back)), h("h1", _("Match review"))),
            h("div.scroller", h("div.column", *first), h("div.column", *second), key=skill is None),
            self._habit(skill) if skill else None,
            data_judging=skill is None,
        )

    def _open(self, number: int, play: int | None) -> None:
        review = RoundReview(self.context, self.review, number)
        review.show_play(play)
        self.context.show(RoundScreen(self.context, review, self.depth + 1))

    def _headline(self, skill: MatchSkill) -> Node:
        players = self.review.game.players
        regular = REGULARS[nearest_level(rating_from(skill.lost, skill.rounds, skill.players, skill.sides))]
        likeness = _("You played like {regular}"), _("{who} played like {regular}")
        figures = (
            (_("Points lost a round"), decimal(skill.lost / skill.rounds / 10, 1)),
            (_luck_text(skill), points(skill.account.luck)),
        )
        return h(
            "section.paper.headline",
            seat_choice(self.review),
            h(
                "h2",
                portrait(regular.portrait),
                players.says([self.review.seat], *likeness, regular=regular.name),
            ),
            h("dl", *(h("div", h("dt", title), h("dd", figure)) for title, figure in figures)),
        )

    def _costliest(self, skill: MatchSkill) -> Node:
        # A restored summary is taken on trust, so it may name a play that this match doesn't have.
        plays = [play for play in skill.costly[:COSTLIEST] if play.place in self.review.places]
        return h(
            "section.paper.costliest",
            h("h2", _("The plays that cost most")),
            h("ol.rows", *map(self._costly_row, plays)) if plays else h("p", _("No play was clearly wrong.")),
        )

    def _costly_row(self, play: CostlyPlay) -> Node:
        chips = play_chips(move_at(self.review.game.match, play.place))
        when = _("Round {number}").format(number=play.place // PLAYS_IN_A_ROUND + 1)
        title = h("span.title", chips, " ", h("small", f"{when} · {habit_title(play.habit)}"))
        cost = h("span.grade", points(-play.lost), data_grade="mistake")
        return h("li", control("button.row", on(self.open_play, play.place), title, " ", cost))

    def _rounds(self) -> Node:
        game = self.review.game
        rows = (
            control(
                "button.row",
                on(self.open_round, number),
                h("span.title", _("Round {number}").format(number=number)),
                " ",
                h("b.status", game.players.in_order(scored)),
            )
            for number, scored in enumerate(game.match.points, 1)
        )
        return h(
            "section.paper.each-round",
            h("h2", _("Round by round")),
            h("ol.rows", *(h("li", r) for r in rows)),
        )

    def _habit(self, skill: MatchSkill) -> Node | None:
        habit = skill.costliest_habit
        if habit is None:
            return None
        # Only a match that counts has its mistakes kept for the drill.
        if self.review.counts and any(play.habit == habit for play in skill.costly):
            way_on = main_button(_("Drill it"), link(self.context, f"drill/{habit}/{self.review.key}"))
        else:
            way_on = main_button(_("Practise it"), link(self.context, f"puzzles/{habit}"))
        cost = points(-skill.habits[HABITS.index(habit)])
        return h(
            "footer", h("p", _("Costliest habit"), " ", h("b", f"{habit_title(habit)} ({cost})")), way_on
        )
