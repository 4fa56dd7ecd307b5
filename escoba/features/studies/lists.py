"""The list of the twenty studies, and of the player's own."""

from datetime import date
from itertools import groupby

from escoba._language import N_, _
from escoba.app.screen import Context, Screen
from escoba.app.training.parts import BACK_TO_TRAIN, back_header, kind_words, sketch
from escoba.features.studies.catalogue import course_of
from escoba.features.studies.overview import CourseRow, Overview, overview
from escoba.game.streak import daily_name
from escoba.ui.actions import on
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.widgets import button, control, main_button
from escoba.ui.words import for_deck

_GROUP_TITLES = {1: N_("One card each"), 2: N_("Two cards each"), 3: N_("Three cards each")}
_STATUSES = {"locked": N_("Locked"), "open": N_("To do"), "solved": N_("Solved")}


def _row(context: Context, route: str, *parts: Node | str | None, **attributes: Attribute) -> Node:
    return h("li", control("button.row", on(context.go, route), *parts, **attributes))


def unfinished_offer(context: Context, day: date | None) -> list[Node]:
    if day is None:
        return []
    text = _("Yesterday's study is unfinished. Solve it today, and it counts for your streak.")
    return [h("p", text), h("div.actions", button(_("Finish yesterday's"), on(context.go, daily_name(day))))]


class StudyList(Screen):
    route = "studies"
    parents = BACK_TO_TRAIN

    @property
    def overview(self) -> Overview:
        return overview(course_of(self.context.device), self.context.saves)

    def view(self) -> Node:
        standing, header = self.overview, back_header(self.context, kind_words("study")[0])
        return h("main.studies", header, self._own(standing), self._course(standing))

    def _entry(self, entry: CourseRow) -> Node:
        return _row(
            self.context,
            f"study/{entry.number}",
            h("b.number", str(entry.number)),
            " ",
            h(
                "span.title",
                for_deck(entry.title),
                " ",
                h("small", _("Under way")) if entry.is_under_way else None,
            ),
            " ",
            h("span.status", _(_STATUSES[entry.status])),
            data_status=entry.status,
            disabled=entry.status == "locked",
        )

    def _course(self, overview: Overview) -> Node:
        entries, following = overview.entries, overview.next_entry
        solved = sum(entry.status == "solved" for entry in entries)
        progress = _("{count} of {total} solved. Each unlocks the next.").format(
            count=solved, total=len(entries)
        )
        about = h("div", h("h2", _("The twenty studies")), h("p", kind_words("study")[1]))
        parts = [h("div.about", sketch("study"), about), h("p", progress)]
        if following:
            label = _("Continue study {number}") if following.is_under_way else _("Play study {number}")
            label = label.format(number=following.number)
            parts.append(main_button(label, on(self.context.go, f"study/{following.number}")))
        for cards, group in groupby(entries, key=lambda entry: entry.cards):
            parts += [h("h3", _(_GROUP_TITLES[cards])), h("ol.rows", *map(self._entry, group))]
        return h("section.paper", *parts)

    def _own(self, overview: Overview) -> Node | None:
        rows = [
            _row(
                self.context,
                entry.name,
                h("span.title", str(entry.title)),
                " ",
                h("span.status", _("Solved") if entry.is_solved else _("To do")),
            )
            for entry in overview.own
        ]
        return h("section.paper", h("h2", _("From your matches")), h("ul.rows", *rows)) if rows else None
