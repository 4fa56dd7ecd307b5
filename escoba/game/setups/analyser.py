"""What each play of a setup is worth, averaged over whatever the setup leaves out."""

from typing import NamedTuple

from escoba.bots.solver import WORK_LIMIT
from escoba.engine.match import Match
from escoba.engine.view import View
from escoba.game.coach.weighing import Weighing, sample, weigh
from escoba.game.setups.cases import CASES, Case, averaged, is_crowded, next_round, weigh_cases
from escoba.game.setups.hinges import Hinges, find_hinges
from escoba.game.setups.imagining import imagined, possible_capturers
from escoba.game.setups.setup import Setup, possible_plays
from escoba.slices import Search, finish

_FIRST_CASES = 12


class Analysis(NamedTuple):
    start: Match  # one of the rounds that fit
    view: View  # with no imagined card in its piles, for the reasons
    weighing: Weighing
    is_exact: bool = False


class Analyser:
    """Each step improves on the last. If no round fits, making it or its first step raises IllegalError."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.has_whole_piles = possible_plays(setup) == [setup.plays_shown]
        self.analysis: Analysis | None = None
        self.hinges: Hinges | None = None  # they are found last
        self.is_weighed = False
        self._rounds, self._cases = imagined(setup), list[Case]()

    def step(self) -> Search[None]:
        found = self.analysis
        if found is None:
            self.analysis = yield from self._glance()
        elif self.is_weighed:
            self.hinges = yield from find_hinges(self.setup, self._cases, found.weighing.options[0])
        else:
            seeds = range(len(self._cases), CASES if self._cases else _FIRST_CASES)
            whole = self.has_whole_piles
            self._cases += yield from self._whole(found.view) if whole else weigh_cases(self._rounds, seeds)
            weighing, self.is_weighed = averaged(self._cases), whole or len(self._cases) == CASES
            is_exact = weighing.is_exact and self.setup.sweeps is not None
            self.analysis = found._replace(weighing=weighing, is_exact=is_exact)

    def _glance(self) -> Search[Analysis]:
        start = yield from next_round(self._rounds)
        view = start.view(0)
        # A card that may be in a pile is as unseen as one in the stock.
        imaginary = (sum(view.piles) ^ sum(self.setup.piles)).bit_count()
        known = view._replace(piles=self.setup.piles, stock_size=view.stock_size + imaginary)
        return Analysis(start, known, (yield from sample(view, plays=0)))

    def _whole(self, view: View) -> Search[list[Case]]:
        """Who captured last matters only in the last hand, and seldom there."""
        capturers = [view.last_capturer] if view.stock_size else possible_capturers(self.setup, view.piles)
        cases = []
        for capturer in capturers:
            case = view._replace(last_capturer=capturer)
            can_solve = not (capturers[1:] and (yield from is_crowded(view)))
            search = weigh(case, work_limit=WORK_LIMIT) if can_solve else sample(case)
            cases.append(Case(case, (yield from search)))
        first, *others = ({one.move: one.margin for one in case.weighing.options} for case in cases)
        return cases[:1] if all(other == first for other in others) else cases


def analyse(setup: Setup) -> Analysis:
    analyser = Analyser(setup)
    while not (analyser.analysis and analyser.is_weighed):
        finish(analyser.step())
    return analyser.analysis
