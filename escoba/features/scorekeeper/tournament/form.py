"""Who plays in a new tournament, and how. It shows what it has understood as the list is typed."""

from escoba._language import N_, _, ngettext
from escoba.app.pickers.rules_picker import RulesDialog
from escoba.app.screen import Context, Screen, date_now, link
from escoba.engine.rules import Rules
from escoba.features.scorekeeper.pad_screen import HOME, TOURNAMENT
from escoba.features.scorekeeper.tournament.earlier import EarlierDialog
from escoba.features.scorekeeper.tournament.open_tournament import NEW, names_text, now_ms
from escoba.features.scorekeeper.tournament.texts import SYSTEM_NAMES, count_text, name_trouble, size_text
from escoba.game.scorekeeping.tournament import changes, swiss
from escoba.game.scorekeeping.tournament.facts import (
    ALL_AGAINST_ALL,
    DRAWN_PAIRS,
    FEWEST_ENTRANTS,
    KNOCKOUT,
    MOST_ENTRANTS,
    PAIRS,
    SINGLES,
    SWISS,
    Form,
    Tournament,
)
from escoba.game.scorekeeping.tournament.name_list import read_list, told_apart
from escoba.storage.schema import TOURNAMENT_FORM, TOURNAMENTS
from escoba.ui.actions import on, on_typing
from escoba.ui.describe import rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, control, explained, main_button, translated

_TEAMS = {SINGLES: N_("Singles"), PAIRS: N_("Fixed pairs"), DRAWN_PAIRS: N_("Draw the pairs")}
_HOW = {
    ALL_AGAINST_ALL: N_("Everyone meets everyone once."),
    KNOCKOUT: N_("Lose once, and you are out."),
    SWISS: N_("A few rounds, in which winners meet winners."),
}
# With more entrants than this, all against all is too long for an evening.
_MOST_FOR_ALL = 8
_MOST_SHOWN = 3 * MOST_ENTRANTS


