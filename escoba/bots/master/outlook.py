"""The points that each side can expect from a round, judged at the end of a hand."""

from functools import cached_property
from operator import mul

from escoba.bots.master.countback import countback_chances
from escoba.bots.master.fitted import WEIGHTS
from escoba.bots.master.odds import CERTAIN, chance
from escoba.bots.master.playouts import Ending
from escoba.bots.master.standings import (
    UNIT,
    Race,
    count_race,
    places,
    race_for,
    race_terms,
    settled,
    sweep_terms,
)
from escoba.engine.cards import ALL_CARDS
from escoba.engine.scoring import SWEEPS, CategoryRule, Countback, OneCard, categories_of, score
from escoba.engine.view import View

POINT = CERTAIN


class Outlook:
    def __init__(self, view: View) -> None:
        self._view = view
        self._weights = WEIGHTS[view.players, len(view.piles)]
        self._places = places(len(view.piles), view.dealer)
        self._raced = categories_of(view.rules)[1:]
        self._chances: dict[tuple[CategoryRule, Race], list[int]] = {}
        self._countbacks: dict[tuple[Race, ...], list[int]] = {}
        self._further_sweeps: dict[tuple[int, ...], list[int]] = {}

    def points(self, ending: Ending) -> list[list[int]]:
        """By category, in the score sheet's order, then by side."""
        piles, sweeps, table, total, _last_capturer = ending
        if not self._view.stock_size:
            categories = score(self._view.rules, piles, sweeps)
            return [[POINT * points for points in category.points] for category in categories]
        terms = sweep_terms(ALL_CARDS ^ table ^ sum(piles), total)
        further = self._further_sweeps.get(terms)
        if further is None:
            further = [self._weighed(SWEEPS, place, terms) * POINT // UNIT for place in self._places]
            self._further_sweeps[terms] = further
        rows = [[POINT * made + more for made, more in zip(sweeps, further, strict=True)]]
        for rule in self._raced:
            if isinstance(rule, Countback):
                rows.append(self._countback(rule, ending))
            else:
                race = race_for(rule, piles, table)
                rows.append(self._chances.get((rule, race)) or self._judge(rule, race))
        return rows

    def _weighed(self, rule: CategoryRule, place: int, terms: tuple[int, ...]) -> int:
        return int(sum(map(mul, self._weights[rule.name, place], terms))) // UNIT

    def _judge(self, rule: CategoryRule, race: Race) -> list[int]:
        rules = self._view.rules
        chances = self._chances[rule, race] = []
        for side, place in enumerate(self._places):
            known = settled(rule, race, side, rules)
            if known is None:
                chances.append(chance(self._weighed(rule, place, race_terms(rule, race, side, rules))))
            else:
                chances.append(CERTAIN * known)
        return chances

    def _countback(self, rule: Countback, ending: Ending) -> list[int]:
        races = tuple([count_race(cards, ending.piles, ending.table) for cards in rule.ranks])
        if races not in self._countbacks:
            ties_score = self._view.rules.ties == "all"
            self._countbacks[races] = countback_chances(races, self._table_shares, ties_score=ties_score)
        return self._countbacks[races]

    @cached_property
    def _table_shares(self) -> tuple[int, ...]:
        """By side, its chance of a wanted card on the table, going by what becomes of the seven of Coins."""
        rule = next(rule for rule in self._raced if isinstance(rule, OneCard))
        return tuple(self._judge(rule, count_race(rule.cards, (0,) * len(self._places), rule.cards)))
