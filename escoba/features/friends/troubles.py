"""What keeps a player from a room, or a room from going on, in a player's words."""

from escoba._language import N_, Phrase, _, lazy
from escoba.app.notices import Notice
from escoba.engine.errors import EscobaError, NewerFormatError
from escoba.features.friends.open_room import OpenRoom
from escoba.game.phrasing import listed
from escoba.online.room import seating, turn_links
from escoba.online.room.room import Room

_UPDATE = ((N_("Update"), "update"),)
_NEWER = Notice(
    "newer-room", N_("A friend has a newer version of Escoba. Update to play with them."), _UPDATE
)
_OLDER_BOTS = Notice(
    "older-bots", N_("Your computer players are older than a friend's. Update to play with them."), _UPDATE
)
_NO_RELAY = Notice("no-relay", N_("No relay answers. Your plays are kept, and go out when one does."))
_NO_RELAY_YET = N_("No relay answers, so the players cannot meet yet. The game keeps trying.")
_REFUSED = N_("No relay takes this room's messages. One says: {reason}")
_WRONG_CLOCK = N_("The relays refuse this device's messages. Check that its date and time are right.")
_STOPS = {
    "plays": N_("Two different plays came from {name} for the same turn."),
    "computer": N_("The devices worked out different plays for {name}."),
    "shuffle": N_("Two different shares of the shuffle came from {name}."),
    "seats": N_("Two different seatings came from {name}."),
}


def trouble(wording: str | Phrase, offers: tuple[tuple[str, str], ...] = ()) -> Notice:
    """The answer to something that the player has just done."""
    return Notice("trouble", wording, offers)


NO_NAME = trouble(N_("Type your name first, so that your friends know who you are."))
NO_SUCH_ROOM = trouble(N_("That room is not in this browser. To join one, open its invitation."))
OWN_INVITATION = trouble(N_("That is your own invitation. Each friend opens it on their own device."))
RELAY_NEEDED = trouble(N_("Three or four players need a relay. Add one, or choose two players."))
NOT_LOADED = trouble(N_("Online play could not be loaded. Check the connection, and try again."))
STRAY_TURN = trouble(
    N_(
        "That turn belongs to a match that is not in this browser. Copy its code, open the app or browser"
        " where you began, and paste it in Play with friends."
    ),
    ((N_("Copy code"), "copy-stray-turn"),),
)
STRAY_COPIED = trouble(N_("Copied. Paste it in Play with friends, where you began the match."))
STRAY_NOT_COPIED = trouble(N_("The browser did not let the game copy it. Copy the link from the message."))


def of_error(error: EscobaError) -> Notice:
    return trouble(error.wording, _UPDATE if isinstance(error, NewerFormatError) else ())


def _relay_notice(visit: OpenRoom) -> Notice:
    notice = _NO_RELAY if visit.room.is_dealt else _NO_RELAY._replace(wording=_NO_RELAY_YET)
    if reasons := [relay.refusal for relay in visit.connection.transport.relays.values() if relay.refusal]:
        is_clock = any(word in reasons[0] for word in ("created_at", "creation date", "expired"))
        notice = notice._replace(wording=_WRONG_CLOCK if is_clock else lazy(_REFUSED, reason=reasons[0]))
    offers = ((N_("Play by link"), "use-links"),) if turn_links.is_for_two(visit.room) else ()
    return notice._replace(offers=offers)


def room_notices(visit: OpenRoom) -> list[Notice]:
    room, notices = visit.room, []
    if visit.participant.has_newer_friend:
        notices.append(_NEWER)
    if room.seat in room.outdated:
        notices.append(_OLDER_BOTS)
    elif room.outdated:
        text = N_("Waiting for an update by {names}: every device needs the same computer players.")
        notices.append(
            Notice("friends-bots", lazy(text, names=listed(list(map(room.players.name, room.outdated)))))
        )
    if visit.connection.transport.is_cut_off and not visit.goes_by_link:
        notices.append(_relay_notice(visit))
    return notices


def stop_texts(room: Room) -> list[str]:
    assert room.stop is not None
    stop, finder = room.stop
    found = _(_STOPS[stop.cause]).format(name=room.players.name(stop.seat))
    reporter = (
        [] if finder is None else [_("{name}'s device found this.").format(name=room.players.name(finder))]
    )
    reason = (
        _("They may be running different versions of the game.")
        if stop.cause == "computer"
        else _("That can happen when one seat is played from two devices.")
    )
    return [
        found,
        *reporter,
        reason,
        _("The match has stopped, so that nobody plays on at a different table."),
    ]


def seat_trouble(visit: OpenRoom) -> str:
    """Why this player has no seat, or else nothing."""
    room, claim = visit.room, visit.participant.claim
    hosts, host = seating.host_claim(room.invitation, room.claims)[1], room.invitation.host_name
    if seating.is_closed(room.invitation, room.claims) and not room.is_dealt:
        return _("{name} has closed this room.").format(name=host)
    if room.seat is not None or (claim is None and None in room.places):
        return ""
    texts = []
    if claim and seating.is_freed(room.own_key, claim, hosts):
        texts.append(_("{name} has freed your seat.").format(name=host))
    elif claim and claim.seat and claim.seat < len(room.places) and room.places[claim.seat]:
        texts.append(_("{name} got that seat first.").format(name=room.players.name(claim.seat)))
    if None in room.places:
        return " ".join([*texts, _("Choose a free seat.")])
    return " ".join([*texts, _("This room is full. Ask {name} for a new one.").format(name=host)])
