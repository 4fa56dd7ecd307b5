"""Who sits where, and what each seat and side is called."""

from typing import NamedTuple

from escoba.engine.match import Match
from escoba.engine.seats import side_count, side_of

LONGEST_NAME = 12
# By seat, where "Computer" would not say which.
_COMPUTER_NAMES = ("Laurel", "Olivo", "Jazmín", "Romero")
_IN_A_SENTENCE = {"You": "you", "Computer": "the computer"}


def tidy_name(text: str) -> str:
    printable = "".join(letter for letter in text[:100] if letter.isprintable() or letter.isspace())
    return " ".join(printable.split())[:LONGEST_NAME].strip()


class Seat(NamedTuple):
    level: str | None = None  # None for a person
    name: str = ""


class Cast(NamedTuple):
    seats: tuple[Seat, ...]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def is_shared(self) -> bool:
        """Whether several people pass one device around."""
        return len(self.people) > 1

    @property
    def sides(self) -> list[int]:
        """In the order that scores are read: the first person's side, then the others."""
        count = side_count(len(self.seats))
        return [(self.people[0] + step) % count for step in range(count)]

    def viewer(self, match: Match) -> int:
        """The person who is to play, or else who played most recently."""
        seat = match.round.seat_of_play(len(match.round.moves))
        return min(self.people, key=lambda person: (seat - person) % len(self.seats))

    def members(self, side: int) -> list[int]:
        """A side's seats, people first."""
        seats = [seat for seat in range(len(self.seats)) if side_of(seat, len(self.seats)) == side]
        return sorted(seats, key=lambda seat: self.seats[seat].level is not None)

    def name(self, seat: int) -> str:
        level, name = self.seats[seat]
        if name := tidy_name(name):
            return name
        if level:
            return "Computer" if len(self.seats) == 2 else _COMPUTER_NAMES[seat]
        return f"Player {seat + 1}" if self.is_shared else "You"

    def side_name(self, side: int) -> str:
        return " & ".join(map(self.name, self.members(side)))

    def mention(self, *seats: int) -> str:
        """As in the middle of a sentence: "the computer", or "you and Olivo"."""
        return " and ".join(_IN_A_SENTENCE.get(name, name) for name in map(self.name, seats))

    def subject(self, *seats: int) -> str:
        mention = self.mention(*seats)
        return mention[0].upper() + mention[1:]

    def does(self, verb: str, *seats: int) -> str:
        """A subject and its verb: "You win", or "Ana wins"."""
        subject = self.subject(*seats)
        return f"{subject} {verb}{'' if len(seats) > 1 or subject == 'You' else 's'}"

    def in_order(self, by_side: tuple[int, ...]) -> str:
        return " to ".join(str(by_side[side]) for side in self.sides)


# The seats of a study.
PLAYER = 0
COMPUTER = 1
DUEL = Cast((Seat(), Seat("master")))


def against(level: str, players: int) -> Cast:
    return Cast((Seat(), *[Seat(level)] * (players - 1)))
