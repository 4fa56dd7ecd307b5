"""Who is playing: someone arrives late, goes home, comes back or has their name put right."""

from collections.abc import Callable

from escoba._language import N_, _
from escoba.app.screen import Context, Dialog, Question
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament, names_text
from escoba.features.scorekeeper.tournament.texts import count_text, name_trouble
from escoba.game.names import plain_name
from escoba.game.scorekeeping.tournament import changes
from escoba.game.scorekeeping.tournament.facts import (
    ALL_AGAINST_ALL,
    AWAY,
    HERE,
    KNOCKOUT,
    MOST_ENTRANTS,
    PAIRS,
    REMOVED,
    SWISS,
    Names,
    Tournament,
)
from escoba.game.scorekeeping.tournament.name_list import read_list, told_apart
from escoba.game.scorekeeping.tournament.schedule import Schedule
from escoba.ui.actions import Action, on, on_typing
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, control, explained, text_field

_LEAVING = {
    ALL_AGAINST_ALL: N_("The results stand, and each match that was left goes to the rival."),
    KNOCKOUT: N_("The results stand, and the next rival goes through."),
    SWISS: N_("The results stand, and a match that is on the table goes to the rival."),
}


def people_page(opened: OpenTournament, choose: Callable[[str], Action]) -> list[Node | None]:
    schedule = opened.schedule
    rows = (
        h(
            "li",
            control(
                "button.row",
                choose(key),
                h("span.title", opened.name(key)),
                " ",
                h("span.status", _("Gone home")) if key in schedule.away else None,
            ),
            key=key,
        )
        for key in sorted(schedule.entrants, key=lambda key: plain_name(opened.name(key)))
    )
    return [
        h("h2", count_text([one.names for one in schedule.entrants.values()])),
        h("p.tourney-note", _("Tap a name if someone goes home or comes back, or to correct it.")),
        h("ul.rows.tourney-people", *rows),
    ]


class _NameDialog(Dialog):
    """It has a field for one entrant's name, or a pair's."""

    def __init__(self, context: Context, opened: OpenTournament, key: str = "") -> None:
        super().__init__(context)
        self._opened, self._key, self._is_refused = opened, key, False
        self._text = opened.name(key) if key else ""

    def name(self, text: str) -> None:
        self._text, self._is_refused = text, False

    @property
    def _names(self) -> Names:
        others = (one.names for key, one in self._opened.schedule.entrants.items() if key != self._key)
        return (*told_apart(read_list(self._text, PAIRS).entrants, others), ())[0]

    @property
    def _has_pairs(self) -> bool:
        return any(one.names[1:] for one in self._opened.schedule.entrants.values())

    def _trouble(self) -> str:
        typed = read_list(self._text, PAIRS).entrants
        if not typed:
            return _("Write a name first.")
        if typed[1:] or (typed[0][1:] and not self._has_pairs):
            return _("Only one at a time, please.")
        # A namesake's number may have taken a name past the limit.
        return "" if self._key and self._text == self._opened.name(self._key) else name_trouble(typed)

    def _field(self, submit: Action, *, is_first: bool) -> Node:
        field = text_field(self._text, on_typing(self.name), data_enter=submit.name, data_first=is_first)
        return h("label.tourney-name", _("The pair's names") if self._has_pairs else _("Name"), field)

    def _status(self, text: str = "") -> Node:
        shown = self._trouble() if self._is_refused else text
        return h("div", h("p.outcome", shown, data_error=self._is_refused) if shown else None, role="status")


