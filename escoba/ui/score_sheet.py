"""Points and their reasons: at a round's end, and in Score & cards."""

from collections.abc import Iterable, Sequence

from escoba._language import _, ngettext
from escoba.engine.cards import DECK_SIZE, cards_in, holds
from escoba.engine.match import Match
from escoba.engine.round import Round
from escoba.engine.scoring import points_of
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.game.phrasing import score_text
from escoba.game.players import Players
from escoba.online.same_deals import can_be_shared, rival_name
from escoba.ui.cards import small_card
from escoba.ui.categories import category_title, last_capture_text, leftovers_text, measure_text, reason_text
from escoba.ui.describe import practice_text, resignation_text
from escoba.ui.fair_play import short_fingerprint
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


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


def _outcome(match: Match, players: Players) -> tuple[str, str | None]:
    totals = sorted(match.totals, reverse=True)
    if match.winner is None:
        title = _("End of round {number}").format(number=len(match.rounds))
        note = _("Level at {total}, so play goes on.").format(total=totals[0])
        return title, note if totals[0] >= match.rules.target else None
    title = players.says(
        players.members(match.winner),
        _("You win, {score}"),
        _("{who} wins, {score}"),
        _("You and {partner} win, {score}"),
        _("{who} win, {score}"),
        score=score_text(totals),
    )
    return title, None


def leftovers_row(position: Round, players: Players) -> Node:
    cards = map(small_card, cards_in(position.leftovers))
    return h("div.card-row", h("p", leftovers_text(position, players)), *cards)


def result_part(*children: Node | None) -> Node:
    """A result has two, which lie side by side on a low screen."""
    return h("div.result-part", *children, tabindex=0)


def same_deals_button(game: Game, key: str | None) -> Node | None:
    label = _("Compare results") if game.rival else _("Same deals")
    return button(label, "same-deals", key) if key and can_be_shared(game) else None


def _rivals_round(game: Game) -> Node | None:
    rival, index = game.rival, len(game.match.rounds) - 1
    if rival is None or index >= len(rival.points):
        return None
    text = _("{name}, with this deal: {score}")
    return h("p", text.format(name=rival_name(rival), score=game.players.in_order(rival.points[index])))


def _resignation(game: Game, seat: int) -> list[Node]:
    match = game.match
    score = _("The score stood at {score}.").format(score=game.players.in_order(match.totals))
    return [
        result_part(
            h("h2", resignation_text(game.players, seat)), rounds_sheet(game, len(match.points), None)
        ),
        result_part(h("p", score)),
    ]


def _scored_round(game: Game, key: str | None, *, is_retry: bool) -> list[Node]:
    match, players, number = game.match, game.players, len(game.match.rounds)
    title, note = (_("End of the second try"), None) if is_retry else _outcome(match, players)
    can_compare = match.players == 2 and not players.is_shared and (game.is_finished or not players.is_online)
    following = _("Round {number}'s deck: {fingerprint}").format(
        number=number + 1, fingerprint=short_fingerprint(game, number)
    )
    sheet = result_part(
        h("h2", title),
        h("p", note) if note else None,
        points_sheet(match.view(0), players, _("Round {number}").format(number=number)),
    )
    deals = same_deals_button(game, key)
    notes = result_part(
        leftovers_row(match.round, players),
        None if is_retry or deals else _rivals_round(game),
        h(
            "div.actions",
            None if is_retry else button(_("Check the deck"), "proof"),
            button(_("Compare last-hand choices"), "compare") if can_compare else None,
            deals,
        ),
        None if is_retry or game.is_finished else h("small", following),
        h("small", practice_text(game.practice)) if game.practice and not is_retry else None,
    )
    return [sheet, notes]


def round_result(game: Game, key: str | None, *, is_retry: bool) -> Node:
    """`key` is the saved match's."""
    seat = game.resigned
    parts = _scored_round(game, key, is_retry=is_retry) if seat is None else _resignation(game, seat)
    return h("section.result.paper", *parts, aria_label=_("Result"))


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


def rounds_sheet(game: Game, rounds: int, key: str | None) -> Node | None:
    """The first so many rounds' points. With a saved match's key, each can be reviewed and checked."""

    def title(number: int) -> Node | str:
        if key is None:
            return _("Round {number}").format(number=number)
        review = button(
            _("Review"),
            "review",
            f"{key}/{number}",
            aria_label=_("Review round {number}").format(number=number),
        )
        deck = button(
            _("Deck"),
            "proof",
            f"{key}/{number}",
            aria_label=_("Deck of round {number}").format(number=number),
        )
        return h("div.actions", h("span", str(number)), review, deck)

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
