"""What is said once the play is made: right or wrong, and why."""

from escoba._language import _
from escoba.engine.cards import cards_in, value_of
from escoba.engine.moves import Move
from escoba.features.puzzles.exercise import Exercise
from escoba.game.coach.grading import verdict_on
from escoba.game.coach.weighing import is_open
from escoba.ui.actions import Action
from escoba.ui.cards import play_chips, small_card
from escoba.ui.coach.ranking import ranking
from escoba.ui.coach.reasons import reason, why
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.widgets import button


def headline(exercise: Exercise) -> str:
    if exercise.is_right is None:
        return _("Working it out…")
    return _("Right!") if exercise.is_right else _("There was a better play")


def explanation(exercise: Exercise) -> str:
    return _explanation(exercise).children[0].text if exercise.verdict else ""


@remembered(1)
def _explanation(exercise: Exercise) -> Node:
    """Of the play that was wrong, now or in the match; or else of the right one."""
    view, verdict, weighing = exercise.position, exercise.verdict, exercise.weighing
    assert verdict is not None
    if exercise.is_right and exercise.earlier:
        verdict = verdict_on(view, weighing, exercise.earlier)
    if verdict.is_fault and (exercise.earlier or not exercise.is_right):
        return h("p.reason", reason(view, verdict))
    # Several plays may be right, and the reason is to tell this one from the wrong ones.
    best = verdict.played if exercise.is_right else verdict.best
    wrong = (one for one in weighing.options if one.move not in exercise.answers and one.margin < best.margin)
    return h("p.reason", why(view, weighing._replace(options=(best, *wrong))))


def _labelled(label: str, move: Move) -> Node:
    return h("p", h("b", label), " ", play_chips(move))


def _plays(exercise: Exercise) -> list[Node | None]:
    """The explanation follows the play that it speaks of."""
    move, earlier, verdict = exercise.move, exercise.earlier, exercise.verdict
    assert move is not None
    if exercise.is_right is None:
        return []
    said = _explanation(exercise) if verdict else h("p.reason", _("Working it out…"))
    own, before = _labelled(_("Your play:"), move), earlier and _labelled(_("In the match:"), earlier)
    if not exercise.is_right:
        return [own, said, h("p", _("You played the same in the match.")) if move == earlier else before]
    if earlier and verdict and verdict.grade == "close":
        return [own, h("p", _("That is about as good as the best play.")), before, said]
    return [before, said]


def answer_sheet(exercise: Exercise, standing: str, about: str, analyse: Action) -> Node:
    view, verdict = exercise.position, exercise.verdict
    held = sorted(cards_in(view.unseen), key=value_of) if is_open(view) else []
    chips = (part for card in held for part in (" ", small_card(card, "chip")))
    return h(
        "section.answer.paper",
        h("div", h("h2", headline(exercise)), h("p.tag", standing) if standing else None),
        *_plays(exercise),
        h("p", h("b", _("The other hand:")), h("span.card-sum", *chips)) if held else None,
        h("small", about),
        ranking(view, verdict) if verdict else None,
        None if exercise.is_right is None else button(_("Analyse or share"), analyse),
        aria_label=_("The answer"),
        tabindex=0,
        data_right=None if exercise.is_right is None else str(exercise.is_right).lower(),
    )
