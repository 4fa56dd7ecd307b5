"""The controls that change a match's options: the remembered ones, or those of a room being made."""

from collections.abc import Callable

from escoba._language import N_, _
from escoba.engine.rules import MOST_TARGET, RULE_SETS, options_of, parse_rules
from escoba.storage.match_options import MatchOptions
from escoba.storage.saves import Saves
from escoba.ui.actions import on
from escoba.ui.describe import rules_name
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, translated
from escoba.ui.words import for_deck

_AID_TITLES = {"unseen": N_("Unseen cards"), "suggest": N_("Suggested play")}
_PACE_TITLES = {"slow": N_("Slow"), "normal": N_("Normal"), "quick": N_("Quick")}
_TARGETS = (11, 15, 21, 31)
# By field of `Rules`: its question, and the label of each value.
_OPTIONS = {
    "fourth": (
        N_("Besides cards, Coins and the seven of Coins, a point for"),
        {
            "sevens": N_("The most sevens"),
            "setenta": N_("The best setenta, card by card"),
            "setenta-points": N_("The best setenta, adding its points"),
        },
    ),
    "ties": (N_("When a point is tied"), {"all": N_("All who tie score it"), "none": N_("Nobody scores it")}),
    "opening": (
        N_("If the first four table cards total 30"),
        {"total": N_("The dealer has two sweeps"), "pairs": N_("Two sweeps only if they make two fifteens")},
    ),
}


class OptionsEditor:
    def __init__(self, read: Callable[[], MatchOptions], write: Callable[[MatchOptions], None]) -> None:
        self._read, self._write = read, write

    def rules(self, name: str) -> None:
        self._write(self._read()._replace(rules=RULE_SETS[name]))

    def target(self, points: int) -> None:
        self.option("target", points)

    def option(self, name: str, value: str | int) -> None:
        options = self._read()
        self._write(options._replace(rules=parse_rules(options_of(options.rules) | {name: value})))

    def players(self, count: int) -> None:
        self._write(self._read()._replace(seat_count=count).with_a_person())

    def pace(self, name: str) -> None:
        self._write(self._read()._replace(pace=name))

    def aid(self, name: str) -> None:
        self._write(self._read()._replace(aids=self._read().aids ^ {name}))

    def players_choice(self) -> Node:
        counts = {count: str(count) for count in (2, 3, 4)}
        return choice(_("Players"), lambda count: on(self.players, count), counts, [self._read().seat_count])

    def pace_choice(self) -> Node:
        return choice(
            _("Speed"), lambda name: on(self.pace, name), translated(_PACE_TITLES), [self._read().pace]
        )

    def aids_choice(self) -> list[Node]:
        titles, chosen = translated(_AID_TITLES), self._read().aids
        note = _("Asking for a suggestion makes a match count as practice, as do Undo and Restart.")
        return [
            choice(_("Aids"), lambda name: on(self.aid, name), titles, chosen, "switches"),
            h("small", note),
        ]

    def rules_choices(self) -> Node:
        rules, names = self._read().rules, {name: rules_name(name) for name in RULE_SETS}
        return h(
            "section.paper",
            choice(_("Rules"), lambda name: on(self.rules, name), names, [rules.base]),
            *self._target_choices(rules.target),
            *(self._option_choice(name, getattr(rules, name)) for name in _OPTIONS),
        )

    def _target_choices(self, target: int) -> list[Node]:
        less, more = on(self.target, target - 1), on(self.target, target + 1)
        stepper = h(
            "div.choice.stepper",
            h("span", _("Play to")),
            button("\N{MINUS SIGN}", less, aria_label=_("One point less"), disabled=target == 1),
            h("b", str(target), role="status"),
            button("+", more, aria_label=_("One point more"), disabled=target == MOST_TARGET),
        )
        usual = {points: str(points) for points in _TARGETS}
        return [stepper, choice(_("Usual"), lambda points: on(self.target, points), usual, [target])]

    def _option_choice(self, name: str, chosen: str) -> Node:
        title, labels = _OPTIONS[name]
        return choice(
            for_deck(_(title)),
            lambda value: on(self.option, name, value),
            translated(labels),
            [chosen],
            "list",
        )


def saved_options(saves: Saves) -> OptionsEditor:
    return OptionsEditor(lambda: saves.options, saves.change_options)
