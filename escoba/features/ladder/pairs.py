"""The ladder for pairs, with a regular who has been beaten as the player's partner."""

from escoba._language import _
from escoba.app.match.new_match import after_asking, challenge_pair, full_rules, play_next_regular
from escoba.features.ladder.frame import HOME, LadderScreen
from escoba.features.ladder.stairs import play_label, rival_card, step
from escoba.game.ladder.championship import HOLDER
from escoba.game.ladder.next_match import step_above
from escoba.game.ladder.pairs import Pair, pair_name, rival_pairs
from escoba.game.regulars import REGULARS, names_of
from escoba.ui.actions import on
from escoba.ui.describe import ONE_ROUND, rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import button, control, main_button


class PairsScreen(LadderScreen):
    route, parents = f"{HOME}/pairs", ("", HOME)
    _chosen_partner: str | None = None
    _chosen: Pair | None = None  # until the player taps a step, whichever is next

    def partner(self, level: str) -> None:
        self._chosen_partner, self._chosen = level, None

    def pair(self, *rivals: str) -> None:
        self._chosen = rivals[0], rivals[1]

    def challenge(self, partner: str, rivals: Pair) -> None:
        self._deal(partner, rivals, full_rules(self.context.saves).target)

    def one_round(self, partner: str, rivals: Pair) -> None:
        self._deal(partner, rivals, ONE_ROUND)

    def _deal(self, partner: str, rivals: Pair, target: int) -> None:
        after_asking(self.context, lambda: challenge_pair(self.context, partner, rivals, target))

    def _usual_partner(self) -> str | None:
        """The one at the table just now, or else of the latest rung, or else the strongest."""
        honours, current = self.honours, self.context.saves.matches.current
        players = current.players if current and current.players.has_partners else None
        seated = players and players.seats[(players.people[0] + 2) % 4].level

        def claim(level: str) -> tuple[bool, str]:
            return level == seated, max(
                honours.earned.get(pair_name(level, pair), "") for pair in rival_pairs(level)
            )

        return max(reversed(honours.beaten), key=claim, default=None)

    def view(self) -> Node:
        partner = self._chosen_partner or self._usual_partner()
        steps = rival_pairs(partner or HOLDER)
        beaten = self.honours.pairs_beaten(partner) if partner else []
        following = step_above(steps, beaten) if partner else None
        chosen = self._chosen if self._chosen in steps else following
        stairs = (
            step(
                pair,
                on(self.pair, *pair),
                h("span.beaten", role="img", aria_label=_("Beaten")) if pair in beaten else None,
                (),
                is_next=pair == following,
                is_chosen=pair == chosen,
            )
            for pair in steps
        )
        progress = _("{count} of {total} beaten") if beaten else _("{total} pairs to beat")
        return h(
            "main.sheet-screen.ladder.for-pairs",
            self.header(_("The ladder for pairs"), progress.format(count=len(beaten), total=len(steps))),
            h(
                "div.stairway",
                h("ol.stairs", *stairs),
                self._card(partner, chosen or steps[-1]) if partner else self._invitation(),
            ),
        )

    def _card(self, partner: str, rivals: Pair) -> Node:
        beaten, regular = self.honours.beaten, REGULARS[partner]
        place = beaten.index(partner)

        def arrow(offset: int, label: str, icon: str) -> Node | None:
            action = on(self.partner, beaten[(place + offset) % len(beaten)])
            return (
                control("button.icon-button", action, key=icon, data_icon=icon, aria_label=label)
                if beaten[1:]
                else None
            )

        picker = h(
            "div.partner",
            arrow(-1, _("Previous partner"), "step-back"),
            portrait(regular.portrait, "pleased"),
            arrow(1, _("Next partner"), "step-on"),
        )
        words = [
            h("h2", _("With {name}").format(name=regular.name)),
            h("p", _("Your partner") if not beaten[1:] else _("Your partner. The arrows choose another.")),
            h(
                "small",
                _("Any regular whom you have beaten will be your partner. Each has a ladder of their own."),
            ),
        ]
        label = play_label(
            _("Against {names}").format(names=names_of(rivals)), rules_text(full_rules(self.context.saves))
        )
        return rival_card(
            picker,
            words,
            button(_("One round"), on(self.one_round, partner, rivals)),
            main_button(label, on(self.challenge, partner, rivals)),
        )

    def _invitation(self) -> Node:
        regular = REGULARS[self.context.saves.ladder.next_match.level]
        words = [
            h("h2", _("First, a partner")),
            h("p", _("Beat a regular, and they will play on your side.")),
        ]
        play = main_button(_("Play {name}").format(name=regular.name), on(play_next_regular, self.context))
        return rival_card(portrait(regular.portrait), words, play)
