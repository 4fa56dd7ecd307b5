"""What a study adds to the table: the target, the piles' standing and the computer's hand."""

from escoba._language import _
from escoba.engine.cards import cards_in, value_of
from escoba.engine.scoring import CATEGORIES, Bonus, Category, OneCard
from escoba.engine.view import View
from escoba.features.studies.attempt import Attempt
from escoba.features.studies.catalogue import Study
from escoba.features.studies.texts import goal_text
from escoba.game.players import COMPUTER, DUEL, PLAYER
from escoba.ui.cards import small_card
from escoba.ui.categories import CATEGORY_WORDS, measure_text
from escoba.ui.nodes import Node, h
from escoba.ui.table.seats import report_line
from escoba.ui.words import for_deck


def _columns(view: View) -> list[Category]:
    """A bonus can be read from the count of its cards, and the smallest phones have room for five columns."""
    columns = [category for category in view.score() if not isinstance(category.rule, Bonus)]
    if "all-sevens" in view.rules.bonuses and view.rules.fourth == "none":
        counts = CATEGORIES["sevens"].measures(view.piles, ())
        columns.append(Category("sevens", tuple(counts), (0, 0)))
    return columns


def _tally(view: View) -> Node:
    def head(category: Category) -> Node:
        rule, words = category.rule, CATEGORY_WORDS[category.name]
        return h(
            "th",
            small_card(rule.card, "chip") if isinstance(rule, OneCard) else for_deck(_(words.heading)),
            scope="col",
        )

    def cell(category: Category, side: int) -> Node:
        return h("td", measure_text(category, side, view.piles[side]), data_leads=category.lead(side) > 0)

    categories = _columns(view)
    rows = (
        h("tr", h("th", DUEL.name(side), scope="row"), *(cell(category, side) for category in categories))
        for side in (PLAYER, COMPUTER)
    )
    heads = h("tr", h("td"), *map(head, categories))
    return h("table.tally", h("thead", heads), h("tbody", *rows), aria_label=_("The piles"))


def study_standing(study: Study, view: View, *, with_tally: bool) -> Node:
    return h(
        "section.study-standing",
        h("h1", for_deck(study.title)),
        h("p.target", _("Target:"), " ", h("b", goal_text(study.target))),
        _tally(view) if with_tally else None,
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
