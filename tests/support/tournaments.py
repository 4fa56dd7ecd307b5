"""Tournaments to test with, and someone who runs one on a tab."""

from escoba.engine.rules import CLASSIC
from escoba.game.scorekeeping.tournament import changes, swiss
from escoba.game.scorekeeping.tournament.facts import Tournament
from tests.support.scoring_table import Scorer
from tests.support.screens import nodes_in, text_of


def people(count):
    return [f"{first}{last}" for last in ("na", "lo", "ti", "ra", "mi") for first in "AEIOUBCDFGHJKL"][:count]


def started(system, size, seed=0, rounds=None):
    rounds = (rounds or min(swiss.usual_rounds(size), swiss.most_rounds(size))) if system == "swiss" else 0
    blank = Tournament(f"{seed:012x}", "2027-01-01T18:00:00Z", CLASSIC, system, rounds, {}, {})
    return changes.begun(blank, [(name,) for name in people(size)], 0)


class Organiser(Scorer):
    @classmethod
    def starting(cls, entrants, system, storage=None):
        """With a list, or so many players."""
        text = "\n".join(people(entrants)) if isinstance(entrants, int) else entrants
        return (
            cls(storage, "tournament/new").type("entrants", "", text).press("system", system).press("start")
        )

    @property
    def opened(self):
        return self.screen.opened

    @property
    def schedule(self):
        return self.opened.schedule

    @property
    def names(self):
        return [self.opened.name(key) for key in self.schedule.entrants]

    @property
    def words(self):
        drawing = self.session.draw()
        return " ".join(map(text_of, drawing.dialog or drawing.page))

    def seats(self):
        """The names at each table on show."""
        tables = (one for one in nodes_in(self.session.draw().page) if one.identity[2] == "tourney-table")
        return [tuple(text_of(side.children[0]) for side in table.children[1:]) for table in tables]

    def result(self, table, *points):
        self.press("result", table)
        for side, one in enumerate(points):
            self.type("points", side, str(one))
        return self.press("save-result")

    def play_round(self):
        while numbers := [value for name, value in self.within_reach() if name == "next-result"]:
            self.result(numbers[0], 15, int(numbers[0]) % 15)
        return self

    def play_out(self):
        while not self.play_round().schedule.is_over:
            self.press("draw-round" if self.offers("draw-round") else "show-round")
        return self

    def person(self, name):
        key = list(self.schedule.entrants)[self.names.index(name)]
        return self.press("page", "people").press("entrant", key)

    def leave(self, name):
        return self.person(name).press("presence", "away").press("page", "round")

    def arrive(self, name):
        self.press("page", "people").press("arrival").type("name", "", name)
        return self.press("add-entrant").press("page", "round")
