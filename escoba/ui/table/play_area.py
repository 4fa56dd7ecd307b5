"""The table. It is drawn from the player's view, so nothing here knows a hidden card."""

from functools import cache

from escoba._language import _
from escoba.engine.cards import Card, CardSet, cards_in, holds, set_of, value_of
from escoba.engine.seats import HAND_SIZE
from escoba.ui.actions import on
from escoba.ui.cards import card_back, card_button
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.cut import cut_holders
from escoba.ui.table.motion import is_being_swept
from escoba.ui.table.report import table_order
from escoba.ui.table.scene import Scene
from escoba.ui.table.selection import Prompt
from escoba.ui.table.table import Table
from escoba.ui.widgets import button, main_button

_MOST_ROWS = 6
# So that cards keep their size as a small table fills and empties.
_LEAST_ROOM = 4
# The table top, which reaches under the seats and the hand. The felt is the part of it that cards lie on.
_CLOTH = h("div.cloth")
_GAP = h("span.gap")


@cache
def _fitting_width(count: int) -> str:
    """CSS for the widest cards that fit in any number of rows, so that a resize needs no redraw."""
    fits = (
        f"min(100cqw / {-(-count // rows)} - var(--gap), (100cqh / {rows} - var(--gap)) / var(--tall))"
        for rows in range(1, _MOST_ROWS + 1)
    )
    return f"--count: {count}; --fit: max({', '.join(fits)})"


def spread(cards: list[Node]) -> Node:
    fit = _fitting_width(max(len(cards), _LEAST_ROOM))
    return h("div.spread", *cards, data_zone="table", role="group", aria_label=_("Table"), style=fit)


def _mark(scene: Scene, card: Card, *, dims: bool = True) -> str | None:
    if scene.shows_cut:
        view = scene.position
        if card == view.opening[view.dealer]:
            return "shown"
        return "passed-over" if card in view.opening[view.players :] else None
    moment = scene.moments[0] if scene.moments else None
    if moment is None or not moment.marked:
        return None
    if holds(moment.marked, card):
        return "shown"
    return "passed-over" if dims and moment.marked.bit_count() > 1 else None


@remembered(2)
def _cover_button(table: Table, *, is_open: bool) -> Node:
    return icon_button(_("Cover"), on(table.cover), aria_label=_("Cover my cards"), disabled=not is_open)


def cover(table: Table) -> list[Node | None]:
    """In place of a hand that its owner has not asked to see.

    Its button lies across the table, where no card or other control ever is, so no tap that was meant for one
    of those can lift it.
    """
    scene, view = table.scene, table.scene.view
    if view.hand or not scene.players.is_shared:
        return []
    backs = (card_back() for _card in range(view.hand_sizes[view.seat]))
    name = _("I am {name}").format(name=scene.players.name(view.seat))
    uncover = main_button(h("span", name, h("small", _("Show my cards"))), on(table.uncover))
    return [
        h("div.cover", *backs, aria_hidden="true", data_place=f"hand-{view.seat}"),
        h("div.uncover", uncover) if scene.is_covered else None,
    ]


def cover_button(table: Table) -> Node | None:
    scene = table.scene
    if scene.is_over or not scene.players.is_shared:
        return None
    return _cover_button(table, is_open=bool(scene.position.hand))


def _places_in_hand(scene: Scene) -> list[Card | None]:
    """In quick play a played card leaves a gap, so that no other slides under the finger."""
    view = scene.view
    cards = cards_in(view.hand)
    if scene.is_quick and 0 < len(cards) < HAND_SIZE:
        own = [move.card for number, move in enumerate(view.moves) if view.seat_of_play(number) == view.seat]
        cards = cards_in(view.hand | set_of(own[len(cards) - HAND_SIZE :]))
    return [card if holds(view.hand, card) else None for card in sorted(cards, key=value_of)]


def play_area(scene: Scene, wanted: CardSet = 0, prompt: Prompt | None = None) -> list[Node]:
    """`wanted` are cards to point at, and `prompt` takes the place of the table's."""

    def drawn(card: Card, *, dims: bool) -> Node:
        is_picked = card in scene.selection.cards
        mark = "wanted" if holds(wanted, card) and not is_picked else _mark(scene, card, dims=dims)
        return card_button(
            card, selected=is_picked, playable=is_playable, mark=mark, holder=holders.get(card)
        )

    view, is_playable = scene.view, scene.phase == "your-turn"
    holders = cut_holders(view, scene.players) if scene.shows_cut else {}
    laid_out = [drawn(card, dims=True) for card in table_order(view)]
    hand = [_GAP if card is None else drawn(card, dims=False) for card in _places_in_hand(scene)]
    prompt = prompt if prompt and not scene.shows_cut else scene.prompt
    is_swept = is_being_swept(view) and not scene.shows_cut
    whose = _("Your hand")
    if scene.owner is not None:
        whose = scene.players.says([scene.owner], whose, _("{name}'s hand"))
        if not (scene.selection.cards or scene.note):
            prompt = prompt._replace(headline=whose)
    return [
        _CLOTH,
        h(
            "div.felt",
            spread(laid_out),
            None if laid_out else h("p.bare", _("The table is empty")),
            h("span.broom") if is_swept else None,
            data_swept=is_swept,
            style=f"--held: {scene.moments[0].duration_ms}ms" if is_swept and scene.moments else None,
        ),
        h(
            "p.prompt",
            h("strong", prompt.headline, data_long=len(prompt.headline) > 28),
            " ",
            h("span", prompt.detail),
            tabindex=-1,
            data_tone=prompt.tone,
        ),
        h("div.hand", *hand, data_zone="hand", role="group", aria_label=whose),
    ]


def turn_buttons(table: Table, *, stands_out: bool = True) -> list[Node | None]:
    """With quick play, Play card is seldom needed, and so does not stand out."""
    scene = table.scene
    waiting, look = scene.phase == "waiting", "primary" if stands_out and not scene.is_quick else ""
    return [
        None if scene.own_sums else icon_button(_("Find 15"), on(table.next_capture), disabled=waiting),
        button(_("Play card"), on(table.play), look=look, disabled=waiting),
    ]
