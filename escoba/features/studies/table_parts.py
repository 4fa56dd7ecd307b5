"""What a study adds to the table: the target, the piles' standing and the computer's hand."""

from escoba._language import _
from escoba.engine.cards import cards_in, value_of
from escoba.engine.view import View
from escoba.features.studies.attempt import Attempt
from escoba.features.studies.catalogue import Study
from escoba.features.studies.texts import goal_text
from escoba.game.players import COMPUTER, DUEL
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h
from escoba.ui.table.seats import report_line
from escoba.ui.table.tally import tally
from escoba.ui.words import for_deck


def study_standing(study: Study, view: View, *, with_tally: bool) -> Node:
    return h(
        "section.study-standing",
        h("h1", for_deck(study.title)),
        h("p.target", _("Target:"), " ", h("b", goal_text(study.target))),
        tally(view, DUEL) if with_tally else None,
        aria_label=_("Standing"),
        data_playing=with_tally,
    )


def open_hand(attempt: Attempt, view: View) -> Node:
    # With no stock, all that the player's view lacks is the computer's hand.
    held = (small_card(card) for card in sorted(cards_in(view.unseen), key=value_of))
    is_fresh = not attempt.has_begun
    return h(
        "section.last-play",
        h("p.report", for_deck(attempt.study.intro)) if is_fresh else report_line(view, DUEL),
        h(
            "div.open-hand",
            h("div", *held, data_place=f"hand-{COMPUTER}"),
            h("small", _("Computer's hand"), aria_hidden="true"),
            role="group",
            aria_label=_("The computer's hand"),
        ),
    )
