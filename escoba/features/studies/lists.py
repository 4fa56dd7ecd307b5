"""The list of studies, and the themes to practise."""

from itertools import groupby

from escoba._language import N_, _
from escoba.features.studies.daily import effort_text, streak_text
from escoba.features.studies.overview import Entry, Overview
from escoba.features.studies.texts import THEMES
from escoba.ui.nodes import Attribute, Node, h
from escoba.ui.widgets import button
from escoba.ui.words import for_deck

_GROUP_TITLES = {1: N_("One card each"), 2: N_("Two cards each"), 3: N_("Three cards each")}
_STATUSES = {"locked": N_("Locked"), "open": N_("Open"), "solved": N_("Solved")}


def _screen(title: str, back: Node, *parts: Node | None) -> Node:
    return h("main.studies", h("header", back, h("h1", title)), *parts, key=title)


def _row(route: str, *parts: Node | str | None, **attributes: Attribute) -> Node:
    return h("li", h("button.row", *parts, type="button", data_action="go", data_value=route, **attributes))


def _entry(entry: Entry) -> Node:
    return _row(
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


def _daily(overview: Overview) -> Node:
    solved = overview.daily.solved
    status = effort_text(solved) if solved else _("A new position every day, the same for everyone.")
    label = _("See it again") if solved else _("Continue") if overview.daily.moves else _("Play today's")
    return h(
        "section.paper",
        h("h2", _("Daily study")),
        h("p", status, " ", h("b", streak_text(overview.streak)) if overview.streak else None),
        h(
            "div.actions",
            button(label, "go", "daily", data_first=not overview.next_entry),
            button(_("Share result"), "share") if solved else None,
            button(_("Practice"), "go", "practice"),
        ),
    )


def _course(overview: Overview) -> Node:
    entries, following = overview.entries, overview.next_entry
    solved = sum(entry.status == "solved" for entry in entries)
    progress = _("{count} of {total} solved. Each unlocks the next.").format(count=solved, total=len(entries))
    parts = [h("h2", _("The course")), h("p", progress)]
    if following:
        label = _("Continue study {number}") if following.is_under_way else _("Play study {number}")
        label = label.format(number=following.number)
        parts.append(button(label, "go", f"study/{following.number}", look="primary", data_first=True))
    for cards, group in groupby(entries, key=lambda entry: entry.cards):
        parts += [h("h3", _(_GROUP_TITLES[cards])), h("ol.rows", *map(_entry, group))]
    return h("section.paper", *parts)


def _own(overview: Overview) -> Node | None:
    rows = [
        _row(
            entry.name,
            h("span.title", str(entry.title)),
            " ",
            h("span.status", _("Solved") if entry.is_solved else _("Open")),
        )
        for entry in overview.own
    ]
    return h("section.paper", h("h2", _("From your matches")), h("ul.rows", *rows)) if rows else None


def study_list(overview: Overview, message: str) -> Node:
    alert = h("p.outcome", message, role="alert", data_error=True) if message else None
    return _screen(
        _("Studies"), button(_("Menu"), "menu"), alert, _daily(overview), _own(overview), _course(overview)
    )


def theme_list(counts: dict[str, tuple[int, int]]) -> Node:
    rows = (
        _row(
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
        for place, (name, (solved, total)) in enumerate(counts.items())
    )
    themes = h("section.paper", h("h2", _("Choose a theme")), h("ul.rows", *rows))
    return _screen(_("Practice"), button(_("Studies"), "go", "studies"), themes)


def loading_screen() -> Node:
    return _screen(
        _("Studies"), button(_("Menu"), "menu"), h("p", _("Loading the positions…"), role="status")
    )
