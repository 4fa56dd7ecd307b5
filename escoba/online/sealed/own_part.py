"""This device's part in a sealed deal: its secrets, and the passes and keys that it owes."""

from collections.abc import Iterator
from typing import TypeVar

from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.game import Game
from escoba.online.room.log import reach
from escoba.online.room.room import Room
from escoba.online.room.sealed_messages import Pass, Sheet
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.deck import SealedDeck
from escoba.online.sealed.locks import locks_of, round_secret
from escoba.online.sealed.reading import bot_versions, deck_of
from escoba.online.sealed.round import SealedRound

# The next deck is shuffled from this play on, so that nobody waits for it.
_MID_ROUND = PLAYS_IN_A_ROUND // 2
_Kind = TypeVar("_Kind", Pass, Sheet)


def _own(room: Room, kind: type[_Kind], deck: SealedDeck) -> list[_Kind]:
    own = (one for key, one in room.log.said(kind) if key == room.own_key)
    return [one for one in own if reach(one) == (deck.match, deck.index)]


def _takes_part(room: Room) -> bool:
    """No match begins behind the back of a player who would then be on the clock."""
    return not room.has_left and bool(room.progress or room.is_on_show or not room.company.has_clock)


class OwnPart:
    def __init__(self, room_id: str, private_key: str, arithmetic: Arithmetic) -> None:
        self._room_id, self._private_key, self._arithmetic = room_id, private_key, arithmetic

    def secret(self, room: Room, deck: SealedDeck) -> str:
        """The one that made its keys, whatever passes have come since. Empty if the log cannot tell."""
        inputs = [one.after for one in deck.passes_of(room.seat or 0)[:1]] + [deck.digest]
        inputs += [one.after for one in _own(room, Pass, deck) if one.shuffles]
        given = [item for sheet in _own(room, Sheet, deck) for item in sheet.keys[:1]]
        for after in inputs:
            secret = round_secret(self._private_key, self._room_id, deck.match, deck.index, after)
            if all(locks_of(secret).card_keys[place] == key for place, key in given):
                return secret
        return ""

    def next_pass(self, room: Room, deck: SealedDeck) -> Pass | None:
        """If it is this seat's. Once it has put its card keys on one deck, it never does on another."""
        if deck.next_maker != room.seat or deck.spoiler(checks_the_curve=False) is not None:
            return None
        has_locked = any(not one.shuffles for one in _own(room, Pass, deck))
        if has_locked or any(sheet.keys for sheet in _own(room, Sheet, deck)):
            return None
        return deck.next_pass(self.secret(room, deck))

    def passes(self, room: Room, seat: int, index: int, plays: int) -> Iterator[Pass]:
        """Those that it has made and the next, for that round and for whatever deal is to follow."""
        stage, number = room.stage, room.number
        decks = {(number, index): stage in ("lobby", "shuffling", "playing")}
        if stage == "playing" and plays >= _MID_ROUND:
            decks[number, index + 1] = True
        elif stage == "over" and room.is_on_show and not room.departed:
            decks[number + 1, 0] = True
        for deal, goes_on in decks.items():
            deck = deck_of(room, *deal, self._arithmetic)
            yield from deck.passes_of(seat)
            due = self.next_pass(room, deck) if goes_on and _takes_part(room) else None
            if due and due.points:
                yield due

    def sheet(self, room: Room, current: SealedRound, game: Game, seat: int) -> Sheet:
        """With the keys that are due, and on the host's device with a computer's play."""
        sheet, bots = current.sheets[seat], bot_versions(room)
        if room.outcome.is_halted:
            return sheet._replace(secret=sheet.secret or current.secret)
        # Keys go with its second pass, which spares a visit to friends who are never there together.
        has_locked = len(current.deck.passes_of(seat)) == 2 and current.secret
        if sheet.secret or not (has_locked and _takes_part(room)):
            return sheet
        do_versions_agree = not bots or (room.people.keys() <= room.claims.keys() and not room.outdated)
        if not sheet.keys:
            return current.with_keys(sheet._replace(bots=bots), 0) if do_versions_agree else sheet
        mover = current.seat_to_play
        move = room.deal.thinker.move(game) if mover not in (None, seat) and do_versions_agree else None
        return current.with_play(move) if move else current.with_keys(sheet, current.plays)
