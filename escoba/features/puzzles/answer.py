"""What is said once the play is made: right or wrong, and why."""

from escoba._language import _
from escoba.engine.cards import cards_in, value_of
from escoba.engine.moves import Move
from escoba.features.puzzles.question import Question
from escoba.game.grading import verdict_on
from escoba.game.weighing import is_open
from escoba.ui.cards import play_chips, small_card
from escoba.ui.coach.ranking import ranking
from escoba.ui.coach.reasons import reason, why
from escoba.ui.nodes import Node, h, remembered


def headline(question: Question) -> str:
    if question.is_right is None:
        return _("Working it out…")
    return _("Right!") if question.is_right else _("There was a better play")


def explanation(question: Question) -> str:
    return _explanation(question).children[0].text if question.verdict else ""


@remembered(1)
def _explanation(question: Question) -> Node:
    """Of the play that was wrong, now or in the match; or else of the right one."""
    view, verdict, weighing = question.position, question.verdict, question.weighing
    assert verdict is not None
    if question.is_right and question.earlier:
        verdict = verdict_on(view, weighing, question.earlier)
    if verdict.is_fault and (question.earlier or not question.is_right):
        return h("p.reason", reason(view, verdict))
    # Several plays may be right, and the reason is to tell this one from the wrong ones.
    best = verdict.played if question.is_right else verdict.best
    wrong = (one for one in weighing.options if one.move not in question.answers and one.margin < best.margin)
    return h("p.reason", why(view, weighing._replace(options=(best, *wrong))))


def _labelled(label: str, move: Move) -> Node:
    return h("p", h("b", label), " ", play_chips(move))


def _plays(question: Question) -> list[Node | None]:
    """The explanation follows the play that it speaks of."""
    move, earlier, verdict = question.move, question.earlier, question.verdict
    assert move is not None
    if question.is_right is None:
        return []
    said = _explanation(question) if verdict else h("p.reason", _("Working it out…"))
    own, before = _labelled(_("Your play:"), move), earlier and _labelled(_("In the match:"), earlier)
    if not question.is_right:
        return [own, said, h("p", _("You played the same in the match.")) if move == earlier else before]
    if earlier and verdict and verdict.grade == "close":
        return [own, h("p", _("That is about as good as the best play.")), before, said]
    return [before, said]


def answer_sheet(question: Question, standing: str, about: str) -> Node:
    view, verdict = question.position, question.verdict
    held = sorted(cards_in(view.unseen), key=value_of) if is_open(view) else []
    chips = (part for card in held for part in (" ", small_card(card, "chip")))
    return h(
        "section.answer.paper",
        h("div", h("h2", headline(question)), h("p.tag", standing) if standing else None),
        *_plays(question),
        h("p", h("b", _("The other hand:")), h("span.card-sum", *chips)) if held else None,
        h("small", about),
        ranking(view, verdict) if verdict else None,
        aria_label=_("The answer"),
        tabindex=0,
        data_right=None if question.is_right is None else str(question.is_right).lower(),
    )
