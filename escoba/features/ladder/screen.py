"""The ladder: a step for each regular, and a card about the one who is chosen."""

from escoba._language import _
from escoba.app.match.new_match import after_asking, challenge
from escoba.app.screen import Context, Screen, link
from escoba.bots.registry import BOTS
from escoba.engine.rules import Rules
from escoba.game.ladder import Ladder
from escoba.game.regulars import REGULARS
from escoba.ui.actions import on
from escoba.ui.describe import ONE_ROUND, level_name, named_set, rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.regulars.introductions import introduction
from escoba.ui.widgets import button, control, main_button


def _record(climb: Ladder, level: str) -> str:
    if not (climb.wins[level] or climb.losses[level]):
        return _("Not played yet")
    return _("You: {wins} won, {losses} lost").format(wins=climb.wins[level], losses=climb.losses[level])


def _standing(climb: Ladder, level: str) -> str:
    return _("Beaten") if climb.wins[level] else _("Up next") if level == climb.next else ""


def _progress(climb: Ladder) -> str:
    if not climb.beaten:
        text = _("{total} rivals to beat")
    else:
        text = _("{count} of {total} beaten") if climb.next else _("All {total} beaten!")
    return text.format(count=len(climb.beaten), total=len(REGULARS))


def _rating(level: str) -> str:
    return _("Rating {number}").format(number=BOTS[level].rating)


class LadderScreen(Screen):
    route = "ladder"
    _chosen: str | None = None  # until the player taps a step, whoever is next

    def regular(self, level: str) -> None:
        self._chosen = level

    def challenge(self, level: str) -> None:
        after_asking(self.context, lambda: challenge(self.context, level, self._full_rules.target))

    def one_round(self, level: str) -> None:
        after_asking(self.context, lambda: challenge(self.context, level, ONE_ROUND))

    @property
    def _full_rules(self) -> Rules:
        """One round has a button of its own, even for a player whose usual length it is."""
        rules = self.context.saves.options.rules
        return rules._replace(target=named_set(rules).target) if rules.target == ONE_ROUND else rules

    def view(self) -> Node:
        context, climb = self.context, self.context.saves.results.ladder()
        chosen = self._chosen or climb.next or climb.beaten[-1]
        promise = _("They see only their own cards, and the deals are never rigged.")
        return h(
            "main.sheet-screen.ladder",
            h(
                "header",
                button(_("Menu"), link(context, "")),
                h(
                    "div",
                    h("h1", _("The ladder")),
                    h("p", _progress(climb)),
                ),
            ),
            h(
                "div.stairway",
                h("ol.stairs", *(self._step(climb, level, chosen) for level in REGULARS)),
                self._card(climb, chosen),
                h("div.promise", h("p", promise), button(_("Fair play"), link(context, "fair-play"))),
            ),
        )

    def _step(self, climb: Ladder, level: str, chosen: str) -> Node:
        regular, wins, losses = REGULARS[level], climb.wins[level], climb.losses[level]
        tally = (
            h("span.won-lost", f"{wins}\N{EN DASH}{losses}", aria_hidden="true") if wins or losses else None
        )
        standing, is_next = _standing(climb, level), level == climb.next
        plaque = h(
            "span.riser",
            h("b", regular.name),
            h("span.unseen", " ", ". ".join(filter(None, [standing, _record(climb, level)])), ". "),
            h("small", _rating(level)),
            h("small", introduction(level).style),
        )
        step = control(
            "button.step",
            on(self.regular, level),
            h("span.pennant", standing, aria_hidden="true") if is_next else None,
            h("span.stand", portrait(regular.portrait, "pleased" if level == chosen else "calm"), tally),
            plaque,
            aria_pressed=str(level == chosen).lower(),
        )
        return h("li", step, data_beaten=bool(wins), data_next=is_next)

    def _card(self, climb: Ladder, level: str) -> Node:
        regular, (who, style), standing = REGULARS[level], introduction(level), _standing(climb, level)
        play = _("Play {name}").format(name=regular.name)
        return h(
            "section.paper.rival-card",
            portrait(regular.portrait),
            h(
                "div.rival-words",
                h("h2", regular.name, " ", h("span.tag", standing) if standing else None),
                h("small", who),
                h("p", style),
                h(
                    "small",
                    h("span", f"{level_name(level)} · {_rating(level)}"),
                    " ",
                    h("span", _record(climb, level)),
                ),
                aria_live="polite",
            ),
            h(
                "div.actions",
                button(_("One round"), on(self.one_round, level)),
                main_button(
                    h("span", play, " ", h("small", rules_text(self._full_rules))), on(self.challenge, level)
                ),
            ),
        )


def open(context: Context, _path: str) -> Screen:
    return LadderScreen(context)
