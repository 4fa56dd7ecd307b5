"""The table. It is drawn from the player's view, so nothing here knows a hidden card."""

from functools import cache

from escoba._language import _
from escoba.engine.cards import Card, CardSet, cards_in, holds, value_of
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.ui.cards import card_back, card_button
from escoba.ui.fair_play import short_fingerprint
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.motion import is_being_swept
from escoba.ui.table.report import table_order
from escoba.ui.table.seats import Presence, other_seats, standing
from escoba.ui.table.selection import Prompt
from escoba.ui.table.table import Playable, Table
from escoba.ui.widgets import button

_MOST_ROWS = 6
# So that cards keep their size as a small table fills and empties.
_LEAST_ROOM = 4


@cache
def _fitting_width(count: int) -> str:
    """CSS for the widest cards that fit in any number of rows, so that a resize needs no redraw."""
    fits = (
        f"min(100cqw / {-(-count // rows)} - var(--gap), (100cqh / {rows} - var(--gap)) / var(--tall))"
        for rows in range(1, _MOST_ROWS + 1)
    )
    return f"--count: {count}; --fit: max({', '.join(fits)})"


def _mark(table: Table[Playable], card: Card, *, dims: bool = True) -> str | None:
    moment = table.moments[0] if table.moments else None
    if moment is None or not moment.marked:
        return None
    if holds(moment.marked, card):
        return "shown"
    return "passed-over" if dims and moment.marked.bit_count() > 1 else None


def _cover(table: Table[Playable], view: View) -> Node | None:
    """In place of a hand that its owner has not asked to see."""
    if view.hand or not table.game.players.is_shared:
        return None
    backs = h("div.backs", *(card_back() for _card in range(view.hand_sizes[view.seat])), aria_hidden="true")
    label = h(
        "span",
        _("I am {name}").format(name=table.game.players.name(view.seat)),
        h("small", _("Show my cards")),
    )
    uncover = button(label, "uncover", look="primary", data_first=True) if table.is_covered else None
    return h("div.cover", backs, uncover, data_place=f"hand-{view.seat}")


def play_area(
    table: Table[Playable],
    view: View,
    caption: Node | None = None,
    wanted: CardSet = 0,
    prompt: Prompt | None = None,
) -> list[Node]:
    """`wanted` are cards to point at, and `prompt` takes the place of the table's."""

    def drawn(card: Card, *, dims: bool) -> Node:
        is_picked = card in table.selection.cards
        mark = "wanted" if holds(wanted, card) and not is_picked else _mark(table, card, dims=dims)
        return card_button(card, selected=is_picked, playable=is_playable, mark=mark)

    is_playable = table.phase == "your-turn"
    laid_out = [drawn(card, dims=True) for card in table_order(view)]
    hand = [drawn(card, dims=False) for card in sorted(cards_in(view.hand), key=value_of)]
    prompt = prompt or table.prompt
    fit = _fitting_width(max(len(laid_out), _LEAST_ROOM))
    return [
        h(
            "div.felt",
            h("div.spread", *laid_out, data_zone="table", role="group", aria_label=_("Table"), style=fit),
            None if laid_out else h("p.bare", _("The table is empty")),
            caption,
            h("span.broom") if is_being_swept(view) else None,
        ),
        h(
            "p.prompt",
            h("strong", prompt.headline, data_long=len(prompt.headline) > 28),
            " ",
            h("span", prompt.detail),
            tabindex=-1,
            data_tone=prompt.tone,
        ),
        h("div.hand", *hand, data_zone="hand", role="group", aria_label=_("Your hand")),
        *filter(None, [_cover(table, view)]),
    ]


@remembered(1)
def toolbar(*, with_unseen: bool = False, in_room: bool = False) -> Node:
    return h(
        "div.toolbar",
        button(_("Room") if in_room else _("Pause"), "pause"),
        button(_("Score") if with_unseen else _("Score & cards"), "score"),
        button(_("Unseen"), "unseen") if with_unseen else None,
        button(_("Help"), "help"),
    )


def turn_buttons(table: Table[Playable]) -> list[Node]:
    waiting = table.phase == "waiting"
    return [
        button(_("Next capture"), "next-capture", disabled=waiting),
        button(_("Play card"), "play", look="primary", disabled=waiting),
    ]


def review_button(game: Game, key: str | None) -> Node:
    """Of the last finished round."""
    rounds = len(game.match.points)
    return button(_("Review"), "review", f"{key}/{rounds}", disabled=not (key and rounds))


def _controls(table: Table[Game], aids: frozenset[str], key: str | None) -> Node:
    review = review_button(table.game, key)
    undo = button(_("Undo"), "undo", disabled=not table.game.has_begun)
    if table.phase in ("your-turn", "waiting"):
        suggest = (
            [button(_("Suggest"), "hint", disabled=table.phase == "waiting")] if "suggest" in aids else []
        )
        others = [*suggest, *turn_buttons(table)]
    elif key is None:
        others = [
            button(_("Try again"), "retry"),
            button(_("Review"), "end-retry", look="primary", data_first=True),
        ]
    elif table.phase == "round-over":
        others = [review, button(_("Next round"), "next-round", look="primary", data_first=True)]
    else:
        others = [
            review,
            button(_("Menu"), "menu"),
            button(_("New deal"), "new-deal", look="primary", data_first=True),
        ]
    return h(
        "div.controls", None if table.game.players.is_online else undo, *others, data_crowded=len(others) > 2
    )


def _caption(game: Game, *, is_retry: bool) -> Node:
    if is_retry:
        return h("p.caption", _("Second try: not saved"))
    text = _("Deck {fingerprint} · Practice") if game.practice else _("Deck {fingerprint}")
    return h("p.caption", text.format(fingerprint=short_fingerprint(game, len(game.match.rounds) - 1)))


def match_parts(
    table: Table[Game],
    key: str | None,
    *,
    is_retry: bool,
    presence: Presence = (),
    prompt: Prompt | None = None,
) -> list[Node]:
    """All but the buttons."""
    game, view = table.game, table.view
    if table.phase in ("round-over", "match-over"):
        from escoba.ui.score_sheet import round_result

        middle = [round_result(game, key, is_retry=is_retry)]
    else:
        has_played = table.moments and view.moves
        active = game.match.round.seat_of_play(len(view.moves) - 1) if has_played else game.match.to_play
        area = play_area(table, view, _caption(game, is_retry=is_retry), prompt=prompt)
        middle = [other_seats(view, game.players, active, presence), *area]
    return [h("h1.unseen", "Escoba"), standing(view, game.players, presence), *middle]


def table_screen(table: Table[Game], aids: frozenset[str], key: str | None) -> Node:
    """`key` is the saved match's; a second try from a review has none."""
    return h(
        "main.game",
        *match_parts(table, key, is_retry=key is None),
        _controls(table, aids, key),
        toolbar(with_unseen="unseen" in aids),
        data_players=table.game.match.players,
    )
