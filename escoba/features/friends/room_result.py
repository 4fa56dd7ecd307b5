"""The result of a room's match."""

from escoba._language import _
from escoba.app.match.table import MatchTable, review_button
from escoba.app.result.view import result_screen, share_button
from escoba.app.screen import link
from escoba.features.friends.dialogs import say_button
from escoba.features.friends.find.parts import another_button
from escoba.features.friends.leaving import leave
from escoba.features.friends.links import RoomLinks
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.room_troubles import departure_text, foul_text
from escoba.features.friends.waits import waiting_text
from escoba.online.shared.turn_links import is_link_due
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button


def _wait(opened: OpenRoom) -> Node | None:
    """For a rematch."""
    room = opened.room
    text = departure_text(room) or (waiting_text(opened) if room.has_asked_for_rematch else "")
    return h("p", text, role="status") if text else None


def leave_button(opened: OpenRoom) -> Node:
    if opened.stranger:
        return another_button(opened, "primary")
    return main_button(_("Leave the room"), on(leave, opened.context, opened.room.invitation.id, opened))


def _ways_on(links: RoomLinks, review: Node) -> list[Node]:
    """Two at most. Review gives way to a more pressing one, and is in Score & cards too."""
    opened, room = links.opened, links.opened.room
    if room.departed:
        return [review, leave_button(opened)]
    is_due = opened.carrier.is_by_link and is_link_due(opened.participant)
    send = main_button(_("Send the link"), links.send_link()) if is_due else None
    if room.has_asked_for_rematch:
        if send:
            return [button(_("Paste reply"), on(links.reply)), send]
        return [
            review,
            another_button(opened) if opened.stranger else button(_("Menu"), link(opened.context, "")),
        ]
    label = _("Accept rematch") if room.seats_that(ahead=1) else _("Rematch")
    if send:
        return [button(label, on(opened.rematch)), send]
    return [another_button(opened) if opened.stranger else review, main_button(label, on(opened.rematch))]


def room_result(screen: MatchTable, links: RoomLinks, bubbles: Node) -> Node:
    opened, foul = links.opened, foul_text(links.opened.room)
    return result_screen(
        screen,
        news=[_wait(opened), h("small", foul) if foul else None],
        ways_on=_ways_on(links, review_button(screen.context, screen.source.game, opened.history_key)),
        tools=[screen.corner(), say_button(opened) or share_button(screen)],
        bubbles=bubbles,
    )
