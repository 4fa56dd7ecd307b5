"""Play with friends, up to the room's door: the list of rooms, a new room, and an invitation."""

from escoba._language import N_, _
from escoba.features.friends.lobby import lobby_screen
from escoba.features.friends.parts import back_button, code_entry, name_field, privacy, sheet, terms_text
from escoba.features.friends.room_table import room_table
from escoba.features.friends.routes import Friends, Offer
from escoba.features.friends.same_deals import challenge_parts
from escoba.features.friends.saved_room import SavedRoom
from escoba.features.setup.screen import players_choice, rules_choices
from escoba.game.phrasing import listed, score_text
from escoba.storage.saves import Saves
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice

_STAGES = {
    "playing": N_("Under way, {score}"),
    "over": N_("Finished, {score}"),
    "stopped": N_("Stopped"),
}


def _room(friends: Friends, saved: SavedRoom) -> Node:
    title = (
        _("With {names}").format(names=listed(saved.friends)) if saved.friends else _("Waiting for friends")
    )
    stage = _(_STAGES[saved.stage]) if saved.stage in _STAGES else _("Not yet dealt")
    room = saved.invitation.id
    return h(
        "li",
        h("strong", title),
        h("small", f"{stage.format(score=score_text(saved.totals))} · {friends.local_date(saved.date)}"),
        h(
            "div.actions",
            button(
                _("Go to the room"),
                "go",
                f"room/{room}",
                look="" if saved.stage == "over" else "primary",
                data_first=True,
            ),
            # Any other is left from inside, so that the friends there hear of it.
            button(_("Leave"), "ask", f"confirm-leave:{room}")
            if saved.stage in ("over", "stopped")
            else None,
        ),
        key=room,
    )


def _rooms(friends: Friends) -> Node:
    rooms = h(
        "section.paper",
        h("h2", _("Your rooms")),
        h("ul.matches", *(_room(friends, saved) for saved in friends.rooms)),
    )
    make = h(
        "section.paper",
        h("h2", _("Invite friends")),
        h("p", _("Two to four players, each on their own device. Nobody needs an account.")),
        button(
            _("Make a room"), "go", "friends/new", look="" if friends.rooms else "primary", data_first=True
        ),
    )
    join = h("section.paper", h("h2", _("Join friends")), *code_entry(friends, _("Link or code")))
    papers = [rooms if friends.rooms else None, make, join]
    return sheet(_("Play with friends"), button(_("Menu"), "menu"), papers, name="rooms")


def _new_room(friends: Friends) -> Node:
    terms = friends.terms
    by_link = friends.by_link and terms.seat_count == 2
    ways = {"relays": _("Live"), "link": _("By link")}
    who = h(
        "section.paper",
        name_field(friends, "make-room"),
        players_choice(terms.seat_count),
        choice(_("How"), "carrier", ways, ["link" if by_link else "relays"])
        if terms.seat_count == 2
        else None,
        h("small", _("You send each turn through any messenger.")) if by_link else None,
        h("small", _("Computers can take the seats that are left.")) if terms.seat_count > 2 else None,
    )
    warning = (
        privacy(())
        if by_link
        else privacy(friends.profile.relays, button(_("Change relays"), "ask", "relays"))
    )
    make = button(_("Open the room"), "make-room", look="primary")
    papers = [h("div.column", who, warning), rules_choices(terms.rules)]
    return sheet(
        _("New room"),
        back_button(),
        [*papers],
        h("p", terms_text(terms.seat_count, terms.rules)),
        make,
        name="new-room",
    )


def _invitation(friends: Friends, offer: Offer) -> Node:
    invitation = offer.invitation
    welcome = h(
        "section.paper",
        h("h2", _("{name} invites you").format(name=invitation.host_name)),
        h("p", terms_text(invitation.players, invitation.rules)),
        name_field(friends, "accept"),
    )
    sit = button(_("Sit down"), "accept", look="primary", data_first=True)
    return sheet(
        _("Play with friends"), back_button(), [welcome, privacy(invitation.relays)], sit, name="invitation"
    )


def friends_screen(friends: Friends, saves: Saves) -> Node:
    if visit := friends.visit:
        return room_table(friends, visit, visit.table) if visit.table else lobby_screen(friends, visit)
    if friends.is_loading:
        wait = h("section.paper", h("p", _("Opening the room…"), role="status"))
        return sheet(_("Play with friends"), back_button(), [wait], name="loading")
    if friends.challenge:
        papers, start = challenge_parts(friends.challenge, saves)
        return sheet(_("Same deals"), back_button(), papers, start, name="same-deals")
    if friends.offer:
        return _invitation(friends, friends.offer)
    return _new_room(friends) if friends.route == "friends/new" else _rooms(friends)