class FormScreen(Screen):
    is_form = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._has_earlier = bool(context.saves[TOURNAMENTS].names())
        self.route = NEW if self._has_earlier else TOURNAMENT
        self.parents = ("", HOME, TOURNAMENT) if self._has_earlier else ("", HOME)
        self._hold(context.saves[TOURNAMENT_FORM].get())
        self._last_list = self._form.text if self._has_earlier else ""
        self._is_cleared = False

    def _hold(self, form: Form) -> None:
        self._form, self._list, self._is_refused = form, read_list(form.text, form.teams), False

    def _keep(self, form: Form) -> None:
        self._hold(form)
        self.context.saves[TOURNAMENT_FORM].put(form)

    @property
    def _count(self) -> int:
        return len(self._list.entrants) // (2 if self._list.teams == DRAWN_PAIRS else 1)

    @property
    def _system(self) -> str:
        return self._form.system or (ALL_AGAINST_ALL if self._count <= _MOST_FOR_ALL else SWISS)

    @property
    def _swiss_rounds(self) -> int:
        return min(self._form.swiss_rounds or swiss.usual_rounds(self._count), swiss.most_rounds(self._count))

    @property
    def _rules(self) -> Rules:
        return (self._form.rules or self.context.saves.options.rules)._replace(partners=True)

    def entrants(self, text: str) -> None:
        self._keep(self._form._replace(text=text))

    def clear_list(self) -> None:
        self._is_cleared, self._last_list = True, ""
        self.entrants("")

    def teams(self, teams: str) -> None:
        self._keep(self._form._replace(teams=teams))

    def system(self, system: str) -> None:
        self._keep(self._form._replace(system=system))

    def rounds(self, count: int) -> None:
        self._keep(self._form._replace(swiss_rounds=count))

    def house_rules(self) -> None:
        def chosen(rules: Rules) -> None:
            self._keep(self._form._replace(rules=rules))

        self.context.show(RulesDialog(self.context, self._rules, 2, chosen))

    def earlier(self) -> None:
        self.context.show(EarlierDialog(self.context))

    def start(self) -> None:
        if self._trouble():
            self._is_refused = True
            return
        context, system, entrants = self.context, self._system, told_apart(self._list.entrants)
        rounds = self._swiss_rounds if system == SWISS else 0
        blank = Tournament(context.device.seed()[:12], date_now(context), self._rules, system, rounds, {}, {})
        if self._list.teams == DRAWN_PAIRS:
            entrants = changes.drawn_pairs(entrants, blank.id)
        context.saves[TOURNAMENTS].put(changes.begun(blank, entrants, now_ms(context)), blank.id)
        # A club's next evening begins from the same list. Another list would be misread by these choices.
        self._keep(Form(self._form.text))
        context.go(TOURNAMENT)

    def _trouble(self) -> str:
        teams, entrants, _left_out = self._list
        people = 2 if teams == DRAWN_PAIRS else 1
        fewest, most, count = FEWEST_ENTRANTS * people, MOST_ENTRANTS * people, len(entrants)
        if trouble := name_trouble(entrants[:_MOST_SHOWN]):
            return trouble
        if count < fewest:
            if teams == PAIRS:
                return _("It takes at least {count} pairs. Put each on a line.").format(count=fewest)
            return _("It takes at least {count} names. Put each on a line.").format(count=fewest)
        if count > most:
            return _("There is room for {most}, and the list has {count}.").format(most=most, count=count)
        if count % people:
            text = _("With {count} people, someone would have no partner. Add a name, or take one off.")
            return text.format(count=count)
        return ""

    def view(self) -> Node:
        trouble = self._trouble()
        back = link(self.context, self.parents[-1])
        earlier = button(_("Earlier ones"), on(self.earlier)) if self._has_earlier else None
        size = "" if trouble else size_text(*changes.size_of(self._system, self._count, self._swiss_rounds))
        return h(
            "main.sheet-screen.scorekeeper.tourney.tourney-form",
            h("header", button(_("Back"), back), h("h1", _("Tournament")), earlier),
            h("div.scroller", self._who(trouble, size), self._how(is_counted=not trouble)),
            h("p.tourney-refusal", trouble, role="alert") if self._is_refused else None,
            # It never changes or moves, or the first tap after typing would be taken for a stray one.
            h("footer", main_button(_("Start"), on(self.start))),
        )

    def _who(self, trouble: str, size: str) -> Node:
        typing = on_typing(self.entrants)
        box = h(
            "textarea",
            self._form.text,
            id="tourney-list",
            key=str(self._is_cleared),  # a field keeps what was typed in it, unless it is made anew
            rows=5,
            placeholder=_("Type the names, or paste a list.\nFor pairs: Ana and Luis"),
            autocapitalize="words",
            spellcheck="false",
            data_input=typing.name,
            data_field="",
            data_first_by_key=True,
        )
        box.action = typing
        teams = choice(
            _("They play"), lambda one: on(self.teams, one), translated(_TEAMS), [self._list.teams]
        )
        heading = h("h2", h("label", _("Who is playing?"), **{"for": "tourney-list"}))
        is_old = self._last_list and self._form.text == self._last_list
        clear = button(_("Start a new list"), on(self.clear_list)) if is_old else None
        return h("section.paper.tourney-who", heading, box, clear, *self._understood(trouble, size), teams)

    def _understood(self, trouble: str, size: str) -> list[Node | None]:
        teams, typed, left_out = self._list
        shown = told_apart(typed[:_MOST_SHOWN])
        count = count_text(typed)
        if teams == DRAWN_PAIRS and not trouble:
            count = _("{players}, in {count} pairs").format(players=count, count=self._count)
        namesakes = sum(one != other for one, other in zip(shown, typed, strict=False))
        numbered = ngettext(
            "A name is repeated, so it has a number.",
            "Some names are repeated, so they have numbers.",
            namesakes,
        )
        summary = h("p.tourney-count", h("b", count), " ", h("span", trouble or size)) if typed else None
        names = (h("li", names_text(names)) for names in shown)
        return [
            h("div", summary, role="status"),
            h("ol.tourney-names", *names) if shown else None,
            h("small", numbered) if namesakes else None,
            h("small", _("Left out: {texts}").format(texts=" · ".join(left_out))) if left_out else None,
        ]

    def _how(self, *, is_counted: bool) -> Node:
        def label(system: str) -> Node:
            size = size_text(*changes.size_of(system, self._count, self._swiss_rounds)) if is_counted else ""
            words = h("b", _(SYSTEM_NAMES[system])), " ", h("small", _(_HOW[system]))
            return h("span", *words, " ", h("small.tourney-size", size) if size else None)

        systems = {system: label(system) for system in SYSTEM_NAMES}
        counts: dict[int, str] = {one: str(one) for one in range(2, swiss.most_rounds(self._count) + 1)}
        rounds = choice(_("Rounds"), lambda one: on(self.rounds, one), counts, [self._swiss_rounds])
        rules = explained(_("How do you play at home?"), rules_text(self._rules))
        return h(
            "section.paper.tourney-how",
            choice(
                _("What kind of tournament?"),
                lambda one: on(self.system, one),
                systems,
                [self._system],
                "list",
            ),
            rounds if self._system == SWISS and is_counted else None,
            control("button.button.house-rules", on(self.house_rules), rules),
        )
