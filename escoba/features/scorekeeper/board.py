"""The scoreboard, to be read from across the table, and the rounds that led to it."""

from escoba._language import _
from escoba.app.screen import Context
from escoba.features.scorekeeper.dialogs import MatchesDialog, ResultDialog
from escoba.features.scorekeeper.pad_screen import (
    HOME,
    NEW,
    TABLE,
    OpenPad,
    PadScreen,
    fresh_pad,
    home_header,
)
from escoba.features.scorekeeper.texts import headline, tally_text
from escoba.game.scorekeeping.scorepad import Correction, tally
from escoba.ui.actions import Action, on
from escoba.ui.describe import rules_text
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

# In letters. A longer one is set smaller, so that it is not broken.
_SHORT_WORD = 7


class BoardScreen(PadScreen):
    def __init__(self, context: Context, opened: OpenPad) -> None:
        super().__init__(context, opened)
        self._count_wins()

    @property
    def is_live(self) -> bool:
        return self.pad.standing.winner is None

    def refresh(self) -> bool:
        if has_changed := super().refresh():
            self._count_wins()
        return has_changed

    def _count_wins(self) -> None:
        results, self._has_others = self.opened.pads.results(), self.opened.has_others
        self._wins, self._has_twin = (
            tally(self.pad, results),
            sum(one.id == self.pad.id for one in results) > 1,
        )

    def score_round(self) -> None:
        self.context.go(f"{self.opened.home}/round")

    def correct(self, number: int) -> None:
        pad = self.pad
        self.opened.save(
            pad._replace(correction=Correction(number - 1, pad.rounds[number - 1].under(pad.rules)))
        )
        self.context.go(f"{self.opened.home}/round/{number}")

    def rematch(self) -> None:
        """The deal goes on round the table."""
        pad = fresh_pad(self.context, self.pad.rules, self.pad.names)
        self.opened.begin(pad._replace(first_dealer=self.pad.dealer, is_started=True))
        self.context.go(HOME)

    def new_match(self) -> None:
        self.context.go(NEW)

    def edit_table(self) -> None:
        self.context.go(TABLE)

    def share(self) -> None:
        self.context.show(ResultDialog(self.context, self.pad, self._wins))

    def matches(self) -> None:
        self.context.show(MatchesDialog(self.context, self.opened, self._count_wins))

    def view(self) -> Node:
        return h(
            "main.sheet-screen.scorekeeper.pad-board",
            self._header(),
            h("div.scroller", self._totals(self._more()), self._rounds()),
            h("footer", self._way_on()),
        )

    def _header(self) -> Node:
        return home_header(self.context)

    def _more(self) -> Node:
        pad = self.pad
        has_earlier = bool(pad.rounds or pad.draft) or self._has_others
        return h(
            "div.pad-more",
            icon_button(_("Names and rules"), on(self.edit_table), "players"),
            icon_button(_("Share"), on(self.share)) if pad.rounds else None,
            icon_button(_("New match"), on(self.new_match), "new-deal"),
            icon_button(_("Earlier matches"), on(self.matches), "history") if has_earlier else None,
        )

    def _after_the_match(self) -> tuple[str, Action]:
        return _("Rematch"), on(self.rematch)

    def _way_on(self) -> Node:
        pad = self.pad
        label = _("Finish round {number}") if pad.draft else _("Score round {number}")
        next_round = label.format(number=len(pad.rounds) + 1), on(self.score_round)
        return button(
            *(next_round if pad.standing.winner is None else self._after_the_match()),
            look="primary",
            data_first=True,
            aria_describedby="pad-totals pad-headline",  # the focus comes here after each round
        )

    def _totals(self, more: Node) -> Node:
        pad, (totals, winner, _rounds) = self.pad, self.pad.standing
        dealing = pad.players.side_of(pad.dealer) if winner is None else None
        plaques = (
            h(
                "li",
                h("span", name, data_long=max(map(len, name.split())) > _SHORT_WORD),
                " ",
                h("b", str(totals[side])),
                " ",
                data_side=side,
                data_deals=side == dealing,
                data_won=side == winner,
            )
            for side, name in enumerate(pad.side_names)
        )
        twin = _("Another copy of this match was scored differently. Both are in Earlier matches.")
        is_level = winner is None and max(totals) >= pad.rules.target
        return h(
            "section.paper.pad-totals",
            h("ul", *plaques, id="pad-totals", data_sides=pad.sides),
            h("h2", headline(pad), id="pad-headline"),
            h("p", _("Level at {total}, so play goes on.").format(total=max(totals))) if is_level else None,
            h("p", rules_text(pad.rules)),
            h("p", twin) if self._has_twin else None,
            h("p.pad-tally", tally_text(pad, self._wins)) if any(self._wins) else None,
            more,
        )

    def _rounds(self) -> Node | None:
        pad, counted = self.pad, self.pad.standing.rounds
        if not pad.rounds:
            return None
        rows = (
            h(
                "tr",
                h("th", self._round_button(number), scope="row"),
                *(h("td", str(one) if number <= counted else h("s", str(one))) for one in scored.points),
            )
            for number, scored in enumerate(pad.rounds, 1)
        )
        names = (h("th", name, scope="col", data_side=side) for side, name in enumerate(pad.side_names))
        heads = (h("th", _("Round"), scope="col"), *names)
        late = _("The match was won in round {number}, so the rounds after it do not count.")
        return h(
            "section.paper.pad-rounds",
            h("table", h("thead", h("tr", *heads)), h("tbody", *rows), data_sides=pad.sides),
            h("p", late.format(number=counted)) if pad.rounds[counted:] else None,
            h("small", _("To correct a round, tap its number.")),
        )

    def _round_button(self, number: int) -> Node:
        label = _("Correct round {number}").format(number=number)
        return button(str(number), on(self.correct, number), aria_label=label)
