"""Who sits where, and what each seat and side is called."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple
from unicodedata import normalize

from escoba._language import _, language, pgettext
from escoba.bots.levels import LEVELS
from escoba.engine.rules import Rules
from escoba.engine.seats import side_count
from escoba.engine.view import View
from escoba.game.names import numbered, parse_name, tidy_name
from escoba.game.phrasing import capitalised, listed, score_text, team_text
from escoba.game.regulars import GUEST_PORTRAITS, REGULARS, Regular

# By seat, for a computer whose regular already has a seat.
_GUEST_NAMES = ("Laurel", "Olivo", "Jazmín", "Romero")
# Someone who takes one of these as a name is spoken to: never "You wins" or "Gana Tú".
_PRONOUNS = ("you", "tú", "tu")


class Seat(NamedTuple):
    level: Annotated[str, LEVELS] | None = None  # None for a person
    name: Annotated[str, parse_name] = ""


class Players(NamedTuple):
    seats: tuple[Seat, ...]
    here: int | None = None  # this device's seat, when the other people play on their own
    has_four_sides: bool = False  # four players, each for themselves
    has_regulars: bool = True  # a study's rival is nobody in particular

    def under(self, rules: Rules) -> "Players":
        return self._replace(has_four_sides=side_count(len(self.seats), rules) == 4)

    @property
    def has_partners(self) -> bool:
        return len(self.seats) == 4 and not self.has_four_sides

    def side_of(self, seat: int) -> int:
        return seat % 2 if self.has_partners else seat

    @property
    def is_online(self) -> bool:
        return self.here is not None

    @property
    def is_with_stranger(self) -> bool:
        """Friends always give their names. With a stranger, this device's seat has none."""
        return self.here is not None and not self.seats[self.here].name

    @property
    def people(self) -> list[int]:
        """Those at this device."""
        if self.here is not None:
            return [self.here]
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    def with_stand_ins(self) -> "Players":
        """With the master in the seat of each person who is on another device."""
        seats = [
            seat if seat.level or number in self.people else seat._replace(level="master")
            for number, seat in enumerate(self.seats)
        ]
        return self._replace(seats=tuple(seats), here=None)

    @property
    def is_shared(self) -> bool:
        """Whether several people pass one device around."""
        return len(self.people) > 1

    @property
    def sides(self) -> list[int]:
        """In the order that scores are read: the first person's side, then the others."""
        count = 2 if self.has_partners else len(self.seats)
        return [(self.people[0] + step) % count for step in range(count)]

    def viewer(self, view: View) -> int:
        """The person who is to play, or else who played most recently. Any seat's view tells it."""
        seat = view.seat_of_play(len(view.moves))
        return min(self.people, key=lambda person: (seat - person) % len(self.seats))

    def members(self, side: int) -> list[int]:
        """A side's seats, people first."""
        seats = [seat for seat in range(len(self.seats)) if self.side_of(seat) == side]
        return sorted(seats, key=lambda seat: (self.seats[seat].level is not None, seat != self.here))

    def regular(self, seat: int) -> Regular | None:
        """The character in a computer's seat. Of two seats at one level, only the first is that regular."""
        level, name = self.seats[seat]
        if level is None or tidy_name(name) or not self.has_regulars or Seat(level) in self.seats[:seat]:
            return None
        return REGULARS.get(level)

    def portrait(self, seat: int) -> str:
        """For a seat where nobody has chosen one."""
        regular = self.regular(seat)
        return regular.portrait if regular else GUEST_PORTRAITS[seat]

    def name(self, seat: int) -> str:
        """No two are alike: the second Ana is "Ana 2", and the third "Ana 3". Records keep what was typed."""
        return _names(self, language())[seat]

    def has_namesake(self, seat: int) -> bool:
        return self.name(seat) != self.plain_name(seat)

    def plain_name(self, seat: int) -> str:
        level, name = self.seats[seat]
        if name := tidy_name(name):
            return name
        if regular := self.regular(seat):
            return regular.name
        if level:
            return _GUEST_NAMES[seat] if self.has_regulars else _("Computer")
        return _("You") if self.people == [seat] else _("Player {number}").format(number=seat + 1)

    def side_name(self, side: int) -> str:
        return team_text([self.name(seat) for seat in self.members(side)])

    def is_you(self, seat: int) -> bool:
        """Whether the seat is spoken to, rather than of."""
        if self.is_online:
            return seat == self.here
        level, name = self.seats[seat]
        return level is None and (
            self.name(seat).lower() in _PRONOUNS if tidy_name(name) else not self.is_shared
        )

    def _is_the_computer(self, seat: int) -> bool:
        return self.seats[seat].level is not None and not self.has_regulars

    def _called(self, seats: Sequence[int], you: str, computer: str) -> str:
        return listed(
            [
                you if self.is_you(seat) else computer if self._is_the_computer(seat) else self.name(seat)
                for seat in seats
            ]
        )

    def mention(self, *seats: int) -> str:
        """As in the middle of a sentence: "the computer", or "you and Olivo"."""
        return self._called(seats, _("you"), _("the computer"))

    def recipient(self, *seats: int) -> str:
        """As after "for", where Spanish has another pronoun: "para ti"."""
        return self._called(seats, pgettext("after a preposition", "you"), _("the computer"))

    def subject(self, *seats: int) -> str:
        return capitalised(self.mention(*seats))

    def says(
        self, seats: Sequence[int], you: str, one: str, you_two: str = "", two: str = "", /, **fields: object
    ) -> str:
        """The form of a translated sentence that agrees with these seats: ganas, gana, ganas con…, ganan.

        It may use `{who}`, their mention; `{name}`, as in a caption; and in `you_two`, `{partner}`, which
        spares Spanish the choice between "vosotros" and "ustedes".
        """
        is_you = any(map(self.is_you, seats))
        text = (you_two if is_you else two) if seats[1:] else you if is_you else one
        who = self.subject(*seats) if text.startswith("{who}") else self.mention(*seats)
        name = self._called(seats, _("You"), pgettext("before a verb", "Computer"))
        return text.format(who=who, name=name, partner=self.name(min(seats, key=self.is_you)), **fields)

    def in_order(self, by_side: tuple[int, ...]) -> str:
        return score_text(by_side[side] for side in self.sides)


def _likeness(name: str) -> str:
    """The same for names that read alike."""
    plain = "".join(filter(str.isprintable, normalize("NFKC", name))).casefold()
    return _PRONOUNS[0] if plain in _PRONOUNS else plain


@lru_cache(16)
def _names(players: Players, _language: str) -> list[str]:
    names: list[str] = []
    for seat in range(len(players.seats)):
        name, taken = players.plain_name(seat), set(map(_likeness, names))
        tries = (name, *(numbered(name, number) for number in range(2, len(players.seats) + 1)))
        names.append(next(one for one in tries if _likeness(one) not in taken))
    return names


# The seats of a study.
PLAYER = 0
COMPUTER = 1
DUEL = Players((Seat(), Seat("master")), has_regulars=False)


def against(level: str, players: int) -> Players:
    return Players((Seat(), *[Seat(level)] * (players - 1)))
