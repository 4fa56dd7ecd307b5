"""Entering a round, or correcting one. Only what a deck can give is on offer."""

from escoba._language import _
from escoba.app.screen import Context
from escoba.engine.notation import parse_card
from escoba.engine.scoring import Bonus, CategoryRule, OneCard, Prime
from escoba.features.scorekeeper.dialogs import RemoveQuestion, TieDialog
from escoba.features.scorekeeper.pad_screen import OpenPad, PadScreen
from escoba.features.scorekeeper.setenta_dialog import SetentaDialog
from escoba.features.scorekeeper.texts import by_side_text
from escoba.game.phrasing import listed
from escoba.game.scorekeeping.counted_round import CountedRound, Leaders
from escoba.game.scorekeeping.scorepad import Correction
from escoba.ui.actions import Action, on
from escoba.ui.cards import small_card
from escoba.ui.categories import CATEGORY_WORDS, category_title
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import for_deck

# In letters: what a row of four buttons can hold on a phone.
_ROOM_FOR_NAMES = 19
# Their titles do not say enough.
_EXPLAINED = ("countback", "under-ten")


def _heading(name: str) -> Node:
    cards = (small_card(parse_card(code)) for code in CATEGORY_WORDS[name].example.split()[:3])
    return h("h2", h("span.pad-example", *cards, aria_hidden="true"), category_title(name))


def _option(
    label: str, action: Action, *, is_chosen: bool, is_allowed: bool, side: int | None = None
) -> Node:
    pressed = str(is_chosen).lower()
    return button(label, action, aria_pressed=pressed, disabled=not is_allowed, data_side=side)


