"""The table. It is drawn from the player's view, so nothing here knows a hidden card."""

from escoba.app.game import COMPUTER, PLAYER, Game
from escoba.app.report import report, table_order
from escoba.app.table import Playable, Table
from escoba.app.words import SEAT_NAMES, counted
from escoba.engine.cards import Card, cards_in, holds, value_of
from escoba.engine.view import View
from ui.cards import card_back, card_button, card_sum, small_card
from ui.nodes import Node, h
from ui.score_sheet import round_result
from ui.widgets import button

_MOST_ROWS = 6


def _seat(view: View, seat: int) -> Node:
    captured, sweeps = view.piles[seat].bit_count(), view.sweep_cards[seat]
    return h(
        "div.seat",
        h("div.seat-name", SEAT_NAMES[seat], h("span.dealer", "Dealer") if view.dealer == seat else None),
        h("div.total", h("b", str(view.totals[seat])), h("small", f"/{view.rules.target}")),
        h(
            "div.pile",
            card_back(captured),
            *(h("span.sweep", small_card(card)) for card in sweeps),
            role="img",
            aria_label=f"{counted(captured, 'card')} captured, {counted(len(sweeps), 'sweep')}",
        ),
        data_seat=seat,
    )


def _standing(view: View) -> Node:
    is_last_hand = not view.stock_size and any(view.hand_sizes)
    stock = h("div.stock", h("span", "Last hand" if is_last_hand else "Stock"), card_back(view.stock_size))
    return h("section.standing", _seat(view, PLAYER), stock, _seat(view, COMPUTER), aria_label="Standing")


def report_line(view: View) -> Node:
    told = report(view)
    addends = card_sum(told.addends) if told.addends else None
    return h("p.report", h("span", told.text, " "), addends, role="status")


def _last_play(view: View) -> Node:
    held = view.hand_sizes[COMPUTER]
    backs = (card_back() for _ in range(held))
    return h(
        "section.last-play",
        report_line(view),
        h("div.rival-hand", *backs, role="img", aria_label=f"The computer holds {counted(held, 'card')}"),
    )


def _fitting_width(count: int) -> str:
    """CSS for the widest cards that fit in any number of rows, so that a resize needs no redraw."""
    fits = (
        f"min(100cqw / {-(-count // rows)} - var(--gap), (100cqh / {rows} - var(--gap)) / var(--tall))"
        for rows in range(1, _MOST_ROWS + 1)
    )
    return f"--count: {count}; --fit: max({', '.join(fits)})"


def _mark(table: Table[Playable], card: Card, *, dims: bool = True) -> str | None:
    beat = table.beats[0] if table.beats else None
    if beat is None or not beat.marked:
        return None
    if holds(beat.marked, card):
        return "shown"
    return "passed-over" if dims and beat.marked.bit_count() > 1 else None


def _card(table: Table[Playable], card: Card, mark: str | None) -> Node:
    selected, playable = card in table.selection.cards, table.phase == "your-turn"
    return card_button(card, selected=selected, playable=playable, mark=mark)


def play_area(table: Table[Playable], view: View) -> list[Node]:
    laid_out = [_card(table, card, _mark(table, card)) for card in table_order(view)]
    hand = [
        _card(table, card, _mark(table, card, dims=False))
        for card in sorted(cards_in(view.hand), key=value_of)
    ]
    prompt = table.prompt
    fit = _fitting_width(max(len(laid_out), 1))
    return [
        h(
            "div.felt",
            h("div.spread", *laid_out, data_zone="table", role="group", aria_label="Table", style=fit),
            None if laid_out else h("p.bare", "The table is empty"),
        ),
        h(
            "p.prompt",
            h("strong", prompt.headline, data_long=len(prompt.headline) > 28),
            " ",
            h("span", prompt.detail),
            role="status",
            data_tone=prompt.tone,
        ),
        h("div.hand", *hand, data_zone="hand", role="group", aria_label="Your hand"),
    ]


def toolbar() -> Node:
    return h(
        "div.toolbar", button("Pause", "pause"), button("Score & cards", "score"), button("Help", "help")
    )


def turn_buttons(table: Table[Playable]) -> list[Node]:
    waiting = table.phase == "waiting"
    return [
        button("Next capture", "next-capture", disabled=waiting),
        button("Play card", "play", look="primary", disabled=waiting),
    ]


def _controls(table: Table[Game]) -> Node:
    undo = button("Undo", "undo", disabled=not table.game.has_begun)
    if table.phase == "round-over":
        others = [button("Next round", "next-round", look="primary", data_first=True)]
    elif table.phase == "match-over":
        others = [button("Menu", "menu"), button("New deal", "new-deal", look="primary", data_first=True)]
    else:
        others = turn_buttons(table)
    return h("div.controls", undo, *others)


def table_screen(table: Table[Game]) -> Node:
    view, is_over = table.view, table.phase in ("round-over", "match-over")
    return h(
        "main.game",
        h("h1.unseen", "Escoba"),
        toolbar(),
        _standing(view),
        *([round_result(table.game.match)] if is_over else [_last_play(view), *play_area(table, view)]),
        _controls(table),
    )
