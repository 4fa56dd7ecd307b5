"""The scoreboard: each side's points and pile, and the stock."""

from escoba._language import _, ngettext
from escoba.engine.cards import SEVEN_OF_COINS, holds
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.cards import card_back, small_card
from escoba.ui.describe import ONE_ROUND
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.portraits import portrait
from escoba.ui.table.motion import STOCK
from escoba.ui.table.names import Presence, name_plate
from escoba.ui.words import card_name


def cards_text(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def pile(view: View, side: int) -> Node:
    captured, sweeps = view.piles[side].bit_count(), view.sweep_cards[side]
    swept = ngettext("{count} sweep", "{count} sweeps", len(sweeps)).format(count=len(sweeps))
    label = _("Pile: {cards}, {sweeps}").format(cards=cards_text(captured), sweeps=swept)
    has_seven = holds(view.piles[side], SEVEN_OF_COINS)
    return h(
        "div.pile",
        card_back(captured),
        *(h("span.sweep", small_card(card)) for card in sweeps),
        h("span.coin", "7") if has_seven else None,
        role="img",
        aria_label=f"{label}, {card_name(SEVEN_OF_COINS)}" if has_seven else label,
        data_place=f"pile-{side}",
    )


def _side(view: View, players: Players, side: int, is_connected: bool | None, face: str | None) -> Node:
    # With more seats, those across the table carry the dealer's mark themselves.
    deals = view.side_of(view.dealer) == side and (view.players == 2 or view.dealer == view.seat)
    # Once the round is over, its sweeps are in the total.
    sweeps = 0 if view.to_play is None else len(view.sweep_cards[side])
    return h(
        "div.seat",
        portrait(face) if face else None,
        name_plate(players, players.members(side), is_connected, deals=deals),
        h(
            "div.total",
            h("b", str(view.totals[side])),
            None if view.rules.target == ONE_ROUND else h("small", f"/{view.rules.target}"),
            h("span.sweep-count", f"+{sweeps}", aria_hidden="true") if sweeps else None,
        ),
        pile(view, side),
        key=side,
        data_side=side,
    )


@remembered(1)
def standing(
    view: View,
    players: Players,
    presence: Presence = (),
    portraits: tuple[str, ...] = (),
    caption: str = "",
    *,
    is_sealed: bool = False,
) -> Node:
    """`caption` hangs below. A stock whose order can be proved carries a wax seal."""

    def side(number: int) -> Node:
        face = portraits[players.members(number)[0]] if portraits else None
        return _side(view, players, number, connected.get(number), face)

    connected = dict(presence if view.players == 2 else ())
    is_last_hand = not view.stock_size and any(view.hand_sizes)
    title = h("span", _("Last hand") if is_last_hand else _("Stock"))
    stock = h(
        "div.stock", title, h("div", card_back(view.stock_size), data_place=STOCK), data_sealed=is_sealed
    )
    first, *others = map(side, players.sides)
    return h(
        "section.standing",
        *([first, *others, stock] if others[1:] else [first, stock, *others]),
        h("p.caption", caption) if caption else None,
        aria_label=_("Standing"),
        data_sides=len(players.sides),
    )
