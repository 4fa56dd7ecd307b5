"""How do you play at home? The named rule sets, and every option."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.app.sending import SharingDialog
from escoba.engine.rules import MOST_TARGET, RULE_SETS, Rules
from escoba.online.rules_link import rules_code
from escoba.ui.actions import on
from escoba.ui.describe import ONE_ROUND, named_set, rules_name, rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.rule_words import OPTION_WORDS, answers_of, options_for, rules_summary, set_line, with_answer
from escoba.ui.widgets import button, choice, control, explained, main_button
from escoba.ui.words import for_deck

_TARGETS = (11, 15, 21, 30, 31)
_OWN = "own"


def remember_rules(context: Context, rules: Rules) -> None:
    context.saves.change_options(context.saves.options._replace(rules=rules))


class RulesDialog(Dialog):
    """`chosen` hears of every change at once. Partners are asked about only if `players` is 4."""

    def __init__(self, context: Context, rules: Rules, players: int, chosen: Callable[[Rules], None]) -> None:
        super().__init__(context)
        self.players, self._chosen = players, chosen
        self._own: Rules | None = None  # kept on offer, so that trying a named set loses nothing
        self._hold(rules)

    def _hold(self, rules: Rules) -> None:
        self.held = rules
        if rules != named_set(rules):
            self._own = rules

    def change(self, rules: Rules) -> None:
        self._hold(rules)
        self._chosen(rules)

    def rules(self, name: str) -> None:
        picked = self._own if self._own and name == _OWN else RULE_SETS[name]
        self.change(picked._replace(partners=self.held.partners))

    def adjust(self) -> None:
        self.context.show(AdjustDialog(self.context, self))

    def send_rules(self) -> None:
        self.context.show(SendRulesDialog(self.context, self.held))

    def make_usual(self) -> None:
        remember_rules(self.context, self._as_usual)

    @property
    def _as_usual(self) -> Rules:
        usual = self.context.saves.options.rules
        return self.held if self.players == 4 else self.held._replace(partners=usual.partners)

    def view(self) -> list[Node]:
        # Rules that are chosen for a room or for real cards belong to that match alone.
        is_usual = self._as_usual == self.context.saves.options.rules
        keep = None if is_usual else button(_("Make these my usual rules"), on(self.make_usual))
        own = {_OWN: explained(_("Your own rules"), rules_text(self._own))} if self._own else {}
        labels = own | {name: explained(rules_name(name), set_line(name)) for name in RULE_SETS}
        pressed = self.held.base if self.held == named_set(self.held) else _OWN
        sets = choice(
            _("These are common ways to play. Choose the nearest, and adjust it if you like."),
            lambda name: on(self.rules, name),
            labels,
            [pressed],
            "list",
        )
        return self.frame(
            _("How do you play at home?"),
            [
                h(
                    "div.rules-picker.rule-sets",
                    sets,
                    keep,
                    button(_("Send to a relative"), on(self.send_rules)),
                )
            ],
            button(_("Adjust"), on(self.adjust)),
            main_button(_("Done"), on(self.close)),
        )


class AdjustDialog(Dialog):
    def __init__(self, context: Context, picker: RulesDialog) -> None:
        super().__init__(context)
        self._picker = picker

    def target(self, points: int) -> None:
        self._picker.change(self._picker.held._replace(target=points))

    def option(self, name: str, answer: str) -> None:
        self._picker.change(with_answer(self._picker.held, name, answer))

    def done(self) -> None:
        self.close()
        self._picker.close()

    def view(self) -> list[Node]:
        options = map(self._option_choice, options_for(self._picker.players))
        return self.frame(
            _("Adjust the rules"),
            [h("div.rules-picker", self._target_choice(), *options)],
            button(_("Back"), on(self.close)),
            main_button(_("Done"), on(self.done)),
        )

    def _target_choice(self) -> Node:
        target = self._picker.held.target
        less, more = on(self.target, target - 1), on(self.target, target + 1)
        stepper = h(
            "div.choice.stepper",
            h("span", _("Play to")),
            button("\N{MINUS SIGN}", less, aria_label=_("One point less"), disabled=target == 1),
            h("b", str(target), role="status"),
            button("+", more, aria_label=_("One point more"), disabled=target == MOST_TARGET),
        )
        usual = {points: str(points) for points in _TARGETS} | {ONE_ROUND: _("One round")}
        example = _("After a round, {target} to {less} wins. At {target} each, play goes on.")
        if target == ONE_ROUND:
            example = _("One round decides the match. If it ends level, another is played.")
        return h(
            "div.rules-target",
            stepper,
            choice(_("Usual"), lambda points: on(self.target, points), usual, [target], "untitled"),
            h("small", example.format(target=target, less=target - 1)),
        )

    def _option_choice(self, name: str) -> Node:
        question, answers = OPTION_WORDS[name]
        return choice(
            for_deck(_(question)),
            lambda answer: on(self.option, name, answer),
            {
                value: explained(for_deck(_(label)), for_deck(_(example)))
                for value, (label, example) in answers.items()
            },
            answers_of(self._picker.held, name),
            "switches" if name == "bonuses" else "list",
        )


class SendRulesDialog(SharingDialog):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules

    def view(self) -> list[Node]:
        sender, address = self.sender, rules_code(self._rules).link(self.context.device.address)
        # The outcome comes before the rules, which may not fit on a phone.
        body = [
            h("p", _("Whoever opens the link sees these rules, and can make them their own.")),
            h("code", address) if sender.outcome == "failed" else None,
            sender.view(),
            h("h3", rules_text(self._rules)),
            rules_summary(self._rules, 4),
        ]
        send = main_button(_("Share or copy"), on(sender.send, address))
        return self.frame(_("Send to a relative"), body, button(_("Close"), on(self.close)), send)


class RulesControls:
    """For the usual rules, which new matches are given; or, with `own`, for those of one room."""

    def __init__(
        self, context: Context, players: int = 4, own: tuple[Rules, Callable[[Rules], None]] | None = None
    ) -> None:
        self._context, self._players = context, players
        self._rules, self._choose = own or (context.saves.options.rules, self._remember)

    def _remember(self, rules: Rules) -> None:
        remember_rules(self._context, rules)

    def house_rules(self) -> None:
        self._context.show(RulesDialog(self._context, self._rules, self._players, self._choose))

    def opener(self, title: str = "") -> Node:
        label = explained(title or _("How do you play at home?"), rules_text(self._rules))
        return control("button.button.house-rules", on(self.house_rules), label)
