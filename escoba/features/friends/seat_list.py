"""Who sits where in a room, and the ways to change that before the deal."""

from escoba._language import _
from escoba.app.pickers.portrait_picker import regulars_choice
from escoba.features.friends.open_room import OpenRoom
from escoba.online.room.seating import is_closed
from escoba.ui.actions import on
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.table.names import presence_mark
from escoba.ui.widgets import button


def is_seat_unconfirmed(opened: OpenRoom) -> bool:
    """By link, a guest cannot see whether someone else has answered first."""
    room = opened.room
    return opened.carrier.is_by_link and room.seat is not None and not (room.is_host or room.is_dealt)


def _seat_actions(opened: OpenRoom, seat: int) -> Node | None:
    room, place = opened.room, opened.room.places[seat]
    if room.is_dealt or seat in (0, room.seat) or is_closed(room.invitation, room.claims):
        return None
    if not room.is_host:
        can_move = opened.participant.claim and not (place or opened.carrier.is_by_link)
        return button(_("Sit here"), on(opened.sit, seat)) if can_move else None
    if place:
        return button(_("Free the seat"), on(opened.fill, seat, ""))
    if room.seats_for_people > 2:
        return regulars_choice(lambda level: on(opened.fill, seat, level), is_kept=False)
    return None


def _seat(opened: OpenRoom, seat: int) -> Node:
    room, place, players = opened.room, opened.room.places[seat], opened.room.players
    is_friend = bool(place and not place.level and seat != room.seat)
    shows_presence = is_friend and not (opened.carrier.is_by_link or seat in room.departed)
    is_connected = opened.connection.is_there(place.key) if place and shows_presence else None
    notes = [
        _("you") if seat == room.seat and not opened.stranger else "",
        _("not yet confirmed") if seat == room.seat and is_seat_unconfirmed(opened) else "",
        _("has left") if seat in room.departed else "",
        level_name(place.level) if place and place.level else "",
        {True: _("connected"), False: _("not connected"), None: ""}[is_connected],
        _("team {number}").format(number=players.side_of(seat) + 1) if players.has_partners else "",
    ]
    return h(
        "li",
        portrait(opened.portraits[seat]) if place else h("span.empty-seat"),
        h(
            "div",
            h("b", presence_mark(is_connected), players.name(seat) if place else _("Free seat")),
            h("small", " · ".join(filter(None, notes))),
        ),
        _seat_actions(opened, seat),
        key=seat,
        data_seat=seat,
        data_free=place is None,
    )


def seat_list(opened: OpenRoom) -> Node:
    return h(
        "ol.places", *(_seat(opened, seat) for seat in range(len(opened.room.places))), aria_label=_("Seats")
    )
