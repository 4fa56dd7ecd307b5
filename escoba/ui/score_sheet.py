"""Points and their reasons: at a round's end, and in Score & cards."""

from collections.abc import Callable, Iterable, Sequence

from escoba._language import _, ngettext
from escoba.engine.cards import DECK_SIZE, cards_in, holds
from escoba.engine.round import Round
from escoba.engine.scoring import points_of
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.game.players import Players
from escoba.ui.cards import small_card
from escoba.ui.categories import category_title, last_capture_text, leftovers_text, measure_text, reason_text
from escoba.ui.nodes import Node, h


def _sheet(corner: str, players: Players, rows: Iterable[Node], footer: Node) -> Node:
    heads = (h("th", name, scope="col") for name in (corner, *map(players.side_name, players.sides)))
    parts = (h("thead", h("tr", *heads)), h("tbody", *rows), h("tfoot", footer))
    return h("table.sheet", *parts, data_sides=len(players.sides))


def _numbers_row(title: Node | str, by_side: Sequence[int], players: Players) -> Node:
    return h("tr", h("th", title, scope="row"), *(h("td", str(by_side[side])) for side in players.sides))


def points_sheet(view: View, players: Players, total_title: str) -> Node:
    categories = view.score()
    rows = (
        h(
            "tr",
            h(
                "th",
                category_title(category.name),
                " ",
                h("small", reason_text(category, players)),
                scope="row",
            ),
            *(
                h(
                    "td",
                    h("span", measure_text(category, side, view.piles[side])),
                    " ",
                    h("b.points", f"+{category.points[side]}") if category.points[side] else None,
                )
                for side in players.sides
            ),
        )
        for category in categories
    )
    return _sheet(_("Points"), players, rows, _numbers_row(total_title, points_of(categories), players))


def leftovers_row(position: Round, players: Players) -> Node:
    cards = map(small_card, cards_in(position.leftovers))
    return h("div.card-row", h("p", leftovers_text(position, players)), *cards)


def result_part(*children: Node | None) -> Node:
    """A result has two, which lie side by side on a low screen."""
    return h("div.result-part", *children, tabindex=0)


def is_scored(view: View) -> bool:
    # While the last play and the leftovers are still on show, the view has not reached the round's score.
    return not (view.stock_size or view.table or any(view.hand_sizes))


def score_and_cards(view: View, players: Players) -> list[Node]:
    parts = [points_sheet(view, players, _("This round") if is_scored(view) else _("If the round ended now"))]
    if not is_scored(view):
        parts.append(h("p", last_capture_text(view, players)))
    for side in players.sides:
        pile, count = view.piles[side], view.piles[side].bit_count()
        title = ngettext("{side}: {count} card", "{side}: {count} cards", count)
        parts.append(h("h3", title.format(side=players.side_name(side), count=count)))
        parts.append(h("div.card-row", *map(small_card, cards_in(pile))))
    return parts


def _round_title(number: int) -> str:
    return _("Round {number}").format(number=number)


def rounds_sheet(game: Game, rounds: int, title: Callable[[int], Node | str] = _round_title) -> Node | None:
    """The first so many rounds' points."""
    finished, players = game.match.points[:rounds], game.players
    rows = [_numbers_row(title(number), points, players) for number, points in enumerate(finished, 1)]
    total = _numbers_row(_("Total"), game.match._replace(points=finished).totals, players)
    corner = _("Match to {target}").format(target=game.match.rules.target)
    return _sheet(corner, players, rows, total) if rows else None


def unseen_cards(view: View) -> list[Node]:
    """A row for each suit, and a place for each value, so that the gaps can be read too."""
    places = (small_card(card) if holds(view.unseen, card) else h("span.gap") for card in range(DECK_SIZE))
    count = view.unseen.bit_count()
    text = ngettext(
        "{count} card in the other hands and the stock.",
        "{count} cards in the other hands and the stock.",
        count,
    )
    return [h("p", text.format(count=count)), h("div.unseen-cards", *places)]
