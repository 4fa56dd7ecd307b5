"""What a match has done on the ladder: its stars, a step for pairs, or the championship's score."""

from escoba._language import _
from escoba.app.match.new_match import challenge, challenge_pair, play_final, rules_for
from escoba.app.result.news import Onward
from escoba.app.screen import Context, link
from escoba.game.ladder.championship import HOLDER, series_after_each, series_under_way
from escoba.game.ladder.honours import CHAMPION, Honours
from escoba.game.ladder.next_match import step_above
from escoba.game.ladder.pairs import pairs_for, rival_pairs, step_of
from escoba.game.ladder.stars import ANY_WIN, BARS, STARS, rival_of, star_name, stars_for
from escoba.game.regulars import REGULARS, names_of
from escoba.game.summary import Summary
from escoba.storage.saves import Saves
from escoba.storage.well_played import match_rating, may_earn_a_star, skill_in
from escoba.ui.actions import Action, on
from escoba.ui.describe import ONE_ROUND
from escoba.ui.ladder.keepsakes import keepsake
from escoba.ui.ladder.stars import goal_text, series_text, star_row
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.regulars.introductions import introduction
from escoba.ui.widgets import button


def _way_on(label: str, action: Action) -> Node:
    return button(label, action, look="primary", data_first=True, aria_describedby="climbed")


def _news(title: str, *parts: Node | None, beside: Node | None = None) -> Node:
    return h("div.onward", h("div.climbed", h("h3", title), beside), *parts, id="climbed")


def _coming(pictures: list[Node], title: str, text: str) -> Node:
    return h("div.next-regular", h("span", *pictures), h("p", h("b", title), " ", text))


def _next_duel(context: Context, result: Summary) -> tuple[Node, Node]:
    offered = context.saves.ladder.next_match
    if offered.is_final:
        coming = _coming([keepsake(CHAMPION)], _("Next: the championship"), _("Best of three against Rosa."))
        return coming, _way_on(_("Championship"), on(play_final, context))
    regular, target = REGULARS[offered.level], rules_for(context.saves, offered).target
    is_unbeaten = offered.star == ANY_WIN
    if is_unbeaten and result.rules.target == ONE_ROUND:
        target = ONE_ROUND  # someone with time for only one round has no more for the next match
    text = (
        goal_text(regular.level, offered.star - 1)
        if offered.star > ANY_WIN
        else introduction(regular.level).style
    )
    coming = _coming([portrait(regular.portrait)], _("Next: {name}").format(name=regular.name), text)
    return coming, _way_on(
        _("Play {name}").format(name=regular.name), on(challenge, context, regular.level, target)
    )


def _what_is_missing(saves: Saves, result: Summary, level: str) -> Node | None:
    if not may_earn_a_star(saves, result):
        return None
    if skill := skill_in(saves, result):
        text = _("Your play rated {rating}. The third star needs {bar}. Review shows what to improve.")
        return h("p.star-note", text.format(rating=match_rating(skill), bar=BARS[level]), role="status")
    return h("p.star-note", _("Rating your play, for the third star…"), role="status")


def _new_stars(honours: Honours, level: str, date: str) -> list[int]:
    return [star for star in STARS if honours.earned.get(star_name(level, star)) == date]


def _stars(context: Context, result: Summary, level: str) -> Onward | None:
    saves, honours = context.saves, context.saves.ladder.honours
    count, missing = honours.stars(level), _what_is_missing(saves, result, level)
    new = _new_stars(honours, level, result.date)
    if not new:
        title = _("Your stars against {name}").format(name=REGULARS[level].name)
        goal = missing or h("p.star-note", goal_text(level, count))
        return Onward(_news(title, goal, beside=star_row(count)), None) if count < len(STARS) else None
    title = _("Two new stars!") if new[1:] else _("A new star!")
    if ANY_WIN in new:
        title = _("Up a rung! {count} of {total}").format(count=len(honours.beaten), total=len(REGULARS))
    coming, way_on = _next_duel(context, result)
    return Onward(_news(title, missing, coming, beside=star_row(count, new)), way_on)


def _pair_step(context: Context, result: Summary, partner: str) -> Onward:
    steps, beaten = rival_pairs(partner), context.saves.ladder.honours.pairs_beaten(partner)
    title = _("Up a rung! {count} of {total}").format(count=len(beaten), total=len(steps))
    rivals = step_above(steps, beaten)
    if rivals is None:
        text = _("You and {partner} are the best pair in the patio.").format(partner=REGULARS[partner].name)
        return Onward(_news(title, h("p.star-note", text)), None)
    faces = [portrait(REGULARS[level].portrait) for level in rivals]
    dealing = on(challenge_pair, context, partner, rivals, result.rules.target)
    coming = _coming(faces, _("Next: {names}").format(names=names_of(rivals)), "")
    return Onward(_news(title, coming), _way_on(_("Next pair"), dealing))


def _final(context: Context, honours: Honours, date: str) -> Onward:
    played = (series for series in series_after_each(honours.finals) if series.date == date)
    series = next(played, series_under_way(honours.finals))
    title, text, way_on = _("The patio's championship"), _("Two wins take the cup."), None
    if series.is_won:
        title, text = _("The championship is yours!"), _("The whole patio is waiting for you.")
        way_on = _way_on(_("Collect the cup"), link(context, "ladder/champion"))
    elif series.is_decided:
        text = _("Rosa keeps the cup. Try again whenever you like.")
    if honours.may_enter:
        way_on = _way_on(_("Try again") if series.is_decided else _("Next match"), on(play_final, context))
    new = _new_stars(honours, HOLDER, date)
    stars = star_row(honours.stars(HOLDER), new) if new else None
    return Onward(
        _news(title, _coming([keepsake(CHAMPION)], series_text(series), text), beside=stars), way_on
    )


def climb(context: Context, result: Summary) -> Onward | None:
    honours, level = context.saves.ladder.honours, rival_of(result)
    if level == HOLDER and result.date in honours.finals:
        return _final(context, honours, result.date)
    if level and stars_for(result):
        return _stars(context, result, level)
    step = step_of(result)
    if step and any(honours.earned.get(name) == result.date for name in pairs_for(result)):
        return _pair_step(context, result, step[0])
    return None
