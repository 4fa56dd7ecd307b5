"""The list of studies, and the themes to practise."""

from datetime import date
from itertools import groupby

from escoba._language import N_, Phrase, _
from escoba.app.screen import Context, Screen, link
from escoba.features.studies.catalogue import Pool
from escoba.features.studies.daily import daily_title, effort_text, streak_text
from escoba.features.studies.dialogs import share
from escoba.features.studies.library import library_of
from escoba.features.studies.overview import CourseRow, Overview, overview, theme_counts
from escoba.features.studies.texts import THEMES
from escoba.game.streak import daily_name
from escoba.storage.schema import STUDIES
from escoba.ui.actions import on
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.widgets import button, control, main_button
from escoba.ui.words import for_deck

_GROUP_TITLES = {1: N_("One card each"), 2: N_("Two cards each"), 3: N_("Three cards each")}
_STATUSES = {"locked": N_("Locked"), "open": N_("To do"), "solved": N_("Solved")}


def list_screen(title: str, back: Node, *parts: Node | None) -> Node:
    return h("main.studies", h("header", back, h("h1", title)), *parts, key=title)


def _row(context: Context, route: str, *parts: Node | str | None, **attributes: Attribute) -> Node:
    return h("li", control("button.row", on(context.go, route), *parts, **attributes))


def _way_to_daily(overview: Overview) -> tuple[str, str]:
    """A label and its route. What has been begun goes by its date, since midnight may pass before the tap."""
    dated = daily_name(overview.today)
    if overview.daily.solved:
        return _("See it again") if overview.has_result else _("Play again"), dated
    if overview.daily.moves:
        return _("Continue"), dated
    return _("Play today's"), dated if overview.unfinished_day else "daily"


def unfinished_offer(context: Context, day: date | None) -> list[Node]:
    if day is None:
        return []
    text = _("Yesterday's study is unfinished. Solve it today, and it counts for your streak.")
    return [h("p", text), h("div.actions", button(_("Finish yesterday's"), on(context.go, daily_name(day))))]


class StudyList(Screen):
    route = "studies"

    def __init__(self, context: Context, message: Phrase | None = None) -> None:
        """The message says why a study could not be opened."""
        super().__init__(context)
        self.message = message
        self.refresh()

    def refresh(self) -> bool:
        device = self.context.device
        self.overview = overview(library_of(device).course, self.context.saves, device.today())
        return False

    def view(self) -> Node:
        alert = h("p.outcome", str(self.message), role="alert", data_error=True) if self.message else None
        parts = (part(self.overview) for part in (self._daily, self._own, self._course))
        return list_screen(_("Studies"), button(_("Menu"), link(self.context, "")), alert, *parts)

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

    def _daily(self, overview: Overview) -> Node:
        solved = overview.daily.solved
        status = effort_text(solved) if solved else _("A new study every day, the same for everyone.")
        label, route = _way_to_daily(overview)
        return h(
            "section.paper",
            h("h2", str(daily_title(overview.today))),
            h("p", status, " ", h("b", streak_text(overview.streak)) if overview.streak else None),
            h(
                "div.actions",
                button(label, on(self.context.go, route), data_first=not overview.next_entry),
                button(_("Share result"), on(share, self.context, overview.today, solved))
                if solved
                else None,
                button(_("Practice"), on(self.context.go, "practice")),
            ),
            *unfinished_offer(self.context, overview.unfinished_day),
        )

    def _course(self, overview: Overview) -> Node:
        entries, following = overview.entries, overview.next_entry
        solved = sum(entry.status == "solved" for entry in entries)
        progress = _("{count} of {total} solved. Each unlocks the next.").format(
            count=solved, total=len(entries)
        )
        parts = [h("h2", _("The twenty studies")), h("p", progress)]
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


class ThemeList(Screen):
    route = "practice"
    parents = ("", "studies")

    def __init__(self, context: Context, pool: Pool) -> None:
        super().__init__(context)
        self.counts = theme_counts(pool, context.saves[STUDIES], context.device.today())

    def view(self) -> Node:
        rows = (
            _row(
                self.context,
                f"practice/{name}",
                h(
                    "span.title",
                    for_deck(_(THEMES[name].title)),
                    " ",
                    h("small", for_deck(_(THEMES[name].lesson))),
                ),
                " ",
                h("span.status", _("{count} of {total}").format(count=solved, total=total)),
                data_first=place == 0,
            )
            for place, (name, (solved, total)) in enumerate(self.counts.items())
        )
        themes = h("section.paper", h("h2", _("Choose a theme")), h("ul.rows", *rows))
        return list_screen(_("Practice"), button(_("Studies"), on(self.context.go, "studies")), themes)
