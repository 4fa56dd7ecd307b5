"""The dialogs of Play with friends."""

from escoba._language import _
from escoba.app.dialog import Dialog
from escoba.features.friends.lobby import seat_list
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.parts import (
    address_field,
    code_entry,
    relay_statuses,
    sending,
    terms_text,
    trouble,
)
from escoba.features.friends.routes import Friends
from escoba.online.nostr.addresses import relay_name
from escoba.online.room.presence import REACTIONS
from escoba.online.room.turn_links import is_for_two
from escoba.storage.match_options import MatchOptions
from escoba.ui.dialog_parts import frame, question
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, pace_choice


def _room(visit: OpenRoom, options: MatchOptions) -> list[Node]:
    room = visit.room
    by_link = (
        button(_("Play by link"), "ask", "reply")
        if visit.goes_by_link
        else button(_("Play by link"), "use-links")
    )
    is_apart = not visit.connection.connected & room.friends.keys()
    body = [
        h("p", terms_text(room.invitation.players, room.invitation.rules)),
        seat_list(visit),
        pace_choice(options),
        h(
            "div.actions",
            button(_("Resign"), "ask", "confirm-resign") if room.stage == "playing" else None,
            button(_("Fair play"), "proof"),
            by_link if is_for_two(room) and is_apart else None,
        ),
        h("div.actions", button(_("Menu"), "menu"), button(_("Settings"), "settings")),
        h("small", _("The room waits for you in Play with friends.")),
        relay_statuses(visit),
    ]
    return frame(_("Room"), body, button(_("Resume"), "close", look="primary", data_first=True))


def _relays(friends: Friends) -> list[Node]:
    profile = friends.profile
    rows = [
        h(
            "li",
            h("b", relay_name(url)),
            button(
                _("Remove"), "remove-relay", url, aria_label=_("Remove {name}").format(name=relay_name(url))
            ),
            key=url,
        )
        for url in profile.relays
    ]
    usual = None if profile.own_relays is None else button(_("Use the usual ones"), "usual-relays")
    body = [
        h("p", _("The rooms that you make use all of these at once. One that works is enough.")),
        h("ul.places", *rows) if rows else h("p", _("With none, two people can still play by link.")),
        address_field(friends, "relay", _("Another relay's address"), "add-relay"),
        trouble(friends),
        h("div.actions", button(_("Add"), "add-relay"), usual),
    ]
    return frame(_("Relays"), body)


def room_dialog(friends: Friends, dialog: Dialog, options: MatchOptions) -> list[Node] | None:
    visit = friends.visit
    match dialog.name:
        case "pause" if visit:
            return _room(visit, options)
        case "relays":
            return _relays(friends)
        case "reactions":
            words = (button(_(text), "react", word) for word, text in REACTIONS.items())
            return frame(_("Say"), [h("div.reactions", *words)])
        case "reply" if visit:
            entry = [*code_entry(friends, _("Your friend's reply")), trouble(friends)]
            again = [h("h3", _("Your last turn")), *sending(friends, visit.link, _("Send your turn"))]
            return frame(_("Play by link"), [*entry, *again])
        case "confirm-resign":
            return question(
                dialog, _("Resign this match?"), _("It ends for everyone, and you lose."), _("Resign")
            )
        case "confirm-leave":
            text = _(
                "The room is removed from this device. You cannot return to a match that has been dealt"
                " there. Finished matches stay in History."
            )
            return question(dialog, _("Leave this room?"), text, _("Leave"))
    return None
