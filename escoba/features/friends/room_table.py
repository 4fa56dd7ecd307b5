"""The table of a room: a match's, with friends' presence and reactions, and with no Undo or aids."""

from escoba._language import _
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.routes import Friends
from escoba.game.game import Game
from escoba.game.phrasing import listed
from escoba.online.room.presence import REACTIONS
from escoba.online.room.turn_links import is_link_due
from escoba.ui.nodes import Node, h
from escoba.ui.table.play_area import match_parts, review_button, toolbar, turn_buttons
from escoba.ui.table.selection import Prompt
from escoba.ui.table.table import Table
from escoba.ui.widgets import button


def _awaited_friend(visit: OpenRoom, table: Table[Game]) -> int | None:
    seat = table.game.match.to_play
    is_still = table.phase == "waiting" and visit.wait_ms is None
    return seat if is_still and seat in visit.room.friends.values() else None


def _prompt(friends: Friends, visit: OpenRoom, seat: int) -> Prompt:
    name, place, connection = visit.room.players.name(seat), visit.room.places[seat], visit.connection
    if visit.goes_by_link:
        if (outcome := friends.link_outcome) in ("shared", "copied"):
            done = (
                _("Copied. Paste it into a message.")
                if outcome == "copied"
                else _("Open the link that comes back.")
            )
            return Prompt(_("{name}'s turn").format(name=name), done)
        return Prompt(_("Send your turn"), _("{name} is next.").format(name=name), "ready")
    if not connection.transport.is_online:
        detail = _("Connecting…")
    elif connection.is_late:
        detail = _("Sending your play…")
    elif place and place.key in connection.connected:
        detail = _("Connected")
    else:
        detail = _("Not connected. The match will wait.")
    return Prompt(_("{name}'s turn").format(name=name), detail)


def _link_buttons(visit: OpenRoom, label: str) -> list[Node]:
    send = button(label, "send-link", visit.link, look="primary", data_first=True)
    return [button(_("Paste reply"), "ask", "reply"), send]


def _ending_buttons(visit: OpenRoom, table: Table[Game]) -> list[Node]:
    is_due = visit.goes_by_link and is_link_due(visit.participant)
    review = review_button(table.game, visit.history_key)
    links = _link_buttons(visit, _("Send the link")) if is_due else []
    if visit.room.has_asked_for_rematch:
        return [review, *(links or [button(_("Waiting…"), "rematch", disabled=True)])]
    label = _("Accept rematch") if visit.room.seats_that(ahead=1) else _("Rematch")
    return [
        review,
        button(label, "rematch", look="" if links else "primary", data_first=not links),
        *links[1:],
    ]


def _controls(visit: OpenRoom, table: Table[Game]) -> Node:
    if table.phase == "match-over":
        buttons = _ending_buttons(visit, table)
    elif table.phase == "round-over":
        buttons = [button(_("Next round"), "next-round", look="primary", data_first=True)]
    elif visit.goes_by_link and _awaited_friend(visit, table) is not None:
        buttons = _link_buttons(visit, _("Send your turn"))
    else:
        buttons = turn_buttons(table)
    react = None if visit.goes_by_link else button(_("Say"), "ask", "reactions")
    return h("div.controls", react, *buttons, data_crowded=len(buttons) > 2)


def _bubbles(friends: Friends, visit: OpenRoom, table: Table[Game]) -> Node:
    room = visit.room
    said = [
        h("p", h("b", room.players.name(room.people[key])), ": ", _(REACTIONS[word]), key=f"{key}{word}")
        for key, word in visit.connection.reactions.items()
        if key in room.people
    ]
    keen = [room.players.name(seat) for seat in room.seats_that(ahead=1) if seat != room.seat]
    if keen and table.phase == "match-over":
        said.append(h("span.unseen", _("Ready for a rematch: {names}").format(names=listed(keen))))
    if table.phase == "match-over" and friends.link_outcome == "copied":
        said.append(h("p", _("Copied. Paste it into a message.")))
    return h("div.bubbles", *said, role="log")


def room_table(friends: Friends, visit: OpenRoom, table: Table[Game]) -> Node:
    connected, awaited = visit.connection.connected, _awaited_friend(visit, table)
    presence = tuple(
        (seat, key in connected) for key, seat in visit.room.friends.items() if not visit.goes_by_link
    )
    prompt = None if awaited is None else _prompt(friends, visit, awaited)
    return h(
        "main.game",
        *match_parts(table, None, is_retry=False, presence=presence, prompt=prompt),
        _bubbles(friends, visit, table),
        _controls(visit, table),
        toolbar(in_room=True),
        data_players=table.game.match.players,
    )
