"""The sides' standing, and the other seats around the table."""

from collections.abc import Mapping
from typing import TypeAlias

from escoba._language import N_, _, ngettext
from escoba.bots.worth import cards_worth
from escoba.engine.cards import cards_in
from escoba.engine.view import View
from escoba.game.phrasing import team_text
from escoba.game.players import Players
from escoba.ui.cards import card_back, card_sum, small_card
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.motion import STOCK
from escoba.ui.table.report import last_play, made_sweep, report

Presence: TypeAlias = tuple[tuple[int, bool], ...]  # friends' seats, and whether each is connected
# By players: what fits a seat's box on a small phone.
_MOST_CHIPS = {3: 4, 4: 3}
_VERBS = {"swept": N_("swept"), "took": N_("took"), "left": N_("left")}


def _cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def presence_mark(is_connected: bool | None) -> Node | None:
    if is_connected is None:
        return None
    label = _("Connected") if is_connected else _("Not connected")
    return h("span.presence", role="img", aria_label=label, title=label, data_connected=is_connected)


def _name(tag: str, players: Players, seats: list[int], is_connected: bool | None) -> list[Node]:
    """A namesake's number stands apart, so that it stays when a narrow seat cuts the name short."""
    name = team_text([players.name(seat) for seat in seats])
    if not players.has_namesake(seats[-1]):
        return [h(tag, presence_mark(is_connected), name)]
    name, number = name.rsplit(" ", 1)
    return [h(tag, presence_mark(is_connected), name), h(f"{tag}.namesake", f" {number}")]


def _side(view: View, players: Players, side: int, is_connected: bool | None) -> Node:
    captured, sweeps = view.piles[side].bit_count(), view.sweep_cards[side]
    swept = ngettext("{count} sweep", "{count} sweeps", len(sweeps)).format(count=len(sweeps))
    is_counted = len(sweeps) > (0 if players.has_four_sides else 2)
    # With more seats, those across the table carry the dealer's mark themselves.
    deals = view.side_of(view.dealer) == side and (view.players == 2 or view.dealer == view.seat)
    return h(
        "div.seat",
        h(
            "div.seat-name",
            *_name("span", players, players.members(side), is_connected),
            h("span.dealer", _("Dealer")) if deals else None,
        ),
        h("div.total", h("b", str(view.totals[side])), h("small", f"/{view.rules.target}")),
        h(
            "div.pile",
            card_back(captured),
            h("b.sweep-count", f"\N{MULTIPLICATION SIGN}{len(sweeps)}") if is_counted else None,
            *(h("span.sweep", small_card(card)) for card in sweeps),
            role="img",
            aria_label=_("Pile: {cards}, {sweeps}").format(cards=_cards(captured), sweeps=swept),
            data_place=f"pile-{side}",
        ),
        key=side,
        data_side=side,
    )


@remembered(1)
def standing(view: View, players: Players, presence: Presence = ()) -> Node:
    connected = dict(presence if view.players == 2 else ())
    is_last_hand = not view.stock_size and any(view.hand_sizes)
    title = h("span", _("Last hand") if is_last_hand else _("Stock"))
    stock = h("div.stock", title, h("div", card_back(view.stock_size), data_place=STOCK))
    first, *others = (_side(view, players, side, connected.get(side)) for side in players.sides)
    parts = [first, *others, stock] if others[1:] else [first, stock, *others]
    return h("section.standing", *parts, aria_label=_("Standing"), data_sides=len(players.sides))


def report_line(view: View, players: Players) -> Node:
    told = report(view, players)
    addends = card_sum(told.addends) if told.addends else None
    return h("p.report", h("span", told.text, " "), addends)


def held_cards(view: View, players: Players, seat: int) -> Node:
    count = view.hand_sizes[seat]
    label = _("{name}, in hand: {cards}").format(name=players.name(seat), cards=_cards(count))
    backs = (card_back() for _card in range(count))
    return h("div.rival-hand", *backs, role="img", aria_label=label, data_place=f"hand-{seat}")


def _last_play(view: View, seat: int) -> Node:
    move = last_play(view, seat)
    if move is None:
        return h("p.played")
    cards = [move.card, *sorted(cards_in(move.taken), key=lambda card: -cards_worth(1 << card, view.rules))]
    room = _MOST_CHIPS[view.players]
    verb = "swept" if made_sweep(view, seat, move) else "took" if move.taken else "left"
    chips = [small_card(card, "chip") for card in cards[: room - (len(cards) > room)]]
    more = h("span", f"+{len(cards) - len(chips)}") if len(cards) > len(chips) else None
    return h("p.played", h("small", _(_VERBS[verb]), " "), *chips, more, data_verb=verb)


def _neighbour(
    view: View, players: Players, seat: int, active: int | None, connected: Mapping[int, bool]
) -> Node:
    is_partner = view.side_of(seat) == view.side
    role = _("Partner") if is_partner else level_name(players.seats[seat].level or "")
    return h(
        "div.neighbour",
        h(
            "div.seat-name",
            *_name("b", players, [seat], connected.get(seat)),
            h("span.dealer", _("Dealer")) if view.dealer == seat else None,
        ),
        h("div.holding", held_cards(view, players, seat), h("small", role)),
        _last_play(view, seat),
        key=seat,
        data_seat=seat,
        data_partner=is_partner,
        aria_current="true" if seat == active else None,
    )


@remembered(1)
def other_seats(view: View, players: Players, active: int | None, presence: Presence = ()) -> Node:
    """Play goes anticlockwise, so the next seat is on the right."""
    seats = [(view.seat - step) % view.players for step in range(1, view.players)]
    if view.players == 2:
        return h("section.last-play", report_line(view, players), held_cards(view, players, seats[0]))
    return h(
        "section.neighbours",
        *(_neighbour(view, players, seat, active, dict(presence)) for seat in seats),
        h("div.unseen", report_line(view, players)),
        aria_label=_("The other seats"),
    )
