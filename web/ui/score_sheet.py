"""Points and their reasons: at a round's end, and in Score & cards."""

from collections.abc import Iterable, Sequence

from escoba.app.cast import Cast
from escoba.app.describe import practice_text
from escoba.app.explain import CATEGORY_TITLES, last_capture_text, leftovers_text, measure_text, reason_text
from escoba.app.game import Game
from escoba.app.words import counted
from escoba.engine.cards import DECK_SIZE, cards_in, holds
from escoba.engine.match import Match
from escoba.engine.round import Round
from escoba.engine.scoring import points_of
from escoba.engine.view import View
from ui.cards import small_card
from ui.fair_play_dialog import short_fingerprint
from ui.nodes import Node, h
from ui.widgets import button


def _sheet(corner: str, cast: Cast, rows: Iterable[Node], footer: Node) -> Node:
    heads = (h("th", name, scope="col") for name in (corner, *map(cast.side_name, cast.sides)))
    parts = (h("thead", h("tr", *heads)), h("tbody", *rows), h("tfoot", footer))
    return h("table.sheet", *parts, data_sides=len(cast.sides))


def _numbers_row(title: Node | str, by_side: Sequence[int], cast: Cast) -> Node:
    return h("tr", h("th", title, scope="row"), *(h("td", str(by_side[side])) for side in cast.sides))


def points_sheet(view: View, cast: Cast, total_title: str) -> Node:
    categories = view.score()
    rows = (
        h(
            "tr",
            h(
                "th",
                CATEGORY_TITLES[category.name],
                " ",
                h("small", reason_text(category, cast)),
                scope="row",
            ),
            *(
                h(
                    "td",
                    h("span", measure_text(category, side, view.piles[side])),
                    " ",
                    h("b.points", f"+{category.points[side]}") if category.points[side] else None,
                )
                for side in cast.sides
            ),
        )
        for category in categories
    )
    return _sheet("Points", cast, rows, _numbers_row(total_title, points_of(categories), cast))


def _outcome(match: Match, cast: Cast) -> tuple[str, str | None]:
    totals = sorted(match.totals, reverse=True)
    if match.winner is None:
        note = f"Level at {totals[0]}, so play goes on." if totals[0] >= match.rules.target else None
        return f"End of round {len(match.rounds)}", note
    return f"{cast.does('win', *cast.members(match.winner))}, {' to '.join(map(str, totals))}", None


def leftovers_row(position: Round, cast: Cast) -> Node:
    cards = map(small_card, cards_in(position.leftovers))
    return h("div.card-row", h("p", leftovers_text(position, cast)), *cards)


def round_result(game: Game, *, is_saved: bool) -> Node:
    """A second try from a review is not saved."""
    match, cast, number = game.match, game.cast, len(game.match.rounds)
    title, note = _outcome(match, cast) if is_saved else ("End of the second try", None)
    can_compare = match.players == 2 and not cast.is_shared
    following = f"Round {number + 1}'s deck: {short_fingerprint(game, number)}"
    return h(
        "section.result.paper",
        h("h2", title, role="status"),
        h("p", note) if note else None,
        points_sheet(match.view(0), cast, f"Round {number}"),
        leftovers_row(match.round, cast),
        h(
            "div.actions",
            button("Check the deck", "proof") if is_saved else None,
            button("Compare last-hand choices", "compare") if can_compare else None,
        ),
        h("small", following) if is_saved and not game.is_finished else None,
        h("small", practice_text(game.practice)) if is_saved and game.practice else None,
        tabindex=0,
        aria_label="Result",
    )


def is_scored(view: View) -> bool:
    # While the last play and the leftovers are still on show, the view has not reached the round's score.
    return not (view.stock_size or view.table or any(view.hand_sizes))


def score_and_cards(view: View, cast: Cast) -> list[Node]:
    parts = [points_sheet(view, cast, "This round" if is_scored(view) else "If the round ended now")]
    if not is_scored(view):
        parts.append(h("p", last_capture_text(view, cast)))
    for side in cast.sides:
        pile = view.piles[side]
        parts.append(h("h3", f"{cast.side_name(side)}: {counted(pile.bit_count(), 'card')}"))
        parts.append(h("div.card-row", *map(small_card, cards_in(pile))))
    return parts


def rounds_sheet(game: Game, rounds: int, key: str | None) -> Node | None:
    """The first so many rounds' points. With a saved match's key, each can be reviewed and checked."""

    def title(number: int) -> Node | str:
        if key is None:
            return f"Round {number}"
        review = button("Review", "review", f"{key}/{number}", aria_label=f"Review round {number}")
        deck = button("Deck", "proof", f"{key}/{number}", aria_label=f"Deck of round {number}")
        return h("div.actions", h("span", str(number)), review, deck)

    finished, cast = game.match.points[:rounds], game.cast
    rows = [_numbers_row(title(number), points, cast) for number, points in enumerate(finished, 1)]
    total = _numbers_row("Total", game.match._replace(points=finished).totals, cast)
    return _sheet(f"Match to {game.match.rules.target}", cast, rows, total) if rows else None


def unseen_cards(view: View) -> list[Node]:
    """A row for each suit, and a place for each value, so that the gaps can be read too."""
    places = (small_card(card) if holds(view.unseen, card) else h("span.gap") for card in range(DECK_SIZE))
    count = counted(view.unseen.bit_count(), "card")
    return [h("p", f"{count} in the other hands and the stock."), h("div.unseen-cards", *places)]
