"""People at a real table, keeping score on a tab."""

from escoba.engine.scoring import Bonus
from tests.support.tabs import Tab


class Scorer(Tab):
    @classmethod
    def seating(cls, *names, rules=None, pairs=False, dealer=0, storage=None):
        tab = cls(storage, "")
        if rules:
            tab.saves.change_options(tab.saves.options._replace(rules=rules))
        tab.press("scorekeeper").press_if_offered("new-match").press(
            "sides", "pairs" if pairs else len(names)
        )
        for seat, name in enumerate(names):
            tab.type("name", seat, name)
        while tab.pad.dealer != dealer:
            tab.press("pass-deal")
        return tab.press("start")

    @property
    def pad(self):
        return self.screen.pad

    @property
    def totals(self):
        """As the board shows them."""
        return tuple(int(node.children[0].text) for node in self._plaque_parts("b"))

    def _plaque_parts(self, tag):
        ahead = list(self.session.draw().page)
        while (node := ahead.pop()).attributes.get("id") != "pad-totals":
            ahead += node.children
        return [part for plaque in node.children for part in plaque.children if part.identity[0] == tag]

    def sweep(self, *counts):
        for side, count in enumerate(counts):
            for _ in range(count):
                self.press("more-sweeps", side)
        return self

    def mark(self, **winners):
        for name, side in winners.items():
            self.press("won", f"{name.replace('_', '-')}:{side}")
        return self

    def all_to(self, side, *sweeps):
        """Scores a round in which one side wins every ordinary point."""
        self.press("score-round").sweep(*sweeps)
        return self.mark(**dict.fromkeys(self.screen.counted.unanswered, side)).press("save-round")

    def win(self, side):
        while self.offers("score-round"):
            self.all_to(side)
        return self

    def enter(self, categories):
        """Taps in a round that the engine scored, knowing only what people would count."""
        self.press("score-round").sweep(*categories[0].measures)
        for category in categories[1:]:
            name, most = category.name, max(category.measures)
            leaders = [side for side, measure in enumerate(category.measures) if measure == most]
            if isinstance(category.rule, Bonus) and not any(category.points):
                continue
            if most and len(leaders) == 1:
                self.press("won", f"{name}:{leaders[0]}")
            elif most and self.press_if_offered("tie", name).dialogs:
                self.press("tied", ":".join(map(str, leaders)))
            elif name in self.screen.counted.unanswered:
                self.press("nobody" if self.offers("nobody", name) else "tie", name)
        return self.press("save-round")
