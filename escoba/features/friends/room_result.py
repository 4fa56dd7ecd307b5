"""The result of a room's match."""

from escoba._language import _
from escoba.app.match.quick_play_offer import quick_play_offer
from escoba.app.match.table import score
from escoba.app.result.view import result_screen, sharing
from escoba.app.screen import link
from escoba.features.friends.dialogs import say_button
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.room_match import RoomMatch
from escoba.features.friends.room_troubles import departure_text, foul_text
from escoba.features.friends.waits import waiting_text
from escoba.ui.actions import Action, on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.table.names import Presence


def _wait(opened: OpenRoom) -> Node | None:
    """For a rematch."""
    room = opened.room
    text = departure_text(room) or (waiting_text(opened) if room.has_asked_for_rematch else "")
    return h("p", text, role="status") if text else None


def room_result(
    opened: OpenRoom, source: RoomMatch, presence: Presence, ways_on: list[Node], bubbles: Node, pause: Action
) -> Node:
    context, game = opened.context, source.game
    portraits, foul = opened.portraits, foul_text(opened.room)
    share = sharing(context, game, portraits)
    tools = [
        icon_button(_("Room"), pause),
        icon_button(_("Score"), on(score, context, source)),
        say_button(opened),
        share and icon_button(_("Share"), share, "share"),
        icon_button(_("Help"), link(context, "help")),
    ]
    return result_screen(
        context,
        game,
        portraits,
        news=[_wait(opened), h("small", foul) if foul else quick_play_offer(context)],
        ways_on=ways_on,
        tools=tools,
        presence=presence,
        bubbles=bubbles,
    )
