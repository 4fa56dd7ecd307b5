"""The score of a match with real cards, and the tally of matches between the same people."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.engine.fields import as_integer, to_text
from escoba.engine.rules import Rules, for_table, format_rules
from escoba.engine.scoring import winner_of
from escoba.engine.seats import side_count
from escoba.game.lineage import Lineage, digests
from escoba.game.names import parse_name, plain_name, tidy_name
from escoba.game.players import Players, Seat
from escoba.game.record import parse_date
from escoba.game.scorekeeping.counted_round import CountedRound, blank_round

# A pair may be typed as one name, such as "Ana y Luis".
_BETWEEN_NAMES = re.compile(r" (?:y|e|and) |[&+,/]")


class Standing(NamedTuple):
    totals: tuple[int, ...]
    winner: int | None
    rounds: int  # that count. A correction may leave others after the one that won


class Correction(NamedTuple):
    place: int  # of the round, from 0
    counted: CountedRound  # with its changes so far


class Scorepad(NamedTuple):
    id: str  # copies of one match share it. A tournament's is TOURNAMENT/MATCH
    date: Annotated[str, parse_date]
    rules: Rules
    names: tuple[Annotated[str, parse_name], ...]  # by seat
    first_dealer: int = 0
    rounds: tuple[CountedRound, ...] = ()  # each keeps the rules that it was scored by
    draft: CountedRound | None = None  # the next round, half entered
    correction: Correction | None = None
    is_started: bool = False
    revision: int = 0  # it rises with each new state
    abandoned: tuple[str, ...] = ()  # the states that were corrected, as in a Lineage

    def checked(self) -> "Scorepad":
        seats = as_integer(len(self.names), "players", 2, 4)
        as_integer(self.first_dealer, "first_dealer", 0, seats - 1)
        if self.correction:
            as_integer(self.correction.place, "place", 0, len(self.rounds) - 1)
        self._check_rounds(self._is_well_formed)
        return self._replace(rules=for_table(self.rules, seats))

    def checked_against_the_deck(self) -> "Scorepad":
        """It is too slow to do for every save at every visit."""
        self._check_rounds(lambda counted: counted.is_possible)
        return self

    def _is_well_formed(self, counted: CountedRound) -> bool:
        names = {rule.name for rule in counted.questions}
        return (
            len(counted.sweeps) == self.sides
            and not (counted.unanswered and any(counted is scored for scored in self.rounds))
            and all(name in names and one in counted.forms(name) for name, one in counted.answers.items())
        )

    def _check_rounds(self, is_sound: Callable[[CountedRound], bool]) -> None:
        for place, counted in [*enumerate([*self.rounds, self.next_round]), *filter(None, [self.correction])]:
            if not is_sound(counted):
                raise MalformedError(lazy("no deal can give the points of round {round}", round=place + 1))

    @property
    def lineage(self) -> Lineage:
        terms = [format_rules(self.rules), self.names, self.first_dealer]
        rounds = ([format_rules(one.rules), one.sweeps, sorted(one.answers.items())] for one in self.rounds)
        steps = [self.id, *map(to_text, [terms, *rounds] if self.is_started else [])]
        return Lineage(digests(steps), self.abandoned)

    def following(self, before: "Scorepad") -> "Scorepad":
        """As the next state of that one."""
        old, new = before.lineage, self.lineage
        return self._replace(
            revision=before.revision + (old.steps != new.steps), abandoned=old.abandoned_for(new)
        )

    def comes_from(self, other: "Scorepad") -> bool:
        """Not if it would lose a round that the other has half entered."""
        is_next_state = self.revision > other.revision
        drops_draft = (
            is_next_state and other.draft and not self.draft and len(self.rounds) == len(other.rounds)
        )
        return self.revision >= other.revision and not drops_draft and self.lineage.comes_from(other.lineage)

    @property
    def sides(self) -> int:
        return side_count(len(self.names), self.rules)

    @property
    def players(self) -> Players:
        return Players(tuple(Seat(name=name) for name in self.names)).under(self.rules)

    @property
    def side_names(self) -> list[str]:
        return list(map(self.players.side_name, range(self.sides)))

    @property
    def standing(self) -> Standing:
        totals = (0,) * self.sides
        for number, counted in enumerate(self.rounds, 1):
            totals = tuple(map(sum, zip(totals, counted.points, strict=True)))
            if (winner := winner_of(self.rules, totals)) is not None:
                return Standing(totals, winner, number)
        return Standing(totals, None, len(self.rounds))

    @property
    def dealer(self) -> int:
        """The seat that deals next."""
        return (self.first_dealer + self.standing.rounds) % len(self.names)

    @property
    def tournament(self) -> str:
        """The id of the one that it is part of, or no text."""
        return self.id.rpartition("/")[0]

    @property
    def is_blank(self) -> bool:
        return not self.rounds and not self.draft

    @property
    def next_round(self) -> CountedRound:
        return self.draft or blank_round(self.rules, self.sides)

    def seating(self, seats: int, partners: bool) -> "Scorepad":
        """For a pad with no rounds."""
        return self._replace(
            names=(*self.names, "", "")[:seats],
            rules=for_table(self.rules._replace(partners=partners), seats),
            first_dealer=self.first_dealer % seats,
            draft=None,
        )

    def under(self, rules: Rules) -> "Scorepad":
        """From the next round on. The sides stay as they are."""
        rules = rules._replace(partners=self.rules.partners)
        return self._replace(rules=rules, draft=self.draft and self.draft.under(rules), correction=None)

    def with_round(self, index: int, counted: CountedRound | None) -> "Scorepad":
        """Adds, replaces or removes one."""
        rounds = (*self.rounds[:index], *([counted] if counted else []), *self.rounds[index + 1 :])
        draft = self.draft if index < len(self.rounds) else None
        return self._replace(rounds=rounds, draft=draft, correction=None)


def merge_pads(one: Scorepad, other: Scorepad) -> Scorepad | None:
    """The copy that came from the other, corrected or carried on. None if they have gone different ways."""
    later = (pad for pad, rest in ((one, other), (other, one)) if pad.comes_from(rest))
    return max(
        later, key=lambda pad: (len(pad.next_round.answers), pad.next_round.sweeps, repr(pad)), default=None
    )


def _identities(pad: Scorepad) -> list[tuple[str, ...]]:
    """By side, its people, however their names were typed. Namesakes are told apart by their order."""
    found: list[tuple[str, ...]] = []
    for side in range(pad.sides):
        names = (plain_name(tidy_name(name)) for name in pad.names[side :: pad.sides])
        parts = (part for name in names for part in _BETWEEN_NAMES.split(name))
        people = tuple(sorted(re.sub(r"[\s.'\u2019-]", "", part) for part in parts))
        found.append((*people, str(sum(people == earlier[:-1] for earlier in found))))
    return found


class Result(NamedTuple):
    """All that the tally needs of a match."""

    id: str
    revision: int
    sides: list[tuple[str, ...]]
    winner: int | None


def result_of(pad: Scorepad) -> Result:
    return Result(pad.id, pad.revision, _identities(pad), pad.standing.winner)


def tally(pad: Scorepad, results: Iterable[Result]) -> list[int]:
    """By side, the matches won among the same sides. Of a match's copies, this or else the latest counts."""
    own, wins = result_of(pad), Counter[tuple[str, ...]]()
    latest = {one.id: one for one in sorted(results, key=lambda one: one.revision)} | {own.id: own}
    for other in latest.values():
        if other.winner is not None and sorted(other.sides) == sorted(own.sides):
            wins[other.sides[other.winner]] += 1
    return [wins[side] for side in own.sides]