class EntryScreen(PadScreen):
    is_live = True

    def __init__(self, context: Context, opened: OpenPad, index: int) -> None:
        super().__init__(context, opened)
        self._index, self._is_new = index, index == len(self.pad.rounds)
        self.route = f"{opened.home}/round" if self._is_new else f"{opened.home}/round/{index + 1}"
        self.parents = (*opened.parents, opened.home)
        self._dropped: list[str] = []  # the answers that the last tap ruled out

    @property
    def is_apt(self) -> bool:
        pad = self.pad
        if self._is_new:
            return len(pad.rounds) == self._index and pad.standing.winner is None
        return pad.correction is not None and pad.correction.place == self._index

    @property
    def counted(self) -> CountedRound:
        correction = None if self._is_new else self.pad.correction
        return correction.counted if correction else self.pad.next_round

    def _keep(self, counted: CountedRound, tapped: str = "") -> None:
        self._dropped = [name for name in self.counted.answers if name not in (*counted.answers, tapped)]
        if self._is_new:
            self.opened.save(self.pad._replace(draft=None if counted.is_blank else counted))
        else:
            self.opened.save(self.pad._replace(correction=Correction(self._index, counted)))

    def more_sweeps(self, side: int) -> None:
        self._keep(self.counted.with_sweeps(side, self.counted.sweeps[side] + 1))

    def fewer_sweeps(self, side: int) -> None:
        self._keep(self.counted.with_sweeps(side, self.counted.sweeps[side] - 1))

    def _answer(self, name: str, leaders: Leaders | None) -> None:
        self._keep(self.counted.answered(name, leaders), name)

    def won(self, name: str, side: int) -> None:
        self._answer(name, (side,))

    def nobody(self, name: str) -> None:
        self._answer(name, () if () in self.counted.forms(name) else None)

    def tie(self, name: str) -> None:
        ties = [one for one in self.counted.choices(name) if one[1:]]
        if self.counted.rules.ties == "none":
            self._answer(name, ())  # it does not matter who tied
        elif self.pad.sides == 2:
            self._answer(name, ties[0])
        else:
            self.context.show(TieDialog(self.context, self.pad, name, ties, self._answer))

    def setenta(self) -> None:
        self.context.show(SetentaDialog(self.context, self.pad, self.counted, self._keep))

    def save_round(self) -> None:
        self._finish(self.counted)

    def remove_round(self) -> None:
        self.context.show(RemoveQuestion(self.context, self._index + 1, lambda: self._finish(None)))

    def _finish(self, counted: CountedRound | None) -> None:
        self.opened.save(self.pad.with_round(self._index, counted))
        self.opened.show_board()

    def leave(self) -> None:
        if not self._is_new:
            self.opened.save(self.pad._replace(correction=None))
        self.context.go(self.opened.home)

    def view(self) -> Node:
        counted, title = self.counted, _("Round {number}").format(number=self._index + 1)
        remove = None if self._is_new else button(_("Remove this round"), on(self.remove_round))
        has_setenta = any(isinstance(rule, Prime) for rule in counted.questions)
        helper = None if has_setenta else button(_("Who has the setenta?"), on(self.setenta))
        extras = h("div.actions", helper, remove) if helper or remove else None
        return h(
            "main.sheet-screen.scorekeeper.pad-entry",
            h("header", button(_("Back") if self._is_new else _("Cancel"), on(self.leave)), h("h1", title)),
            h(
                "div.scroller",
                h("section.paper", self._sweeps(), *map(self._question, counted.questions), extras),
                data_crowded=self.pad.sides == 4 and len("".join(self.pad.side_names)) > _ROOM_FOR_NAMES,
            ),
            h(
                "footer",
                h("p", self._progress(), role="status"),
                button(_("Save"), on(self.save_round), look="primary", disabled=bool(counted.unanswered)),
            ),
        )

    def _progress(self) -> str:
        counted = self.counted
        if self._dropped:
            titles = listed([category_title(name) for name in self._dropped])
            return _("That no longer fits, so mark again: {categories}.").format(categories=titles)
        if counted.unanswered:
            return _("Next to mark: {category}").format(category=category_title(counted.unanswered[0]))
        return by_side_text(self.pad, [f"+{points}" for points in counted.points])

    def _sweeps(self) -> Node:
        counted, rows = self.counted, []
        for side, name in enumerate(self.pad.side_names):
            count = counted.sweeps[side]
            fewer = button(
                "\N{MINUS SIGN}",
                on(self.fewer_sweeps, side),
                aria_label=_("One sweep less for {name}").format(name=name),
                disabled=not count,
            )
            can_add = counted.with_sweeps(side, count + 1).is_possible
            more = button(
                "+",
                on(self.more_sweeps, side),
                aria_label=_("One sweep more for {name}").format(name=name),
                disabled=not can_add,
                data_first=can_add,
            )
            number = h("b", str(count), role="status")
            rows.append(h("div.stepper", h("span", name), fewer, number, more, data_side=side))
        return h("div.pad-question", _heading("sweeps"), *rows, role="group", aria_label=_("Sweeps"))

    def _question(self, rule: CategoryRule) -> Node:
        name, counted = rule.name, self.counted
        choices, answer = counted.choices(name), counted.answers.get(name)
        sides = (
            _option(
                label,
                on(self.won, name, side),
                is_chosen=side in (answer or ()),
                is_allowed=(side,) in choices,
                side=side,
            )
            for side, label in enumerate(self.pad.side_names)
        )
        others, is_prime = self._other_answers(rule, choices), isinstance(rule, Prime)
        return h(
            "div.pad-question",
            _heading(name),
            h("div.choice.pad-sides", *sides),
            h("div.choice.pad-others", *others) if others else None,
            h("small", for_deck(_(CATEGORY_WORDS[name].explanation))) if name in _EXPLAINED else None,
            button(_("Who has the setenta?"), on(self.setenta)) if is_prime else None,
            key=name,
            role="group",
            aria_label=category_title(name),
        )

    def _other_answers(self, rule: CategoryRule, choices: list[Leaders]) -> list[Node]:
        name, answer = rule.name, self.counted.answers.get(rule.name)
        tie, nobody = on(self.tie, name), on(self.nobody, name)
        if isinstance(rule, OneCard):
            return []
        if isinstance(rule, Bonus):
            return [_option(_("Nobody"), nobody, is_chosen=not answer, is_allowed=True)]
        if self.counted.rules.ties == "none":
            label = _("Tie or nobody") if isinstance(rule, Prime) else _("Tie")
            return [_option(label, tie, is_chosen=answer == (), is_allowed=() in choices)]
        can_tie = any(one[1:] for one in choices)
        options = [_option(_("Tie"), tie, is_chosen=len(answer or ()) > 1, is_allowed=can_tie)]
        if isinstance(rule, Prime):
            options.append(_option(_("Nobody"), nobody, is_chosen=answer == (), is_allowed=() in choices))
        return options


def entry_at(context: Context, opened: OpenPad, page: str) -> EntryScreen | None:
    """For `round` or `round/N`, if the match is at that stage."""
    pad = opened.pad
    if pad.correction and page == f"round/{pad.correction.place + 1}":
        return EntryScreen(context, opened, pad.correction.place)
    if page == "round" and pad.standing.winner is None:
        return EntryScreen(context, opened, len(pad.rounds))
    return None
