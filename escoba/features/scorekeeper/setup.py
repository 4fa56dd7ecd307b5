"""Who is at the table, who deals, and by which rules."""

from escoba._language import _
from escoba.app.pickers.rules_picker import RulesDialog
from escoba.app.screen import Context
from escoba.features.scorekeeper.dialogs import MatchesDialog
from escoba.features.scorekeeper.pad_screen import (
    HOME,
    NEW,
    TABLE,
    OpenPad,
    PadScreen,
    fresh_pad,
    home_header,
)
from escoba.game.names import cut_name
from escoba.game.scorekeeping.scorepad import Scorepad
from escoba.ui.actions import on, on_typing
from escoba.ui.cards import card_back
from escoba.ui.describe import rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, control, explained, main_button, name_field

_PAIRS = "pairs"


class SetupScreen(PadScreen):
    """For the match on show: a first one, or one that is under way."""

    is_form = True

    def __init__(self, context: Context, opened: OpenPad) -> None:
        super().__init__(context, opened)
        self._is_new = not self.pad.is_started
        self._fullest = self.pad  # it remembers the seats that were taken away, in case they come back
        if not self._is_new:
            self.route, self.parents = TABLE, ("", HOME)

    @property
    def is_apt(self) -> bool:
        return self._is_new != self.pad.is_started

    @property
    def _kind(self) -> str:
        return _PAIRS if self.pad.players.has_partners else str(len(self.pad.names))

    def _keep(self, pad: Scorepad) -> None:
        self.opened.save(pad)

    def sides(self, kind: str) -> None:
        if kind != self._kind:
            pad, fullest = self.pad, self._fullest
            is_same_dealer = pad.first_dealer == fullest.first_dealer % len(pad.names)
            self._fullest = pad._replace(
                names=(*pad.names, *fullest.names[len(pad.names) :]),
                first_dealer=(fullest if is_same_dealer else pad).first_dealer,
            )
            self._keep(self._fullest.seating(4 if kind == _PAIRS else int(kind), partners=kind == _PAIRS))

    def name(self, text: str, seat: int) -> None:
        names = self.pad.names
        self._keep(self.pad._replace(names=(*names[:seat], cut_name(text), *names[seat + 1 :])))

    def pass_deal(self) -> None:
        pad = self.pad
        self._keep(pad._replace(first_dealer=(pad.first_dealer + 1) % len(pad.names)))

    def house_rules(self) -> None:
        # Partners are asked about on this screen.
        self.context.show(
            RulesDialog(self.context, self.pad.rules, 2, lambda rules: self._keep(self.pad.under(rules)))
        )

    def matches(self) -> None:
        self.context.show(MatchesDialog(self.context, self.opened))

    def start(self) -> None:
        if self._is_new:
            # A match of its own, since its key holds its date. The blank one that was filled in goes.
            pad = fresh_pad(self.context, self.pad.rules, self.pad.names)
            self.opened.begin(pad._replace(first_dealer=self.pad.first_dealer, is_started=True))
        self.context.go(HOME)

    def _header(self) -> Node:
        return home_header(self.context)

    def view(self) -> Node:
        pad = self.pad
        kinds = {"2": "2", "3": "3", "4": "4", _PAIRS: _("2 pairs")}
        rules = explained(_("How do you play at home?"), rules_text(pad.rules))
        how_many = _("Keep the score for how many?")
        is_first = not self.opened.pad.is_started
        sheet = h(
            "section.paper",
            None if pad.rounds else choice(how_many, lambda one: on(self.sides, one), kinds, [self._kind]),
            self._table(),
            control("button.button.house-rules", on(self.house_rules), rules),
            h("small", _("Rounds that are already scored keep their points.")) if pad.rounds else None,
            button(_("Earlier matches"), on(self.matches)) if is_first and self.opened.has_others else None,
        )
        way_on = main_button(_("Start") if self._is_new else _("Done"), on(self.start))
        return h(
            "main.sheet-screen.scorekeeper.pad-setup",
            self._header(),
            h("div.scroller", sheet),
            h("footer", way_on),
        )

    def _table(self) -> Node:
        """The names sit round it in the order that they deal, and the pack lies between them."""
        pad = self.pad
        dealer = h("b", _("To deal: {name}").format(name=pad.players.name(pad.dealer)), aria_live="polite")
        words = h("span", dealer, " ", h("small", _("Tap to pass the deck")))
        pack = control("button.pad-pack", on(self.pass_deal), card_back(), words)
        return h("div.pad-table", *map(self._seat, range(len(pad.names))), pack, data_seats=len(pad.names))

    def _seat(self, seat: int) -> Node:
        pad, players = self.pad, self.pad.players
        label = _("Player {number}").format(number=seat + 1)
        if players.has_partners:
            label = _("Player {number}, pair {pair}").format(number=seat + 1, pair=seat % 2 + 1)
        field = name_field(
            pad.names[seat], on_typing(self.name, seat), placeholder=_("Name"), enterkeyhint="done"
        )
        # The key parts it from a field that was typed in for another match, and would keep that text.
        return h(
            "label",
            h("span", label),
            field,
            key=pad.id,
            data_side=players.side_of(seat),
            data_deals=seat == pad.dealer,
        )


class NextMatchScreen(SetupScreen):
    """It stores nothing before Start, so that leaving it in any way leads back to the match on show."""

    def __init__(self, context: Context, opened: OpenPad) -> None:
        rules = context.saves.options.rules._replace(partners=opened.pad.rules.partners)
        self._next = fresh_pad(context, rules, opened.pad.names)
        super().__init__(context, opened)
        self.route, self.parents = NEW, ("", HOME)

    @property
    def pad(self) -> Scorepad:
        return self._next

    def _keep(self, pad: Scorepad) -> None:
        self._next = pad

    def cancel(self) -> None:
        self.context.go(HOME)

    def _header(self) -> Node:
        return h("header", button(_("Cancel"), on(self.cancel)), h("h1", _("New match")))
