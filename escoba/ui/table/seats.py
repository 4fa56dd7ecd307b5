"""The others round the table: their faces, their hands, their last plays and what they say."""

from typing import NamedTuple

from escoba._language import N_, _
from escoba.bots.worth import cards_worth
from escoba.engine.cards import cards_in
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.cards import card_back, card_sum, small_card
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.portraits import portrait
from escoba.ui.regulars.reactions import Reaction, reactions
from escoba.ui.table.names import Presence, dealer_mark, name_plate
from escoba.ui.table.report import last_play, made_sweep, report
from escoba.ui.table.standing import cards_text

# By players, then by turns after the viewer's. Play goes anticlockwise, so the next seat is on the right.
_PLACES = {2: ("here", "opposite"), 3: ("here", "right", "left"), 4: ("here", "right", "opposite", "left")}
# By players: what fits before a seat on a small phone.
_MOST_CHIPS = {3: 4, 4: 3}
_VERBS = {"swept": N_("swept"), "took": N_("took"), "left": N_("left")}


class Phrase(NamedTuple):
    seat: int
    text: str


def _place(view: View, seat: int) -> str:
    return _PLACES[view.players][(seat - view.seat) % view.players]


def report_line(view: View, players: Players) -> Node:
    told = report(view, players)
    addends = card_sum(told.addends) if told.addends else None
    return h("p.report", h("span", told.text, " "), addends)


def held_cards(view: View, players: Players, seat: int) -> Node:
    count = view.hand_sizes[seat]
    label = _("{name}, in hand: {cards}").format(name=players.name(seat), cards=cards_text(count))
    backs = (card_back() for _card in range(count))
    return h("div.rival-hand", *backs, role="img", aria_label=label, data_place=f"hand-{seat}")


def _last_play(view: View, seat: int) -> Node | None:
    move = last_play(view, seat)
    if move is None:
        return None
    cards = [move.card, *sorted(cards_in(move.taken), key=lambda card: -cards_worth(1 << card, view.rules))]
    room = _MOST_CHIPS[view.players]
    verb = "swept" if made_sweep(view, seat, move) else "took" if move.taken else "left"
    chips = [small_card(card, "chip") for card in cards[: room - (len(cards) > room)]]
    more = h("span", f"+{len(cards) - len(chips)}") if len(cards) > len(chips) else None
    return h("p.played", h("small", _(_VERBS[verb]), " "), *chips, more, data_verb=verb)


def _bubble(view: View, said: Phrase) -> Node:
    """It is in no live region, so a screen reader's news of the plays is never interrupted."""
    return h("p.bubble", said.text, key=f"{said.seat}{said.text}", data_at=_place(view, said.seat))


@remembered(1)
def other_seats(
    view: View,
    players: Players,
    portraits: tuple[str, ...],
    active: int | None,
    presence: Presence = (),
    phrase: Phrase | None = None,
    *,
    with_talk: bool = True,
    tip: Node | None = None,
) -> Node:
    """One speaks at a time, and a person's `phrase` comes before a regular's line."""

    def neighbour(seat: int) -> Node:
        is_partner, is_one_of_several = view.side_of(seat) == view.side, view.players > 2
        return h(
            "div.neighbour",
            portrait(portraits[seat], taken.get(seat, Reaction()).mood),
            name_plate(players, [seat], connected.get(seat)),
            h("small.partner", _("Partner")) if is_partner else None,
            dealer_mark() if is_one_of_several and view.dealer == seat else None,
            held_cards(view, players, seat),
            _last_play(view, seat) if is_one_of_several else None,
            key=seat,
            data_seat=seat,
            data_at=_place(view, seat),
            aria_current="true" if seat == active else None,
        )

    taken, connected = reactions(view, players), dict(presence)
    lines = (Phrase(seat, line) for seat, (_mood, line) in taken.items() if line and with_talk)
    said = phrase or next(lines, None)
    told = report_line(view, players)
    return h(
        "section.neighbours",
        *(neighbour((view.seat - step) % view.players) for step in range(1, view.players)),
        told if view.players == 2 else h("div.unseen", told),
        _bubble(view, said) if said else None,
        tip,
        aria_label=_("The other players"),
        data_has_tip=tip is not None,
    )
