"""For a newcomer who already plays: their cards, their rules and their way to play, and then the deal."""

from escoba._language import _
from escoba.app.match.new_match import after_asking, challenge
from escoba.app.screen import Context, Screen, link
from escoba.engine.notation import parse_card
from escoba.engine.rules import CLASSIC, RULE_SETS, Rules
from escoba.features.settings.choices import (
    WAYS_TO_PLAY,
    deck_choice,
    pictured,
    way_to_play,
    with_way_to_play,
)
from escoba.features.settings.regions import usual_deck, usual_rule_set
from escoba.game.ladder.next_match import FIRST_FOR_A_PLAYER
from escoba.game.regulars import REGULARS
from escoba.storage.notes import Experience, Tips
from escoba.storage.preferences import Preferences
from escoba.storage.schema import EXPERIENCE, TIPS
from escoba.ui.actions import on
from escoba.ui.cards import card_of_deck
from escoba.ui.describe import rules_name
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import button, choice, main_button

_COMMON_SETS = ("classic", "setenta", "argentina")
_OWN = "own"


class WelcomeScreen(Screen):
    """Nothing is saved until the deal, so that going back leaves the player a newcomer."""

    route = "welcome"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # What they have already chosen, in Settings or from a relative's link, comes before the region.
        preferences, rules, region = (
            context.saves.preferences,
            context.saves.options.rules,
            context.device.region,
        )
        has_deck = "deck" in preferences.changed_at or preferences.deck != Preferences().deck
        has_rules = "rules" in context.saves.options.changed_at or rules != CLASSIC
        self._deck = preferences.deck if has_deck else usual_deck(region)
        self._rules = rules if has_rules else RULE_SETS[usual_rule_set(region)]
        self._way = way_to_play(preferences)
        self._careful_way = "confirm" if self._way == "quick" else self._way
        self._sets = {name: RULE_SETS[name] for name in _COMMON_SETS}
        if self._rules not in self._sets.values():
            self._sets = {_OWN: self._rules} | {name: RULE_SETS[name] for name in _COMMON_SETS[:2]}

    def deck(self, name: str) -> None:
        self._deck = name

    def rules(self, name: str) -> None:
        self._rules = self._sets[name]

    def way(self, name: str) -> None:
        self._way = name

    def new_deal(self) -> None:
        after_asking(self.context, self._deal)  # another tab may have dealt meanwhile

    def _deal(self) -> None:
        context, saves = self.context, self.context.saves
        saves.change_preferences(with_way_to_play(saves.preferences, self._way)._replace(deck=self._deck))
        saves.change_options(saves.options._replace(rules=self._rules))
        saves[EXPERIENCE].add(Experience(already_played=True))
        saves[TIPS].add(Tips(ended=True))
        context.refresh()
        challenge(context, FIRST_FOR_A_PLAYER)

    def view(self) -> Node:
        rival = REGULARS[FIRST_FOR_A_PLAYER]
        against = h("small", _("against {name}").format(name=rival.name))
        label = h("span.first-deal", portrait(rival.portrait, "pleased"), h("b", _("Deal")), " ", against)
        choices = (
            deck_choice(lambda name: on(self.deck, name), self._deck),
            self._rules_choice(),
            self._way_choice(),
        )
        return h(
            "main.sheet-screen.welcome",
            h("header", button(_("Menu"), link(self.context, "")), h("h1", _("How do you play?"))),
            h("div.scroller", h("section.paper", *choices)),
            h("footer", main_button(label, on(self.new_deal))),
        )

    def _cards(self, codes: str) -> list[Node]:
        return [card_of_deck(parse_card(code), self._deck) for code in codes.split()]

    def _rules_label(self, name: str, rules: Rules) -> Node:
        codes, detail = "7o 7c 7e", _("sevens, to {target}")
        if rules.fourth.startswith("setenta"):
            codes, detail = "7o 7c 6e 1b", _("setenta, to {target}")
        if name in (_OWN, "setenta"):
            detail = _("to {target} points")
        title = _("Yours") if name == _OWN else rules_name(name)
        return pictured(h("span.few-cards", *self._cards(codes)), title, detail.format(target=rules.target))

    def _rules_choice(self) -> Node:
        labels = {name: self._rules_label(name, rules) for name, rules in self._sets.items()}
        chosen = [name for name, rules in self._sets.items() if rules == self._rules]
        return choice(_("Your rules"), lambda name: on(self.rules, name), labels, chosen, "pictures")

    def _way_choice(self) -> Node:
        tapped = h("span.tapped", *self._cards("7o"))
        confirmed = h("span.taps", tapped, h("span.tapped", h("span.little-button")))
        labels = {
            self._careful_way: pictured(confirmed, _("Tap and confirm")),
            "quick": pictured(h("span.taps", tapped), _(WAYS_TO_PLAY["quick"][0])),
        }
        return choice(_("To play a card"), lambda name: on(self.way, name), labels, [self._way], "pictures")


def open(context: Context, _path: str) -> Screen | str:
    return WelcomeScreen(context) if context.saves.is_newcomer else ""
