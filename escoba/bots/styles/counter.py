"""Counts every card."""

from escoba.bots.master.outlook import Outlook
from escoba.bots.master.playouts import Ending, candidates, try_moves
from escoba.bots.search import Search
from escoba.engine.moves import Move
from escoba.engine.scoring import whole_margin
from escoba.engine.view import View


def choose(view: View, seed: int) -> Search[Move]:
    moves, outlook = (yield from candidates(view)), Outlook(view)

    def judge(ending: Ending) -> int:
        return whole_margin(list(map(sum, zip(*outlook.points(ending), strict=True))), view.side)

    results = yield from try_moves(view, seed, moves, 0, judge)
    totals = [sum(weight * margins[place] for weight, margins in results) for place in range(len(moves))]
    return moves[totals.index(max(totals))]
