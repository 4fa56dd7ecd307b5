"""A room with no cards on its table: the seats, the invitation, the shuffle, or its check afterwards."""

from escoba._language import _
from escoba.app.screen import link
from escoba.features.friends.find.parts import another_button, clock_buttons, meeting
from escoba.features.friends.leaving import leave
from escoba.features.friends.links import RoomLinks
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.parts import (
    dealing_text,
    links_text,
    relay_statuses,
    sheet,
    terms_text,
    waiting_dots,
)
from escoba.features.friends.room_chairs import is_seat_unconfirmed, room_picture
from escoba.features.friends.room_troubles import departure_text, seat_trouble, stop_texts
from escoba.features.friends.waits import waiting_text
from escoba.online.find.stranger import Stranger
from escoba.online.shared.turn_links import can_use_links, is_link_due
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.rule_words import rules_summary
from escoba.ui.widgets import button, details, main_button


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


def _leave_button(opened: OpenRoom) -> Node:
    return button(_("Leave the room"), on(leave, opened.context, opened.room.invitation.id, opened))


def _facts(opened: OpenRoom) -> Node:
    invitation = opened.room.invitation
    away = h("small", _("You can go to another screen. The menu will tell you when it is your turn."))
    about = details(
        rules_summary(invitation.rules, invitation.players),
        _kind(opened),
        None if opened.carrier.is_by_link else away,
        label=terms_text(invitation.players, invitation.rules),
    )
    connection = relay_statuses(opened.connection.transport)
    return h("section.paper.room-facts", h("div", about), connection, _leave_button(opened))


def _link_buttons(links: RoomLinks, opened: OpenRoom) -> list[Node]:
    room, reply = opened.room, button(_("Paste reply"), on(links.reply))
    label = _("Send the invitation") if room.is_host and not room.is_dealt else _("Send your reply")
    return [reply, main_button(label, links.send_link())] if is_link_due(opened.participant) else [reply]


def _live_buttons(links: RoomLinks, opened: OpenRoom) -> list[Node]:
    room = opened.room
    if room.is_dealt or room.seat is None:
        return []
    if None in room.places:
        return [button(_("QR code"), on(links.invite)), main_button(_("Send the link"), links.send_link())]
    can_deal = opened.participant.can_deal
    deal = button(_("Deal"), on(opened.deal_room), look="primary", disabled=not can_deal, data_first=can_deal)
    return [deal] if room.is_host else []


def _strangers_view(opened: OpenRoom, stranger: Stranger) -> Node:
    context, title, stage = opened.context, _("Find an opponent"), opened.room.stage
    if stage == "stopped":
        another = another_button(opened, "primary")
        return sheet(context, title, room_picture(opened), [_stopped(opened)[0]], another, name=stage)
    status = h("p", departure_text(opened.room) or _shuffling_text(opened), role="status")
    # If the cards are not dealt soon, the game looks for another by itself.
    foot = status, another_button(opened) if opened.room.number else None
    return sheet(context, title, room_picture(opened, *meeting(stranger)), [], *foot, name="meeting")


def _pause_view(opened: OpenRoom, heading: str, text: str, *more: Node, name: str) -> Node:
    """A wait that has no cards to show."""
    context = opened.context
    status = h("p", departure_text(opened.room) or waiting_text(opened), role="status")
    picture = room_picture(opened, h("h2", heading), waiting_dots())
    connection = relay_statuses(opened.connection.transport)
    paper = h("section.paper.room-facts", h("p", text), connection, _leave_button(opened))
    way_on = another_button(opened) if opened.stranger else button(_("Menu"), link(context, ""))
    ways_on = clock_buttons(opened) or [way_on]
    return sheet(context, _("Play with friends"), picture, [paper], status, *ways_on, *more, name=name)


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
    stop, rematch = _stopped(opened) if room.stage == "stopped" else (None, None)
    foot: list[Node | None] = [rematch]
    if opened.carrier.is_by_link and not room.departed:
        how = _("Send this link to your friend. Then open the one that they send back, or paste it here.")
        foot = [h("p", how), *_link_buttons(links, opened), rematch]
    elif not (stop or problem):
        foot = [*_live_buttons(links, opened)]
    is_copied = links.outcome == "copied" and (None in room.places or opened.carrier.is_by_link)
    text = _("Copied. Paste it into a message.") if is_copied else ""
    status = h("p", h("b", text or _status(opened)), role="status")
    alert = h("p.outcome", problem, role="alert", data_error=True) if problem else None
    # Those who are awaited may be too many to name on the cloth.
    is_shuffling = room.stage == "shuffling" and not problem
    picture = room_picture(opened, waiting_dots() if is_shuffling else None if stop or problem else status)
    if is_shuffling:
        foot.insert(0, status)
    title = _("{name}'s room").format(name=room.invitation.host_name)
    return sheet(opened.context, title, picture, [alert, stop, _facts(opened)], *foot, name=room.stage)
