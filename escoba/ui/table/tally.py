"""How two piles stand in each category, for a position that is there to be solved."""

from escoba._language import _
from escoba.engine.scoring import CATEGORIES, Bonus, Category, OneCard
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.cards import small_card
from escoba.ui.categories import CATEGORY_WORDS, measure_text
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.words import for_deck


def _columns(view: View) -> list[Category]:
    """A bonus can be read from the count of its cards, and the smallest phones have room for five columns."""
    columns = [category for category in view.score() if not isinstance(category.rule, Bonus)]
    if "all-sevens" in view.rules.bonuses and view.rules.fourth == "none":
        counts = CATEGORIES["sevens"].measures(view.piles, ())
        columns.append(Category("sevens", tuple(counts), (0, 0)))
    return columns


@remembered(1)
def tally(view: View, players: Players) -> Node:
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
        h(
            "tr",
            h("th", players.side_name(side), scope="row"),
            *(cell(category, side) for category in categories),
        )
        for side in players.sides
    )
    heads = h("tr", h("td"), *map(head, categories))
    return h("table.tally", h("thead", heads), h("tbody", *rows), aria_label=_("The piles"))
