"""Points and their reasons: at a round's end, and in Score & cards."""

from collections.abc import Callable, Iterable, Sequence

from escoba._language import _, ngettext
from escoba.engine.cards import DECK_SIZE, cards_in, holds
from escoba.engine.round import Round
from escoba.engine.scoring import Bonus, Category, points_of
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.game.players import Players
from escoba.ui.cards import small_card
from escoba.ui.categories import (
    category_title,
    last_capture_text,
    leftovers_text,
    measure_text,
    reason_text,
    unscored_text,
)
from escoba.ui.describe import ONE_ROUND
from escoba.ui.nodes import Node, h

_SHORT_MEASURE = 9  # in characters: it stays on one line


def _sheet(corner: str, players: Players, rows: Iterable[Node], footer: Node) -> Node:
    heads = (h("th", name, scope="col") for name in (corner, *map(players.side_name, players.sides)))
    parts = (h("thead", h("tr", *heads)), h("tbody", *rows), h("tfoot", footer))
    return h("table.sheet", *parts, data_sides=len(players.sides))


def _numbers_row(title: Node | str, by_side: Sequence[int], players: Players) -> Node:
    return h("tr", h("th", title, scope="row"), *(h("td", str(by_side[side])) for side in players.sides))


def _points_row(
    title: str, reason: str, measures: Sequence[str], points: Sequence[int], players: Players
) -> Node:
    cells = (
        h(
            "td",
            h("span", measures[side], data_long=len(measures[side]) > _SHORT_MEASURE),
            " ",
            h("b.points", f"+{points[side]}") if points[side] else None,
        )
        for side in players.sides
    )
    return h("tr", h("th", title, " ", h("small", reason), scope="row"), *cells)


def _category_row(category: Category, view: View, players: Players) -> Node:
    measures = [measure_text(category, side, pile) for side, pile in enumerate(view.piles)]
    title, reason = category_title(category.name), reason_text(category, players)
    return _points_row(title, reason, measures, category.points, players)


def _bonuses_row(bonuses: Sequence[Category], players: Players) -> Node:
    names = " ".join(f"{category_title(bonus.name)}." for bonus in bonuses)
    return _points_row(_("Bonuses"), names, [""] * len(players.sides), points_of(bonuses), players)


def points_sheet(view: View, players: Players, total_title: str, *, in_full: bool = False) -> Node:
    """To fit a phone it has at most one row for bonuses, and only for those earned, unless it is in full."""
    categories = view.score()
    own_rows = [line for line in categories if in_full or not isinstance(line.rule, Bonus)]
    earned = [line for line in categories if line not in own_rows and any(line.points)]
    rows = [_category_row(line, view, players) for line in own_rows]
    if earned:
        rows.append(_bonuses_row(earned, players) if earned[1:] else _category_row(earned[0], view, players))
    return _sheet(_("Points"), players, rows, _numbers_row(total_title, points_of(categories), players))


def leftovers_row(position: Round, players: Players) -> Node:
    cards = map(small_card, cards_in(position.leftovers))
    return h("div.leftovers", h("p", leftovers_text(position, players)), h("div.card-row", *cards))


def is_scored(view: View) -> bool:
    # While the last play and the leftovers are still on show, the view has not reached the round's score.
    return not (view.stock_size or view.table or any(view.hand_sizes))


def score_and_cards(view: View, players: Players) -> list[Node]:
    total_title = _("This round") if is_scored(view) else _("If the round ended now")
    parts = [points_sheet(view, players, total_title, in_full=True)]
    if unscored := unscored_text(view.rules):
        parts.append(h("small", unscored))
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
    target = game.match.rules.target
    corner = _("One round") if target == ONE_ROUND else _("Match to {target}").format(target=target)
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
