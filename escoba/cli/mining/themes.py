"""What a study is about. A theme holds if it tells every best play from the most tempting failure."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from escoba.engine.moves import is_sweep
from escoba.engine.round import Round
from escoba.engine.scoring import CategoryRule, Count, OneCard, points_of, score, whole_margin
from escoba.game.analysis import Choice, temptation
from escoba.game.players import COMPUTER, PLAYER


class _Contrast(NamedTuple):
    start: Round
    right: Choice
    wrong: Choice

    def leads(self, kind: type[CategoryRule]) -> list[tuple[int, int]]:
        """After the right play and the wrong one, in each category of just that kind."""
        pairs = zip(self.right.end.score(), self.wrong.end.score(), strict=True)
        return [
            (right.lead(PLAYER), wrong.lead(PLAYER)) for right, wrong in pairs if type(right.rule) is kind
        ]


def _wins_the_seven_of_coins(contrast: _Contrast) -> bool:
    return (1, -1) in contrast.leads(OneCard)


def _tips_a_majority(contrast: _Contrast) -> bool:
    return any(right == 1 > wrong for right, wrong in contrast.leads(Count))


def _ties_a_majority(contrast: _Contrast) -> bool:
    return (0, -1) in contrast.leads(Count)


def _takes_the_last_capture(contrast: _Contrast) -> bool:
    end = contrast.right.end
    if (end.last_capturer, contrast.wrong.end.last_capturer) != (PLAYER, COMPUTER):
        return False
    without_leftovers = score(end.rules, [pile ^ end.leftovers for pile in end.piles], end.sweeps)
    return whole_margin(points_of(without_leftovers), PLAYER) < contrast.right.margin


def _denies_a_sweep(contrast: _Contrast) -> bool:
    return contrast.right.end.sweeps[COMPUTER] < contrast.wrong.end.sweeps[COMPUTER]


def _sets_up_a_sweep(contrast: _Contrast) -> bool:
    start, right, wrong = contrast
    return right.end.sweeps[PLAYER] > wrong.end.sweeps[PLAYER] and not is_sweep(right.move, start.table)


def _holds_back(contrast: _Contrast) -> bool:
    return not contrast.right.move.taken and bool(contrast.wrong.move.taken)


def _takes_fewer(contrast: _Contrast) -> bool:
    return 0 < contrast.right.move.taken.bit_count() < contrast.wrong.move.taken.bit_count()


THEME_TESTS: dict[str, Callable[[_Contrast], bool]] = {
    "seven-of-coins": _wins_the_seven_of_coins,
    "tip-majority": _tips_a_majority,
    "tie-majority": _ties_a_majority,
    "last-capture": _takes_the_last_capture,
    "deny-sweep": _denies_a_sweep,
    "set-up-sweep": _sets_up_a_sweep,
    "hold-back": _holds_back,
    "take-fewer": _takes_fewer,
}


def themes_of(start: Round, compared: Sequence[Choice]) -> tuple[str, ...]:
    wrong = temptation(compared, start)
    contrasts = [_Contrast(start, right, wrong) for right in compared if right.margin == compared[0].margin]
    return tuple(name for name, holds_for in THEME_TESTS.items() if all(map(holds_for, contrasts)))
