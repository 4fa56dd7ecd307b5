"""Who is at the table, who deals, and by which rules."""

from escoba._language import _
from escoba.app.pickers.rules_picker import RulesDialog
from escoba.app.screen import Context, link
from escoba.engine.rules import Rules
from escoba.features.scorekeeper.dialogs import MatchesDialog
from escoba.features.scorekeeper.pad_screen import HOME, OpenPad, PadScreen, fresh_pad
from escoba.game.names import cut_name
from escoba.ui.actions import on, on_typing
from escoba.ui.describe import rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, control, main_button, name_field

_PAIRS = "pairs"


class SetupScreen(PadScreen):
    is_form = True

    def __init__(self, context: Context, opened: OpenPad) -> None:
        super().__init__(context, opened)
        self._is_new = not self.pad.is_started
        if not self._is_new:
            self.route, self.parents = f"{HOME}/table", ("", HOME)

    @property
    def is_apt(self) -> bool:
        return self._is_new != self.pad.is_started

    @property
    def _kind(self) -> str:
        return _PAIRS if self.pad.players.has_partners else str(len(self.pad.names))

    def sides(self, kind: str) -> None:
        if kind != self._kind:
            self.opened.save(self.pad.seating(4 if kind == _PAIRS else int(kind), partners=kind == _PAIRS))

    def name(self, text: str, seat: int) -> None:
        names = self.pad.names
        self.opened.save(self.pad._replace(names=(*names[:seat], cut_name(text), *names[seat + 1 :])))

    def dealer(self, seat: int) -> None:
        pad = self.pad
        self.opened.save(pad._replace(first_dealer=(seat - pad.standing.rounds) % len(pad.names)))

    def house_rules(self) -> None:
        # Partners are asked about on this screen.
        self.context.show(RulesDialog(self.context, self.pad.rules, 2, self._take_rules))

    def _take_rules(self, rules: Rules) -> None:
        self.opened.save(self.pad.under(rules))

    def matches(self) -> None:
        self.context.show(MatchesDialog(self.context, self.opened))

    def cancel(self) -> None:
        """Back to the latest match that was begun."""
        if self.opened.key:
            self.opened.pads.remove(self.opened.key)
        self.context.go(HOME)

    def start(self) -> None:
        if self._is_new:
            # A match of its own, since its key holds its date. The blank one that was filled in goes.
            pad = fresh_pad(self.context, self.pad.rules, self.pad.names)
            self.opened.begin(pad._replace(first_dealer=self.pad.first_dealer, is_started=True))
        self.context.go(HOME)

    def view(self) -> Node:
        pad, kind, seats = self.pad, self._kind, range(len(self.pad.names))
        kinds = {"2": "2", "3": "3", "4": "4", _PAIRS: _("2 pairs")}
        people = h(
            "section.paper",
            h("p", _("Playing with real cards? This keeps the score.")) if self._is_new else None,
            None if pad.rounds else choice(_("Players"), lambda one: on(self.sides, one), kinds, [kind]),
            *map(self._name_field, seats),
            h("small", _("List them in the order they deal. Partners sit opposite."))
            if kind == _PAIRS
            else None,
            h("small", _("List them in the order they deal.")) if kind in ("3", "4") else None,
        )
        dealers = {seat: pad.players.name(seat) for seat in seats}
        question = _("Who deals now?") if pad.rounds else _("Who deals first?")
        rules = h("span", h("b", _("How do you play at home?")), " ", h("small", rules_text(pad.rules)))
        has_others = self._is_new and any(key != self.opened.key for key in self.opened.pads.names())
        terms = h(
            "section.paper",
            choice(question, lambda seat: on(self.dealer, seat), dealers, [pad.dealer]),
            control("button.button.house-rules", on(self.house_rules), rules),
            h("small", _("Rounds that are already scored keep their points.")) if pad.rounds else None,
            button(_("Earlier matches"), on(self.matches)) if has_others else None,
        )
        return h(
            "main.sheet-screen.scorekeeper.pad-setup",
            h("header", button(_("Menu"), link(self.context, "")), h("h1", _("Scorekeeper"))),
            h("div.scroller", people, terms),
            h(
                "footer",
                button(_("Cancel"), on(self.cancel)) if has_others else None,
                main_button(_("Start") if self._is_new else _("Done"), on(self.start)),
            ),
        )

    def _name_field(self, seat: int) -> Node:
        players = self.pad.players
        label = _("Player {number}").format(number=seat + 1)
        if players.has_partners:
            label = _("Player {number}, pair {pair}").format(number=seat + 1, pair=seat % 2 + 1)
        field = name_field(
            self.pad.names[seat], on_typing(self.name, seat), placeholder=_("Name"), enterkeyhint="done"
        )
        # The key parts it from a field that was typed in for another match, and would keep that text.
        return h("label", h("span", label), field, key=self.pad.id, data_side=players.side_of(seat))
