"""A room with no cards on its table: the seats, the invitation, the shuffle, or its check afterwards."""

import re
from collections.abc import Callable
from functools import lru_cache

from escoba._language import _
from escoba.app.screen import link
from escoba.features.friends.alerts import notifications
from escoba.features.friends.find.parts import another_button, clock_buttons, meeting
from escoba.features.friends.leaving import leave
from escoba.features.friends.links import RoomLinks
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.parts import (
    back_button,
    dealing_text,
    folded_rules,
    links_text,
    relay_statuses,
    sheet,
    terms_text,
)
from escoba.features.friends.room_troubles import departure_text, seat_trouble, stop_texts
from escoba.features.friends.seat_list import is_seat_unconfirmed, seat_list
from escoba.features.friends.waits import waiting_text
from escoba.online.find.stranger import Stranger
from escoba.online.shared.turn_links import can_use_links, is_link_due
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


@lru_cache(1)
def _qr_code(encode: Callable[[str], list[str]], text: str) -> Node:
    rows = encode(text)
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return h("svg.qr", h("path", d="".join(runs)), viewBox=f"0 0 {len(rows)} {len(rows)}", aria_hidden="true")


def _shuffling_text(opened: OpenRoom) -> str:
    return " ".join([_("Shuffling together."), waiting_text(opened)]).rstrip()


def _status(opened: OpenRoom) -> str:
    room = opened.room
    if is_seat_unconfirmed(opened):
        text = _("The seat is yours if {name} opens your reply first.")
        return text.format(name=room.players.name(0))
    if room.stage == "shuffling":
        return _shuffling_text(opened)
    if room.seat is None:
        return _("Looking for the room…")
    if None in room.places:
        return _("Waiting for friends to sit down.")
    return (
        _("Everyone is here.")
        if room.is_host
        else _("Waiting for {name} to deal.").format(name=room.players.name(0))
    )


def _by_link(links: RoomLinks, opened: OpenRoom) -> Node:
    room = opened.room
    label = _("Send the invitation") if room.is_host and not room.is_dealt else _("Send your reply")
    return h(
        "section.paper",
        h("h2", _("Play by link")),
        h("p", _("Send this link to your friend. Then open the one that they send back, or paste it here.")),
        *(links.sending_view(label) if is_link_due(opened.participant) else []),
        *links.entry.entry_view(_("Your friend's reply")),
    )


def _invitation(links: RoomLinks, opened: OpenRoom) -> Node:
    return h(
        "section.paper.invite",
        h("h2", _("Invite friends")),
        *links.sending_view(_("Send the link")),
        _qr_code(opened.nostr.qr_code, opened.link),
        h("small", _("A friend beside you can point their phone's camera at this.")),
        h("code.room-code", opened.room.invitation.code().text),
        h("small", _("A friend who has installed the game can paste this code in Play with friends.")),
    )


def _stopped(opened: OpenRoom) -> tuple[Node, Node | None]:
    room = opened.room
    texts = (h("p", text) for text in stop_texts(room))
    rematch = button(_("Rematch"), on(opened.rematch), look="primary")
    if room.has_asked_for_rematch:
        rematch = h("p", waiting_text(opened), role="status")
    can_go_on = all(foul.cause != "seats" for foul in room.findings.fouls) and not room.departed
    paper = h("section.paper", h("h2", _("The match has stopped")), *texts, role="alert")
    return paper, rematch if can_go_on else None


def _kind(opened: OpenRoom) -> Node:
    room = opened.room
    is_open_question = room.deal.can_go_by_link and not (room.is_dealt or opened.carrier.is_by_link)
    links = links_text(can_use_links=can_use_links(room)) if is_open_question else ""
    return h("small", f"{dealing_text(room)} {links}".rstrip())


def _seats(opened: OpenRoom, problem: str) -> Node:
    room = opened.room
    can_fill = room.is_host and None in room.places and len(room.places) > 2
    return h(
        "section.paper",
        h("h2", _("{name}'s room").format(name=room.invitation.host_name)),
        h("p", terms_text(room.invitation.players, room.invitation.rules)),
        _kind(opened),
        h("p.outcome", problem, role="alert", data_error=True) if problem else None,
        seat_list(opened),
        h("small", _("Wait for a friend, or tap a regular to give them the seat.")) if can_fill else None,
        folded_rules(room.invitation.players, room.invitation.rules),
    )


