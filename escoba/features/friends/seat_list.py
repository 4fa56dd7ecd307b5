"""Who sits where in a match that has been dealt, as a list for a dialog."""

from escoba._language import _
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.room_chairs import is_connected, taken_chair
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.table.names import presence_mark


def _seat(opened: OpenRoom, seat: int) -> Node:
    chair = taken_chair(opened, seat)
    name = h("b", presence_mark(is_connected(opened, seat)), chair.name)
    notes = h("small", " · ".join(chair.captions))
    return h("li", portrait(chair.face), h("div", name, notes), key=seat, data_seat=seat)


def seat_list(opened: OpenRoom) -> Node:
    return h(
        "ol.places", *(_seat(opened, seat) for seat in range(len(opened.room.places))), aria_label=_("Seats")
    )
