"""Dealing from a seed to which everyone has given a share. Each device works out the computers' plays."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from escoba.engine.cards import Card
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.game import drawn_game, new_game
from escoba.online.room import seating
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import Line, Pledge, Stop, Stored, share_of
from escoba.online.room.outcome import Findings, Foul
from escoba.online.room.parts import Deal
from escoba.online.room.room import Room
from escoba.online.room.sealed_messages import Ledger, Pass, Sheet
from escoba.online.shared import lines


class SharedDeal(Deal):
    can_go_by_link = True

    def __init__(self, private_key: str) -> None:
        super().__init__()
        self._private_key = private_key

    def begin_again(self) -> None:
        super().begin_again()
        self._recalled: Sequence[Move] = ()

    def recall(self, moves: Sequence[Move], opened: Sequence[dict[int, Card]]) -> None:
        self._recalled = moves

    def follow(self, room: Room) -> Findings:
        pledges = {seat: room.log.pledges(key, room.number) for key, seat in room.people.items()}
        fouls = [
            Foul("shuffle", seat, tuple(said))
            for seat, said in pledges.items()
            if len({pledge.commit for pledge in said}) > 1
        ]
        stop = min(room.reports(), key=lambda report: report[0] != room.seat, default=None)
        shares = {seat: next(filter(None, (one.share for one in said)), "") for seat, said in pledges.items()}
        if not all(shares.values()):
            late = [seat for seat in pledges if not pledges[seat]] or [s for s in shares if not shares[s]]
            return Findings(tuple(fouls), stop, awaited=tuple(late))
        match = self.progress = self.progress or self._dealt(room, list(shares.values()))
        match.recall(self._recalled)
        self._recalled, said = (), self._lines(room, match)
        lines.follow(match, said)
        while (
            match.awaits_computer and not (room.outdated or stop) and (move := self.thinker.move(match.game))
        ):
            match.play(move)
            lines.follow(match, said)
        if (play := lines.contradicted_play(match, said)) is None:
            self._drop_repeated_lines(room, match, said)
        elif (seat := match.seat_of(play)) in pledges:
            index = play // PLAYS_IN_A_ROUND
            evidence = tuple(line for author, line in said if author == seat and line.round - index in (0, 1))
            fouls.append(Foul("plays", seat, evidence, index))
        else:
            stop = room.seat or 0, Stop("computer", seat)  # the versions may differ, which is nobody's fault
        plays = len(match.moves)
        seats = (match.seat_of(play) for play in range(plays, plays + 2 * len(room.places)))
        awaited = next(seat for seat in seats if seat in pledges)
        return Findings(tuple(fouls), stop, awaited=(awaited,), checked=plays)

    def play(self, room: Room, move: Move) -> Stored | None:
        if self.progress and self.progress.game.match.to_play == room.seat:
            self.progress.play(move)
        return None

    def words(self, room: Room, pledge: Pledge) -> Iterator[Stored]:
        finder, stop = room.findings.stop or (None, None)
        yield pledge._replace(
            share=share_of(self._private_key, room.number) if self._may_reveal(room) else pledge.share,
            stop=pledge.stop or (stop if finder == room.seat else None),
        )
        if self.progress and room.seat is not None and not (stop or room.findings.fouls):
            yield from lines.lines_of(self.progress, room.seat, room.number)

    def needs(self, room: Room, entry: LogEntry) -> bool:
        return not isinstance(entry.message, Pass | Sheet | Ledger)

    def is_behind(self, room: Room) -> bool:
        """A friend has answered a play of this seat's that is not here."""
        reach = room.number, len(self.progress.moves) if self.progress else 0
        is_answered = any((line.match, line.end) > reach for _key, line in room.log.said(Line))
        return is_answered and (room.seat in room.findings.awaited or room.stage != "playing")

    def _dealt(self, room: Room, shares: list[str]) -> LiveMatch:
        seed = sha256("/".join(["escoba/seed", *shares]).encode()).hexdigest()
        terms = room.invitation.rules, room.players, seed, room.date()
        return LiveMatch(drawn_game(*terms) if room.cuts else new_game(*terms, room.number))

    def _lines(self, room: Room, match: LiveMatch) -> list[tuple[int, Line]]:
        return [(seat, line) for seat, line in room.said(Line) if match.seat_of(line.end - 1) == seat]

    def _may_reveal(self, room: Room) -> bool:
        """Only once nobody who will play can still choose a share."""
        if room.has_left:
            return False
        if room.is_dealt:
            return not room.outcome.is_halted and len(room.seats_that()) == len(room.people)
        # With two seats, a guest knows who the other will be. That spares play by link two messages.
        host, _ = seating.host_claim(room.invitation, room.claims)
        return len(room.places) == 2 and not room.is_host and bool(room.log.pledges(host, room.number))

    def _drop_repeated_lines(self, room: Room, match: LiveMatch, said: list[tuple[int, Line]]) -> None:
        """Also those that have proved false: the seat has since made that play, or a later one."""
        by_length = sorted(said, key=lambda item: item[1].end)
        best = {(seat, line.slot): line for seat, line in by_length if lines.confirms(match, line)}
        people = room.people

        def is_wanted(entry: LogEntry) -> bool:
            line, kept = entry.message, best.get((people.get(entry.author, -1), entry.message.slot))
            return not (kept and isinstance(line, Line) and line != kept and line.end <= kept.end)

        room.log.keep(is_wanted)
