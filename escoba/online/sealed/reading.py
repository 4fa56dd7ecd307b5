"""A round's passes and sheets, picked out of a room's log."""

from collections.abc import Iterator
from itertools import combinations, takewhile

from escoba.bots.levels import VERSIONS
from escoba.online.room.log import reach
from escoba.online.room.messages import Stored
from escoba.online.room.outcome import Foul
from escoba.online.room.room import Room
from escoba.online.room.sealed_messages import Pass, Sheet
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.deck import SealedDeck


def contradictions(room: Room) -> Iterator[Foul]:
    """Each pair proves its foul by itself, in whatever round."""
    for (seat, one), (author, other) in combinations(room.said(Pass), 2):
        if seat == author and one.contradicts(other):
            yield Foul("shuffle", seat, (one, other), one.round)
    for (seat, sheet), (author, second) in combinations(room.said(Sheet), 2):
        if seat == author and sheet.contradicts(second):
            yield Foul("plays", seat, (sheet, second), sheet.round)


def sheets_of(room: Room, index: int) -> dict[int, Sheet]:
    """All that each person has said in a round, less whatever contradicts what they said first."""
    sheets = dict.fromkeys(room.people.values(), Sheet(room.number, index))
    for seat, sheet in room.said(Sheet):
        if sheet.round == index and not sheets[seat].contradicts(sheet):
            sheets[seat] = sheets[seat].joined(sheet)
    return sheets


def deck_of(room: Room, match: int, index: int, arithmetic: Arithmetic) -> SealedDeck:
    """Before the deal it goes as far as the seats are filled, and only once round."""
    people, filled = room.people, len(list(takewhile(bool, room.places)))
    passes = ((key, one) for key, one in room.log.said(Pass) if reach(one) == (match, index))
    said = [(people[key], one) for key, one in passes if key in people]
    makers = [seat for seat in people.values() if seat < filled]
    return SealedDeck(match, index, makers, said, arithmetic, laps=1 + room.is_dealt)


def evidence_of(room: Room, person: int, index: int) -> tuple[Stored, ...]:
    said: list[tuple[int, Pass | Sheet]] = [*room.said(Sheet), *room.said(Pass)]
    return tuple(word for seat, word in said if (seat, word.round) == (person, index))


def bot_versions(room: Room) -> int:
    """Those of the table's computers on this device, as a sheet has them."""
    return sum(VERSIONS[place.level] for place in room.places if place and place.level)
