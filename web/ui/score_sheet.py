"""Points and their reasons: at a round's end, and in Score & cards."""

from collections.abc import Iterable

from escoba.app.explain import CATEGORY_TITLES, last_capture_text, leftovers_text, measure_text, reason_text
from escoba.app.game import PLAYER
from escoba.app.words import SEAT_NAMES, SUBJECTS, counted
from escoba.engine.cards import cards_in
from escoba.engine.match import Match
from escoba.engine.round import Round
from escoba.engine.scoring import points_of
from escoba.engine.view import View
from ui.cards import small_card
from ui.nodes import Node, h
from ui.widgets import button


def _sheet(corner: str, rows: Iterable[Node], footer: Node) -> Node:
    heads = (h("th", name, scope="col") for name in (corner, *SEAT_NAMES))
    return h("table.sheet", h("thead", h("tr", *heads)), h("tbody", *rows), h("tfoot", footer))


def _numbers_row(title: str, numbers: Iterable[int]) -> Node:
    return h("tr", h("th", title, scope="row"), *(h("td", str(number)) for number in numbers))


def points_sheet(view: View, total_title: str) -> Node:
    categories = view.score()
    rows = (
        h(
            "tr",
            h("th", CATEGORY_TITLES[category.name], " ", h("small", reason_text(category)), scope="row"),
            *(
                h(
                    "td",
                    h("span", measure_text(category, side, view.piles[side])),
                    " ",
                    h("b.points", f"+{points}") if points else None,
                )
                for side, points in enumerate(category.points)
            ),
        )
        for category in categories
    )
    return _sheet("Points", rows, _numbers_row(total_title, points_of(categories)))


def _outcome(match: Match) -> tuple[str, str | None]:
    yours, theirs = match.totals
    if match.winner is None:
        is_level = yours == theirs >= match.rules.target
        return (
            f"End of round {len(match.rounds)}",
            f"Level at {yours}, so play goes on." if is_level else None,
        )
    verb = "win" if match.winner == PLAYER else "wins"
    return f"{SUBJECTS[match.winner]} {verb}, {max(match.totals)} to {min(match.totals)}", None


def leftovers_row(position: Round) -> Node:
    return h("div.card-row", h("p", leftovers_text(position)), *map(small_card, cards_in(position.leftovers)))


def round_result(match: Match) -> Node:
    title, note = _outcome(match)
    return h(
        "section.result.paper",
        h("h2", title, role="status"),
        h("p", note) if note else None,
        points_sheet(match.view(PLAYER), f"Round {len(match.rounds)}"),
        leftovers_row(match.round),
        button("Compare last-hand choices", "compare"),
        tabindex=0,
        aria_label="Result",
    )


def _is_scored(view: View) -> bool:
    # While the last play and the leftovers are still on show, the view has not reached the round's score.
    return not (view.stock_size or view.table or any(view.hand_sizes))


def score_and_cards(view: View) -> list[Node]:
    parts = [points_sheet(view, "This round" if _is_scored(view) else "If the round ended now")]
    if not _is_scored(view):
        parts.append(h("p", last_capture_text(view)))
    for name, pile in zip(("Your pile", "The computer's pile"), view.piles, strict=True):
        parts.append(h("h3", f"{name}: {counted(pile.bit_count(), 'card')}"))
        parts.append(h("div.card-row", *map(small_card, cards_in(pile))))
    return parts


def match_sheet(match: Match, view: View) -> Node | None:
    finished = match.points[: len(match.rounds) - (not _is_scored(view))]
    rows = [_numbers_row(f"Round {number}", points) for number, points in enumerate(finished, 1)]
    return _sheet(f"Match to {view.rules.target}", rows, _numbers_row("Total", view.totals)) if rows else None
