"""How well a whole match was played: the likeness, the luck, the costliest plays and the habit."""

from collections.abc import Callable

from escoba._language import N_, _
from escoba.app.match.table_screen import Parts
from escoba.app.screen import Context, link
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.review.account import account_sheet, points
from escoba.features.review.match_review import MatchReview
from escoba.game.coach.habits import HABITS
from escoba.game.coach.marking import move_at
from escoba.game.coach.rating import nearest_level, rating_from
from escoba.game.coach.skill import COSTLIEST, CostlyPlay, MatchSkill, counts_for_progress
from escoba.game.regulars import REGULARS
from escoba.ui.actions import on
from escoba.ui.cards import play_chips
from escoba.ui.coach.habit_words import habit_title
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import button, choice, control

# Luck spreads by about three points a round. Within half of that, in tenths, it is called even.
_EVEN_LUCK = 15
_LUCK = N_("Bad luck"), N_("Even luck"), N_("Good luck")


def headline(review: MatchReview) -> Parts:
    skill, count = review.skill, len(review.places)
    if skill is None:
        judged = h("progress", max=count, value=count - len(review.unjudged), aria_label=_("Plays judged"))
        return [h("div.headline", h("h1", _("Match review")), judged)]
    regular = REGULARS[nearest_level(rating_from(skill.lost, skill.rounds, skill.players, skill.sides))]
    likeness = _("You played like {regular}"), _("{who} played like {regular}")
    luck, even = skill.account.luck, _EVEN_LUCK * skill.rounds**0.5
    lost = _("Slips: {points} a round").format(points=points(-round(skill.lost / skill.rounds)))
    title = h("h1", review.game.players.says([review.seat], *likeness, regular=regular.name))
    figures = h("p", f"{lost} · ", _(_LUCK[1 + (luck > even) - (luck < -even)]))
    return portrait(regular.portrait), h("div.headline", title, figures)


def _habit(context: Context, review: MatchReview, skill: MatchSkill, habit: str) -> Node:
    # Only a match that counts has its mistakes kept for the drill.
    if counts_for_progress(review.game) and any(play.habit == habit for play in skill.costly):
        way_on = button(_("Drill it"), link(context, f"drill/{habit}/{review.key}"), look="primary")
    else:
        way_on = button(_("Practise it"), link(context, f"puzzles/{habit}"), look="primary")
    cost = h("b", f"{habit_title(habit)} ({points(-skill.habits[HABITS.index(habit)])})")
    return h("div.costliest-habit", h("p", h("small", _("Costliest habit")), " ", cost), way_on)


def summary(
    context: Context,
    review: MatchReview,
    open_play: Callable[[int], None],
    review_seat: Callable[[int], None],
) -> Parts:
    def row(play: CostlyPlay) -> Node:
        when = _("Round {number}").format(number=play.place // PLAYS_IN_A_ROUND + 1)
        about = h("small", f"{when} · {habit_title(play.habit)}")
        move = move_at(review.game.match, play.place)
        title, cost = h("span.title", about, " ", play_chips(move)), points(-play.lost)
        badge = h("span.grade", cost, data_grade="mistake")
        return h("li", control("button.row", on(open_play, play.place), title, " ", badge))

    skill, players = review.skill, review.game.players
    people = {seat: players.name(seat) for seat in players.people}
    seats = choice(_("Whose plays"), lambda seat: on(review_seat, seat), people, [review.seat])
    chooser = seats if players.is_shared else None
    if skill is None:
        return chooser, h("p", _("The plays are being judged. You can go through them meanwhile."))
    # A restored summary is taken on trust, so it may name a play that this match doesn't have.
    plays = [play for play in skill.costly[:COSTLIEST] if play.place in review.places]
    return (
        chooser,
        _habit(context, review, skill, skill.costliest_habit) if skill.costliest_habit else None,
        h("h2", _("The plays that cost most")),
        h("ol.rows.costliest", *map(row, plays)) if plays else h("p", _("No play was clearly wrong.")),
        h("h2", _("Where the margin came from")),
        account_sheet(skill.account, players, review.seat),
    )
