"""A room with no cards on its table: the seats, the invitation, the shuffle, or why the match stopped."""

import re
from collections.abc import Callable
from functools import lru_cache

from escoba._language import _
from escoba.bots.levels import LEVELS
from escoba.engine.seats import side_of
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.parts import back_button, code_entry, relay_statuses, sending, sheet, terms_text
from escoba.features.friends.routes import Friends
from escoba.features.friends.troubles import seat_trouble, stop_texts
from escoba.game.phrasing import listed
from escoba.online.room.seating import is_closed
from escoba.online.room.turn_links import is_link_due
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h
from escoba.ui.table.seats import presence_mark
from escoba.ui.widgets import button


@lru_cache(1)
def _qr_code(encode: Callable[[str], list[str]], link: str) -> Node:
    rows = encode(link)
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return h("svg.qr", h("path", d="".join(runs)), viewBox=f"0 0 {len(rows)} {len(rows)}", aria_hidden="true")


def _seat_actions(visit: OpenRoom, seat: int) -> list[Node]:
    room, place = visit.room, visit.room.places[seat]
    if room.is_dealt or seat in (0, room.seat) or is_closed(room.invitation, room.claims):
        return []
    if not room.is_host:
        return (
            []
            if place or visit.goes_by_link or not visit.participant.claim
            else [button(_("Sit here"), "sit", str(seat))]
        )
    if place:
        return [button(_("Free the seat"), "fill", f"{seat}:")]
    return [
        button(level_name(level), "fill", f"{seat}:{level}") for level in LEVELS if room.seats_for_people > 2
    ]


def _seat(visit: OpenRoom, seat: int) -> Node:
    room, place = visit.room, visit.room.places[seat]
    is_friend = bool(place and not place.level and seat != room.seat)
    is_connected = (
        place.key in visit.connection.connected if place and is_friend and not visit.goes_by_link else None
    )
    notes = [
        _("you") if seat == room.seat else "",
        level_name(place.level) if place and place.level else "",
        {True: _("connected"), False: _("not connected"), None: ""}[is_connected],
        _("team {number}").format(number=side_of(seat, 4) + 1) if len(room.places) == 4 else "",
    ]
    actions = _seat_actions(visit, seat)
    return h(
        "li",
        h(
            "div",
            h("b", presence_mark(is_connected), room.players.name(seat) if place else _("Free seat")),
            h("small", " · ".join(filter(None, notes))),
        ),
        h("div.actions", *actions) if actions else None,
        key=seat,
        data_seat=seat,
        data_free=place is None,
    )


def seat_list(visit: OpenRoom) -> Node:
    return h(
        "ol.places", *(_seat(visit, seat) for seat in range(len(visit.room.places))), aria_label=_("Seats")
    )


def _status(visit: OpenRoom) -> str:
    room = visit.room
    if room.stage == "shuffling":
        steps: list[list[int]] = [room.seats_that(), room.seats_that(lambda pledge: pledge.share), []]
        late = ([seat for seat in room.friends.values() if seat not in done] for done in steps)
        names = listed([room.players.name(seat) for seat in next(filter(None, late))])
        return _("Shuffling together. Waiting for {names}.").format(names=names)
    if room.seat is None:
        return _("Looking for the room…")
    if None in room.places:
        return _("Waiting for friends to sit down.")
    return (
        _("Everyone is here.")
        if room.is_host
        else _("Waiting for {name} to deal.").format(name=room.players.name(0))
    )


def _by_link(friends: Friends, visit: OpenRoom) -> Node:
    room = visit.room
    label = _("Send the invitation") if room.is_host and not room.is_dealt else _("Send your reply")
    return h(
        "section.paper",
        h("h2", _("Play by link")),
        h("p", _("Send this link to your friend. Then open the one that they send back, or paste it here.")),
        *(sending(friends, visit.link, label) if is_link_due(visit.participant) else []),
        *code_entry(friends, _("Your friend's reply")),
    )


def _invitation(friends: Friends, visit: OpenRoom) -> Node:
    return h(
        "section.paper",
        h("h2", _("Invite friends")),
        *sending(friends, visit.link, _("Send the link")),
        _qr_code(visit.nostr.qr_code, visit.link),
        h("small", _("A friend beside you can scan this with their camera.")),
        h("code.room-code", visit.room.invitation.code().text),
        h("small", _("In the installed app, paste this code in Play with friends.")),
    )


def _stopped(visit: OpenRoom) -> tuple[Node, Node | None]:
    room = visit.room
    texts = (h("p", text) for text in stop_texts(room))
    has_asked = room.has_asked_for_rematch
    rematch = button(
        _("Waiting…") if has_asked else _("Rematch"), "rematch", look="primary", disabled=has_asked
    )
    can_go_on = room.stop is not None and room.stop[0].cause != "seats"
    return h(
        "section.paper", h("h2", _("The match has stopped")), *texts, role="alert"
    ), rematch if can_go_on else None


def _seats(visit: OpenRoom, problem: str) -> Node:
    room = visit.room
    can_fill = room.is_host and None in room.places and len(room.places) > 2
    return h(
        "section.paper",
        h("h2", _("{name}'s room").format(name=room.invitation.host_name)),
        h("p", terms_text(room.invitation.players, room.invitation.rules)),
        h("p.outcome", problem, role="alert", data_error=True) if problem else None,
        seat_list(visit),
        h("small", _("Easy, Medium or Master puts a computer in a free seat.")) if can_fill else None,
    )


def _hosts_button(visit: OpenRoom) -> Node | None:
    room = visit.room
    if not room.is_host or room.is_dealt or visit.goes_by_link:
        return None
    if None in room.places:
        return button(_("Send the link"), "send-link", visit.link, look="primary")
    can_deal = visit.participant.can_deal
    return button(_("Deal"), "deal-room", look="primary", disabled=not can_deal, data_first=can_deal)


def lobby_screen(friends: Friends, visit: OpenRoom) -> Node:
    room, problem = visit.room, seat_trouble(visit)
    stop, main = _stopped(visit) if room.stage == "stopped" else (None, _hosts_button(visit))
    papers = [_seats(visit, problem)]
    if visit.goes_by_link:
        papers.insert(bool(problem), _by_link(friends, visit))
    elif None in room.places and room.seat is not None and not problem:
        # With two seats there is nothing to arrange, so the invitation comes first.
        papers.insert(len(room.places) > 2, _invitation(friends, visit))
    leave = button(_("Leave the room"), "ask", f"confirm-leave:{room.invitation.id}")
    papers.append(h("section.paper", relay_statuses(visit), leave))
    is_copied = friends.link_outcome == "copied" and None in room.places
    text = _("Copied. Paste it into a message.") if is_copied else _status(visit)
    status = None if stop or problem else h("p", text, role="status")
    return sheet(_("Play with friends"), back_button(), [stop, *papers], status, main, name=room.stage)
