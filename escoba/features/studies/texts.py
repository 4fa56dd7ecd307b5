"""Targets, themes and explanations, in a player's words."""

from escoba._language import _
from escoba.app.training.themes import THEMES
from escoba.features.studies.catalogue import Study
from escoba.game.analysis import Choice, choices, temptation
from escoba.game.phrasing import listed
from escoba.game.players import PLAYER
from escoba.ui.categories import category_title
from escoba.ui.words import for_deck, in_a_sentence, play_text


def goal_text(target: int) -> str:
    if not target:
        return _("don't lose the round")
    text = _("win the round by {margin}") if target > 0 else _("lose the round by only {margin}")
    return text.format(margin=abs(target))


def outcome_text(margin: int) -> str:
    if not margin:
        return _("The round is level")
    text = _("You win the round by {margin}") if margin > 0 else _("You lose the round by {margin}")
    return text.format(margin=abs(margin))


def _temptation_text(tempting: Choice) -> str:
    if tempting.margin > 0:
        text = _("The tempting play, {play}, would win by only {margin} against the best defence.")
    elif tempting.margin < 0:
        text = _("The tempting play, {play}, would lose by {margin} against the best defence.")
    else:
        text = _("The tempting play, {play}, would only end level against the best defence.")
    return text.format(play=play_text(tempting.move), margin=abs(tempting.margin))


def explanation(study: Study) -> str:
    if study.explanation:
        return for_deck(study.explanation)
    compared = choices(study.start)
    best, tempting = compared[0], temptation(compared, study.start.round)
    right, wrong = best.leads(PLAYER), tempting.leads(PLAYER)
    costs = listed([in_a_sentence(category_title(name)) for name in right if wrong[name] < right[name]])
    lesson = [for_deck(_(THEMES[study.themes[-1]].lesson))] if study.themes else []
    return " ".join(
        [*lesson, _temptation_text(tempting), _("Where it costs you: {costs}.").format(costs=costs)]
    )
