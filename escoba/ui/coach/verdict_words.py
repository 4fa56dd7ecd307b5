"""Grades, and how sure each is."""

from escoba._language import N_, _, ngettext
from escoba.game.coach.grading import Verdict
from escoba.game.coach.marks import Mark
from escoba.ui.nodes import Node, h
from escoba.ui.words import decimal, signed

_GRADES = {
    "forced": N_("Only play"),
    "best": N_("Best"),
    "close": N_("Good"),
    "inaccuracy": N_("Weak"),
    "mistake": N_("Mistake"),
}
_NO_FAULT = {
    "forced": N_("There was no choice."),
    "best": N_("No better play was found."),
    "close": N_("Another play is about as good, so this is no mistake."),
}


def grade_badge(mark: Mark | Verdict) -> Node:
    cost = f" {signed(-mark.lost / 10, 0 if mark.is_exact else 1)}" if mark.is_fault and mark.lost else ""
    return h("span.grade", _(_GRADES[mark.grade]) + cost, data_grade=mark.grade)


def verdict_text(verdict: Verdict) -> str:
    if not verdict.is_fault:
        return (
            _("No play does better.")
            if verdict.is_exact and verdict.grade == "best"
            else _(_NO_FAULT[verdict.grade])
        )
    if not verdict.is_exact:
        return _("It lost about {loss} points.").format(loss=decimal(verdict.loss, 1))
    count = round(verdict.loss)
    lost = ngettext(
        "It lost {count} point against best play.", "It lost {count} points against best play.", count
    )
    sentences = [lost.format(count=count)] if verdict.loss else []
    if verdict.costs_match:
        sentences.append(_("The better play wins or saves the match."))
    return " ".join(sentences)


def basis_text(verdict: Verdict) -> str:
    if verdict.grade == "forced":
        return ""
    if verdict.is_exact:
        return _("This is exact: in the last hand, you can work out the other cards by counting.")
    basis = _("An estimate, from what this player could see.")
    noise = _("It could be out by up to {noise}.").format(noise=decimal(max(verdict.played.noise, 0.1), 1))
    return f"{basis} {noise}" if verdict.is_fault and verdict.played.noise else basis
