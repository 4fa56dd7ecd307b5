"""The ladder: a step for each regular, and a card about the one who is chosen."""

from escoba._language import _
from escoba.app.match.new_match import after_asking, challenge, full_rules, play_final
from escoba.app.screen import link
from escoba.bots.registry import BOTS
from escoba.features.ladder.frame import HOME, LadderScreen
from escoba.features.ladder.stairs import play_label, rival_card, step
from escoba.game.ladder.championship import HOLDER, series_under_way
from escoba.game.ladder.honours import ALL_STARS
from escoba.game.ladder.record import Record
from escoba.game.regulars import REGULARS
from escoba.ui.actions import on
from escoba.ui.describe import ONE_ROUND, level_name, rules_text
from escoba.ui.icons import icon_button
from escoba.ui.ladder.stars import goal_text, series_text, star_row, stars_text
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.regulars.introductions import introduction
from escoba.ui.widgets import button, main_button


def _facts(record: Record, level: str) -> Node:
    wins, losses = record.wins[level], record.losses[level]
    own = h("span", _("You: {wins} won, {losses} lost").format(wins=wins, losses=losses))
    level_text = f"{level_name(level)} · {_rating(level)}"
    return h("small", level_text, " · ", own) if wins or losses else h("small", level_text)


def _rating(level: str) -> str:
    return _("Rating {number}").format(number=BOTS[level].rating)


class RegularsScreen(LadderScreen):
    route = HOME
    _chosen: str | None = None  # until the player taps a step, whoever is next

    def regular(self, level: str) -> None:
        self._chosen = level

    def challenge(self, level: str) -> None:
        context = self.context
        after_asking(context, lambda: challenge(context, level, full_rules(context.saves).target))

    def one_round(self, level: str) -> None:
        after_asking(self.context, lambda: challenge(self.context, level, ONE_ROUND))

    def view(self) -> Node:
        context, ladder = self.context, self.context.saves.ladder
        record, following, count = ladder.record(), ladder.next_match.level, self.honours.star_count
        chosen = self._chosen or following
        progress = _("{total} rivals").format(total=len(REGULARS))
        promise = _("They see only their own cards, and the deals are never rigged.")
        return h(
            "main.sheet-screen.ladder",
            self.header(
                _("The ladder"),
                stars_text(count, ALL_STARS) if count else progress,
                icon_button(_("Pairs"), link(context, f"{HOME}/pairs"), "players"),
                icon_button(_("Shelf"), link(context, f"{HOME}/shelf"), "shelf"),
            ),
            h(
                "div.stairway",
                h("ol.stairs", *(self._step(level, following, chosen) for level in REGULARS)),
                self._card(record, chosen),
                h("div.promise", h("p", promise), button(_("Fair play"), link(context, "fair-play"))),
            ),
        )

    def _step(self, level: str, following: str, chosen: str) -> Node:
        count = self.honours.stars(level)
        words = [h("small", _rating(level)), h("small", introduction(level).style)]
        badge = star_row(count) if count else None
        return step(
            [level],
            on(self.regular, level),
            badge,
            words,
            is_next=level == following,
            is_chosen=level == chosen,
        )

    def _card(self, record: Record, level: str) -> Node:
        regular, (who, style), honours = REGULARS[level], introduction(level), self.honours
        words = [
            h("h2", regular.name, " ", star_row(honours.stars(level))),
            h("small.who", who),
            h("p", style),
            _facts(record, level),
            h("small.goal", goal_text(level, honours.stars(level))),
        ]
        play, rules = _("Play {name}").format(name=regular.name), full_rules(self.context.saves)
        actions = [
            button(_("One round"), on(self.one_round, level)),
            main_button(play_label(play, rules_text(rules)), on(self.challenge, level)),
        ]
        if level == HOLDER and honours.may_enter:
            final = play_label(_("Championship"), series_text(series_under_way(honours.finals)))
            actions = [
                button(_("One match"), on(self.challenge, level)),
                main_button(final, on(play_final, self.context)),
            ]
        return rival_card(portrait(regular.portrait), words, *actions)