def _hosts_button(links: RoomLinks, opened: OpenRoom) -> Node | None:
    room = opened.room
    if not room.is_host or room.is_dealt or opened.carrier.is_by_link:
        return None
    if None in room.places:
        return button(_("Send the link"), links.send_link(), look="primary")
    can_deal = opened.participant.can_deal
    return button(_("Deal"), on(opened.deal_room), look="primary", disabled=not can_deal, data_first=can_deal)


def _strangers_view(opened: OpenRoom, stranger: Stranger) -> Node:
    title, back, stage = _("Find an opponent"), back_button(opened.context), opened.room.stage
    if stage == "stopped":
        return sheet(title, back, [_stopped(opened)[0]], another_button(opened, "primary"), name=stage)
    status = h("p", departure_text(opened.room) or _shuffling_text(opened), role="status")
    # If the cards are not dealt soon, the game looks for another by itself.
    another = another_button(opened) if opened.room.number else None
    return sheet(title, back, [meeting(opened, stranger)], status, another, name="meeting")


def _pause_view(opened: OpenRoom, heading: str, text: str, *more: Node | None, name: str) -> Node:
    """A wait that has no table to show."""
    context, room = opened.context, opened.room
    paper = h(
        "section.paper.looking",
        h("span.seeking", h("i"), h("i"), h("i"), aria_hidden="true"),
        h("h2", heading),
        h("p", text),
        h("p", departure_text(room) or waiting_text(opened), role="status"),
    )
    leaving = button(_("Leave the room"), on(leave, context, room.invitation.id, opened))
    rest = h("section.paper", *more, relay_statuses(opened.connection.transport), leaving)
    way_on = another_button(opened) if opened.stranger else button(_("Menu"), link(context, ""))
    ways_on = clock_buttons(opened) or [way_on]
    return sheet(_("Play with friends"), back_button(context), [paper, rest], *ways_on, name=name)


def _checking_view(opened: OpenRoom) -> Node:
    text = _("Nobody wins until their shuffle has been shown to be honest. The result will go to History.")
    return _pause_view(opened, _("Checking the match"), text, name="checking")


def _restored_view(opened: OpenRoom) -> Node:
    room, more = opened.room, list[Node]()
    text = _("This seat came from a backup. It plays once it has caught up with the room.")
    if room.deal.is_behind(room) and not room.deal.is_busy:
        text = _("This seat has played on since the backup was made. Go on there, or bring a newer backup.")
    elif opened.saved.by_link:
        text = _("This seat came from a backup. If you have played since it was made, bring a newer one.")
        more = [button(_("I have not played since"), on(opened.play_here), look="primary")]
    return _pause_view(opened, _("Catching up"), text, *more, name="restored")


def lobby_view(links: RoomLinks, opened: OpenRoom) -> Node:
    if opened.saved.is_restored:
        return _restored_view(opened)
    if opened.room.stage == "checking":
        return _checking_view(opened)
    if opened.stranger:
        return _strangers_view(opened, opened.stranger)
    room, problem = opened.room, seat_trouble(opened) or departure_text(opened.room)
    stop, main = _stopped(opened) if room.stage == "stopped" else (None, _hosts_button(links, opened))
    papers = [_seats(opened, problem)]
    if opened.carrier.is_by_link and not room.departed:
        papers.insert(bool(problem), _by_link(links, opened))
    elif None in room.places and room.seat is not None and not problem:
        # With two seats there is nothing to arrange, so the invitation comes first.
        papers.insert(len(room.places) > 2, _invitation(links, opened))
    leaving = button(_("Leave the room"), on(leave, opened.context, room.invitation.id, opened))
    away = h("small", _("You can go to another screen. The menu will tell you when it is your turn."))
    watching = [] if opened.carrier.is_by_link or problem else [away, notifications(opened.context)]
    papers.append(h("section.paper", *watching, relay_statuses(opened.connection.transport), leaving))
    is_copied = links.outcome == "copied" and None in room.places
    text = _("Copied. Paste it into a message.") if is_copied else _status(opened)
    status = None if stop or problem else h("p", text, role="status")
    return sheet(
        _("Play with friends"), back_button(opened.context), [stop, *papers], status, main, name=room.stage
    )
