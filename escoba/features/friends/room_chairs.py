"""Who sits where in a room, and the ways to change that before the deal."""

from escoba._language import _
from escoba.app.pickers.portrait_picker import regulars_choice
from escoba.app.pickers.table_picture import Chair, placed, seated, table_picture, team_of
from escoba.app.screen import Context, Dialog
from escoba.features.friends.open_room import OpenRoom
from escoba.online.room.seating import is_closed
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button


def is_seat_unconfirmed(opened: OpenRoom) -> bool:
    """By link, a guest cannot see whether someone else has answered first."""
    room = opened.room
    return opened.carrier.is_by_link and room.seat is not None and not (room.is_host or room.is_dealt)


def is_connected(opened: OpenRoom, seat: int) -> bool | None:
    """None where it is not known, or does not apply."""
    room, place = opened.room, opened.room.places[seat]
    if not place or place.level or seat == room.seat or seat in room.departed or opened.carrier.is_by_link:
        return None
    return opened.connection.is_there(place.key)


def taken_chair(opened: OpenRoom, seat: int) -> Chair:
    room = opened.room
    chair = seated(room.players, seat, opened.portraits[seat])
    notes = (
        _("you") if seat == room.seat and not opened.stranger else "",
        _("not yet confirmed") if seat == room.seat and is_seat_unconfirmed(opened) else "",
        _("has left") if seat in room.departed else "",
        {True: _("connected"), False: _("not connected"), None: ""}[is_connected(opened, seat)],
    )
    return chair._replace(notes=(*chair.notes, *filter(None, notes)))


def _can_change(opened: OpenRoom, seat: int) -> bool:
    room = opened.room
    is_settled = room.is_dealt or opened.saved.is_restored or is_closed(room.invitation, room.claims)
    return not is_settled and seat not in (0, room.seat)


def _can_seat_regular(opened: OpenRoom, seat: int) -> bool:
    """One seat must be left for a friend, and a friend's is freed first."""
    place = opened.room.places[seat]
    return bool(place.level) if place else opened.room.seats_for_people > 2


class RoomChairDialog(Dialog):
    """For the host."""

    def __init__(self, context: Context, opened: OpenRoom, seat: int) -> None:
        super().__init__(context)
        self._opened, self._seat, self._place = opened, seat, opened.room.places[seat]

    @property
    def is_stale(self) -> bool:
        """A friend who sits down meanwhile is not put out by a tap that was meant for an empty chair."""
        opened = self._opened
        return opened.room.places[self._seat] != self._place or not _can_change(opened, self._seat)

    def fill(self, level: str) -> None:
        self.close()
        if not self.is_stale:
            self._opened.fill(self._seat, level)

    def view(self) -> list[Node]:
        opened, seat, place = self._opened, self._seat, self._place
        body = [h("p", opened.room.players.name(seat) if place else _("A friend who opens the link."))]
        if _can_seat_regular(opened, seat):
            body.append(regulars_choice(lambda level: on(self.fill, level), place.level if place else None))
        free = [button(_("Free the seat"), on(self.fill, ""))] if place else []
        return self.frame(_("Who sits here?"), body, *free, main_button(_("Done"), on(self.close)))


def _chair(opened: OpenRoom, seat: int) -> None:
    opened.context.show(RoomChairDialog(opened.context, opened, seat))


def _chair_of(opened: OpenRoom, seat: int) -> Chair:
    room, place = opened.room, opened.room.places[seat]
    free = Chair(_("Free seat"), seat=seat, team=team_of(room.players, seat))
    chair = taken_chair(opened, seat) if place else free
    if opened.stranger or not _can_change(opened, seat):
        return chair
    if room.is_host:
        has_choice = place or _can_seat_regular(opened, seat)
        return chair._replace(action=on(_chair, opened, seat)) if has_choice else chair
    can_move = opened.participant.claim and not (place or opened.carrier.is_by_link)
    return chair._replace(name=_("Sit here"), action=on(opened.sit, seat)) if can_move else chair


def room_picture(opened: OpenRoom, *on_cloth: Node | None) -> Node:
    room = opened.room
    chairs = [_chair_of(opened, seat) for seat in range(len(room.places))]
    return table_picture(placed(chairs, 1 if room.seat is None else room.seat), *on_cloth)
