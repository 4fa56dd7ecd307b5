"""The table. It is drawn from the player's view, so nothing here knows a hidden card."""

from escoba.app.game import Game
from escoba.app.report import table_order
from escoba.app.table import Playable, Table
from escoba.engine.cards import Card, cards_in, holds, value_of
from escoba.engine.view import View
from ui.cards import card_back, card_button
from ui.fair_play_dialog import short_fingerprint
from ui.nodes import Node, h
from ui.score_sheet import round_result
from ui.seats import other_seats, standing
from ui.widgets import button

_MOST_ROWS = 6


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


def _cover(table: Table[Playable], view: View) -> Node | None:
    """In place of a hand that its owner has not asked to see."""
    if view.hand or not table.game.cast.is_shared:
        return None
    backs = h("div.backs", *(card_back() for _ in range(view.hand_sizes[view.seat])), aria_hidden="true")
    label = h("span", f"I am {table.game.cast.name(view.seat)}", h("small", "Show my cards"))
    uncover = button(label, "uncover", look="primary", data_first=True) if table.is_covered else None
    return h("div.cover", backs, uncover)


def play_area(table: Table[Playable], view: View, caption: Node | None = None) -> list[Node]:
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
            caption,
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
        *filter(None, [_cover(table, view)]),
    ]


def toolbar(*, with_unseen: bool = False) -> Node:
    return h(
        "div.toolbar",
        button("Pause", "pause"),
        button("Score" if with_unseen else "Score & cards", "score"),
        button("Unseen", "unseen") if with_unseen else None,
        button("Help", "help"),
    )


def turn_buttons(table: Table[Playable]) -> list[Node]:
    waiting = table.phase == "waiting"
    return [
        button("Next capture", "next-capture", disabled=waiting),
        button("Play card", "play", look="primary", disabled=waiting),
    ]


def _controls(table: Table[Game], aids: frozenset[str], key: str | None) -> Node:
    review = button("Review", "review", f"{key}/{len(table.game.match.rounds)}")
    undo = button("Undo", "undo", disabled=not table.game.has_begun)
    if table.phase in ("your-turn", "waiting"):
        suggest = [button("Suggest", "hint", disabled=table.phase == "waiting")] if "suggest" in aids else []
        others = [*suggest, *turn_buttons(table)]
    elif key is None:
        others = [
            button("Try again", "retry"),
            button("Review", "end-retry", look="primary", data_first=True),
        ]
    elif table.phase == "round-over":
        others = [review, button("Next round", "next-round", look="primary", data_first=True)]
    else:
        others = [
            review,
            button("Menu", "menu"),
            button("New deal", "new-deal", look="primary", data_first=True),
        ]
    return h("div.controls", undo, *others, data_crowded=len(others) > 2)


def _caption(game: Game, *, is_retry: bool) -> Node:
    if is_retry:
        return h("p.caption", "Second try: not saved")
    deck = f"Deck {short_fingerprint(game, len(game.match.rounds) - 1)}"
    return h("p.caption", deck, " · Practice" if game.practice else None)


def table_screen(table: Table[Game], aids: frozenset[str], key: str | None) -> Node:
    """`key` is the saved match's; a second try from a review has none."""
    game, view = table.game, table.view
    if table.phase in ("round-over", "match-over"):
        middle = [round_result(game, is_saved=key is not None)]
    else:
        has_played = table.beats and view.moves
        active = game.match.round.seat_of_play(len(view.moves) - 1) if has_played else game.match.to_play
        caption = _caption(game, is_retry=key is None)
        middle = [other_seats(view, game.cast, active), *play_area(table, view, caption)]
    return h(
        "main.game",
        h("h1.unseen", "Escoba"),
        toolbar(with_unseen="unseen" in aids),
        standing(view, game.cast),
        *middle,
        _controls(table, aids, key),
        data_players=view.players,
    )
