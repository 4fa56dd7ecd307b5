"""Which rows of different days' standings belong to one person."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import combinations

from escoba.game.deal_day import OWN, DealDay, likeness


@dataclass(eq=False)
class _Name:
    """All that the days say of the rows with one name."""

    rows: dict[date, str] = field(default_factory=dict)  # the name as each day spells it
    senders: set[str] = field(default_factory=set)
    signatures: set[str] = field(default_factory=set)
    aliases: set[str] = field(default_factory=set)  # the name itself, its senders and its signatures

    def differs_from(self, other: "_Name") -> bool:
        """Nobody has two rows in a day, and as in whose.py, another sender or signature is someone else."""
        clues = (self.senders, other.senders), (self.signatures, other.signatures)
        have_met = not self.rows.keys().isdisjoint(other.rows)
        return have_met or any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in clues)

    def could_be(self, other: "_Name") -> bool:
        return not (self.aliases.isdisjoint(other.aliases) or self.differs_from(other))


def _names(days: Sequence[DealDay]) -> list[_Name]:
    names = defaultdict[str, _Name](_Name)
    for kept in days:
        for result in kept.results:
            names[likeness(result.name)].rows[kept.day] = result.name
        for origin in kept.origins:
            name = names[likeness(origin.name)]
            name.senders |= {likeness(origin.sender)} - {""}
            name.signatures |= {likeness(origin.signed)} - {""}
    for spelling, name in names.items():
        name.aliases = {spelling, *name.senders, *name.signatures}
    return [name for name in names.values() if name.rows]


def _one_person(names: Sequence[_Name]) -> tuple[str, dict[date, str]]:
    rows = {day: spelling for name in names for day, spelling in name.rows.items()}
    return OWN if OWN in rows.values() else rows[max(rows)], rows


def people(days: Sequence[DealDay]) -> dict[str, dict[date, str]]:
    """By each person's latest name, that of their row on each day that they played."""
    waiting, found = _names(days), list[list[_Name]]()
    while waiting:
        linked = [waiting.pop()]
        for name in linked:  # which grows, until nobody else could be any of them
            linked += filter(name.could_be, waiting)
            waiting = [other for other in waiting if other not in linked]
        # A María who could be either of two is given to neither.
        is_in_doubt = any(one.differs_from(other) for one, other in combinations(linked, 2))
        found += [[name] for name in linked] if is_in_doubt else [linked]
    return dict(map(_one_person, found))