class ArrivalDialog(_NameDialog):
    def _after(self) -> Tournament | None:
        return changes.with_arrival(self._opened.tournament, self._names or ("?",), self._opened.now)

    def add_entrant(self) -> None:
        self._is_refused = bool(self._trouble())
        if not self._is_refused and (after := self._after()):
            self._opened.save(after)
            self.close()

    def _prospect(self, after: Schedule) -> str:
        """Where they would sit, before anything is changed."""
        (key,) = after.entrants.keys() - self._opened.schedule.entrants.keys()
        for table in after.tables:
            if key in table.sides:
                rival = self._opened.name(table.sides[table.sides[0] == key])
                if len(after.rounds) > len(self._opened.schedule.rounds):
                    text = _(
                        "First, an extra match against {rival}. The winner takes that place in the draw."
                    )
                    return text.format(rival=rival)
                return _("There is a place now at table {number}, against {rival}.").format(
                    number=table.number, rival=rival
                )
        if after.system == SWISS:
            return _("The first match will be in the next round.")
        text = _("The first match will be in a later round. There will be {count} rounds in all.")
        return text.format(count=after.length)

    def view(self) -> list[Node]:
        title, schedule = _("A late arrival"), self._opened.schedule
        if len(schedule.entrants) >= MOST_ENTRANTS:
            return self.frame(
                title, [h("p", _("There is no room for more than {most}.").format(most=MOST_ENTRANTS))]
            )
        if (after := self._after()) is None:
            knockout = _("It is too late to join: no place is left in the first round.")
            last = _("It is too late to join: no match is left to play.")
            return self.frame(title, [h("p", knockout if schedule.system == KNOCKOUT else last)])
        name = "" if self._trouble() else f"{names_text(self._names)}. "
        body = [
            self._field(on(self.add_entrant), is_first=True),
            self._status(name + self._prospect(Schedule(after))),
        ]
        add = button(_("Add to the list"), on(self.add_entrant), look="primary")
        return self.frame(title, body, button(_("Cancel"), on(self.close)), add)


class EntrantDialog(_NameDialog):
    @property
    def is_stale(self) -> bool:
        return self._key not in self._opened.schedule.entrants

    def save_name(self) -> None:
        opened, self._is_refused = self._opened, bool(self._trouble())
        if not self._is_refused:
            opened.save(changes.renamed(opened.tournament, self._key, self._names, opened.now))
            self.close()

    def _with(self, presence: str) -> Tournament:
        return changes.with_presence(self._opened.tournament, self._key, presence, self._opened.now)

    def presence(self, presence: str) -> None:
        self._opened.save(self._with(presence))
        self.close()

    def remove_entrant(self) -> None:
        self.context.show(RemoveEntrantQuestion(self.context, self._opened, self._key))

    def _coming_or_going(self) -> Node | None:
        schedule = self._opened.schedule
        if self._key in schedule.away:
            if schedule.undone_in(Schedule(self._with(HERE))):
                return h("p", _("It is too late to come back: the rival has already played the next round."))
            return button(_("Back in the tournament"), on(self.presence, HERE))
        if schedule.is_over or not schedule.here[2:]:
            return None
        return button(explained(_("Going home"), _(_LEAVING[schedule.system])), on(self.presence, AWAY))

    def view(self) -> list[Node]:
        can_remove = changes.is_removable(self._opened.schedule, self._key)
        remove = explained(_("Take off the list"), _("For a name that should not be here."))
        body = [
            self._coming_or_going(),
            button(remove, on(self.remove_entrant)) if can_remove else None,
            self._field(on(self.save_name), is_first=False),
            self._status(),
        ]
        ways = (
            button(_("Close"), on(self.close), data_first=True),
            button(_("Save the name"), on(self.save_name)),
        )
        return self.frame(self._opened.name(self._key), body, *ways)


class RemoveEntrantQuestion(Question):
    def __init__(self, context: Context, opened: OpenTournament, key: str) -> None:
        super().__init__(context)
        self._opened, self._key = opened, key

    @property
    def is_stale(self) -> bool:
        return not changes.is_removable(self._opened.schedule, self._key)

    def confirm_remove(self) -> None:
        opened = self._opened
        opened.save(changes.with_presence(opened.tournament, self._key, REMOVED, opened.now))
        self.context.close_dialogs()

    def view(self) -> list[Node]:
        title = _("Take {name} off the list?").format(name=self._opened.name(self._key))
        text = _("Whoever was to be their rival rests instead. The other tables stay as they are.")
        return self.ask(title, text, _("Remove"), on(self.confirm_remove))
