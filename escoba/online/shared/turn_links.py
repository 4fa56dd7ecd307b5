"""Play with no relay: each link carries whatever the other person is not known to have."""

from escoba.online.codes import Code
from escoba.online.room.envelopes import pack
from escoba.online.room.invitation import BY_LINK, TURN
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import Claim, Exhibit, Line, Lineup, Pledge, Stored
from escoba.online.room.participant import Participant
from escoba.online.room.room import Room
from escoba.online.shared.lines import confirms


def can_use_links(room: Room) -> bool:
    return room.seats_for_people == 2 and room.stage != "full" and room.deal.can_go_by_link


def _reach(message: Stored) -> tuple[int, int]:
    """How far into the room a message lies: its match, and the plays of it."""
    if isinstance(message, Line):
        return message.match, message.end
    return (message.match, 0) if isinstance(message, Pledge) else (0, 0)


def _unacknowledged(participant: Participant) -> list[LogEntry]:
    """A friend's own words show what they have seen: nobody plays on from a position that they lack."""
    room = participant.room
    theirs = [entry.message for entry in room.log.entries if entry.author in room.friends]
    progress, number = room.progress, room.number
    trusted = (
        word
        for word in theirs
        if not isinstance(word, Line) or word.match != number or (progress and confirms(progress, word))
    )
    seen = max(map(_reach, trusted), default=(0, 0))

    def is_owed(word: Stored) -> bool:
        if isinstance(word, Exhibit) or (isinstance(word, Pledge) and (word.resigned or word.stop)):
            return seen[0] <= word.match
        if isinstance(word, Claim):
            # It also gives the bots' versions, which can change at any time.
            is_unknown = not any(isinstance(pledge, Pledge) and pledge.share for pledge in theirs)
            return is_unknown or room.seats_for_people < len(room.places)
        if isinstance(word, Lineup):
            return seen == (0, 0)
        return _reach(word) >= seen and (isinstance(word, Pledge) or _reach(word) > seen)

    return [entry for entry in participant.own_events() if is_owed(entry.message)]


def is_link_due(participant: Participant) -> bool:
    """Whether the friend can do nothing until they get one."""
    room = participant.room
    if room.stage == "playing":
        assert room.progress is not None
        return room.progress.game.match.to_play in room.friends.values()
    if room.stage not in ("over", "stopped") or room.has_asked_for_rematch:
        return True
    if room.result and room.result.resigned not in (None, room.seat) and not room.result.has_fouled:
        return False
    return any(not isinstance(entry.message, Claim) for entry in _unacknowledged(participant))


def turn_code(participant: Participant) -> Code:
    room = participant.room
    kind = BY_LINK if room.is_host and not room.is_dealt else TURN
    return room.invitation.code(kind, *(pack(entry.event) for entry in _unacknowledged(participant)))


def seating_code(participant: Participant) -> Code:
    """The host's lineup alone, which shows anyone else that the room is full."""
    lineups = (entry.event for entry in participant.own_events() if isinstance(entry.message, Lineup))
    return participant.room.invitation.code(TURN, *map(pack, lineups))
