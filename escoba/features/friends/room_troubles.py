"""What keeps a room from going on, or a player from a seat in it."""

from typing import NamedTuple

from escoba._language import N_, _, lazy
from escoba.features.friends.open_room import OpenRoom
from escoba.features.friends.troubles import WRONG_CLOCK, update_offer
from escoba.features.friends.unsealing import can_unseal, unseal
from escoba.game.phrasing import listed
from escoba.game.players import Players
from escoba.online.nostr.refusals import blames_the_clock
from escoba.online.room import seating
from escoba.online.room.room import Room
from escoba.online.shared import turn_links
from escoba.ui.actions import on
from escoba.ui.notice import Notice

_NEWER = Notice("newer-room", N_("A friend has a newer version of Escoba. Update to play with them."))
_OLDER_BOTS = Notice(
    "older-bots",
    N_("The computer players have changed in a friend's newer version. Update to play with them."),
)
_NO_RELAY = Notice(
    "no-relay", N_("No connection to the room. Your plays are kept, and go out as soon as it is back.")
)
_NO_RELAY_YET = N_("No connection to the room, so nobody can join yet. The game keeps trying.")
_REFUSED = N_("This room's messages are being turned away. Its Connection details say why.")
_TOO_SLOW = Notice(
    "slow-relay",
    N_(
        "This room's server takes too few messages, so each play will wait for minutes. A new room can"
        " use another."
    ),
)
_UNSEEN = Notice(
    "wrong-clock",
    N_(
        "Your friends see you as not connected, because your clock seems to be wrong. Check the"
        " date and time."
    ),
)
# By cause, what an unaltered game never does. The first can also come of playing one seat on two phones.
_FOULS = {
    "plays": N_("Two different plays came for the same turn."),
    "shuffle": N_("The deck was shuffled in two different ways."),
    "seats": N_("The players were seated in two different ways."),
    "computer": N_("A computer's play was not the one that it would have made."),
    "deck": N_("The deck was tampered with."),
    "key": N_("A false key was sent for a card."),
    "card": N_("A card was played that had not been dealt."),
    "illegal": N_("A play was made that the rules do not allow."),
    "reveal": N_("A shuffle failed its check."),
    "unrevealed": N_("A shuffle was not shown in time to be checked."),
    "claim": N_("The win was claimed before the time was up."),
    "report": N_("A foul was reported that had not happened."),
}


class _Names(NamedTuple):
    """`str` lists them in the current language."""

    players: Players
    seats: tuple[int, ...]

    def __str__(self) -> str:
        return listed([self.players.name(seat) for seat in self.seats])


def _relay_notice(opened: OpenRoom) -> Notice:
    notice = _NO_RELAY if opened.room.is_dealt else _NO_RELAY._replace(wording=_NO_RELAY_YET)
    if reasons := [relay.refusal for relay in opened.connection.transport.relays.values() if relay.refusal]:
        notice = notice._replace(wording=WRONG_CLOCK if blames_the_clock(reasons[0]) else _REFUSED)
    if can_unseal(opened):
        return notice._replace(offers=((N_("Play by link"), on(unseal, opened)),))
    offers = ((N_("Play by link"), on(opened.use_links)),) if turn_links.can_use_links(opened.room) else ()
    return notice._replace(offers=offers)


def room_notices(opened: OpenRoom) -> list[Notice]:
    room, notices = opened.room, []
    if opened.participant.has_newer_friend:
        notices.append(_NEWER._replace(offers=update_offer(opened.context)))
    if room.seat in room.outdated:
        notices.append(_OLDER_BOTS._replace(offers=update_offer(opened.context)))
    elif room.outdated:
        text = N_("Waiting for {names} to update the game, so that the computer plays the same for everyone.")
        notices.append(Notice("friends-bots", lazy(text, names=_Names(room.players, tuple(room.outdated)))))
    if opened.connection.is_too_slow and not opened.carrier.is_by_link:
        notices.append(_TOO_SLOW)
    elif opened.connection.transport.is_cut_off and not opened.carrier.is_by_link:
        notices.append(_relay_notice(opened))
    elif opened.connection.is_clock_wrong:
        notices.append(_UNSEEN)
    return notices


def departure_text(room: Room) -> str:
    names = _Names(room.players, tuple(room.departed))
    text = _("{names} have left the room.") if room.departed[1:] else _("{names} has left the room.")
    return text.format(names=names) if room.departed else ""


def _blame(room: Room, cause: str, seat: int) -> str:
    whose = room.players.says([seat], _("That came from your game."), _("That came from {name}'s game."))
    return f"{_(_FOULS[cause])} {whose}"


def foul_text(room: Room) -> str:
    """Of the one that ended the match, if one did."""
    ending = room.ending
    return _blame(room, ending.cause, ending.loser) if ending and ending.cause in _FOULS else ""


def stop_texts(room: Room) -> list[str]:
    """This device vouches only for what it has proved itself."""
    assert room.outcome.stop is not None
    (finder, (cause, seat)), texts = room.outcome.stop, []
    if finder is None:
        texts.append(_blame(room, cause, seat))
    else:
        texts.append(_(_FOULS[cause]))
        if finder != room.seat:
            texts.append(_("It was {name}'s game that noticed.").format(name=room.players.name(finder)))
        if cause == "computer":
            texts.append(_("You may not all have the same version of the game."))
    return [*texts, _("The match cannot go on, and it does not count.")]


def seat_trouble(opened: OpenRoom) -> str:
    """Why this player has no seat, or else nothing."""
    room, claim = opened.room, opened.participant.claim
    hosts, host = seating.host_claim(room.invitation, room.claims)[1], room.invitation.host_name
    if seating.is_closed(room.invitation, room.claims) and not room.is_dealt:
        return _("{name} has closed this room.").format(name=host)
    if room.seat is not None or (claim is None and None in room.places):
        return ""
    texts = []
    if claim and seating.is_freed(room.own_key, claim, hosts):
        texts.append(_("{name} has taken you out of your seat.").format(name=host))
    elif claim and claim.seat and claim.seat < len(room.places) and room.places[claim.seat]:
        texts.append(_("{name} got that seat first.").format(name=room.players.name(claim.seat)))
    if None in room.places:
        return " ".join([*texts, _("Choose a free seat.")])
    return " ".join([*texts, _("This room is full. Ask {name} for a new one.").format(name=host)])
