"""The list of studies, and the themes to practise."""

from itertools import groupby

from escoba.app.studies.daily import effort_text, streak_text
from escoba.app.studies.overview import Entry, Overview
from escoba.app.studies.texts import THEMES
from ui.nodes import Attribute, Node, h
from ui.widgets import button

_GROUP_TITLES = {1: "One card each", 2: "Two cards each", 3: "Three cards each"}


def _screen(title: str, back: Node, *parts: Node | None) -> Node:
    return h("main.studies", h("header", back, h("h1", title)), *parts, key=title)


def _row(route: str, *parts: Node | str | None, **attributes: Attribute) -> Node:
    return h("li", h("button.row", *parts, type="button", data_action="go", data_value=route, **attributes))


def _entry(entry: Entry) -> Node:
    status = entry.status.capitalize()
    return _row(
        f"study/{entry.number}",
        h("b.number", str(entry.number)),
        " ",
        h("span.title", entry.title, " ", h("small", "Under way") if entry.is_under_way else None),
        " ",
        h("span.status", status),
        data_status=entry.status,
        disabled=entry.status == "locked",
    )


def _daily(overview: Overview) -> Node:
    solved = overview.daily.solved
    status = effort_text(solved) if solved else "A new position every day, the same for everyone."
    label = "See it again" if solved else "Continue" if overview.daily.moves else "Play today's"
    return h(
        "section.paper",
        h("h2", "Daily study"),
        h("p", status, " ", h("b", streak_text(overview.streak)) if overview.streak else None),
        h(
            "div.actions",
            button(label, "go", "daily", data_first=not overview.next_entry),
            button("Share result", "share") if solved else None,
            button("Practice", "go", "practice"),
        ),
    )


def _course(overview: Overview) -> Node:
    entries, following = overview.entries, overview.next_entry
    solved = sum(entry.status == "solved" for entry in entries)
    parts = [h("h2", "The course"), h("p", f"{solved} of {len(entries)} solved. Each unlocks the next.")]
    if following:
        label = f"{'Continue' if following.is_under_way else 'Play'} study {following.number}"
        parts.append(button(label, "go", f"study/{following.number}", look="primary", data_first=True))
    for cards, group in groupby(entries, key=lambda entry: entry.cards):
        parts += [h("h3", _GROUP_TITLES[cards]), h("ol.rows", *map(_entry, group))]
    return h("section.paper", *parts)


def _own(overview: Overview) -> Node | None:
    rows = [
        _row(
            entry.name,
            h("span.title", entry.title),
            " ",
            h("span.status", "Solved" if entry.is_solved else "Open"),
        )
        for entry in overview.own
    ]
    return h("section.paper", h("h2", "From your matches"), h("ul.rows", *rows)) if rows else None


def study_list(overview: Overview, message: str) -> Node:
    alert = h("p.outcome", message, role="alert", data_error=True) if message else None
    return _screen(
        "Studies", button("Menu", "menu"), alert, _daily(overview), _own(overview), _course(overview)
    )


def theme_list(counts: dict[str, tuple[int, int]]) -> Node:
    rows = (
        _row(
            f"practice/{name}",
            h("span.title", THEMES[name].title, " ", h("small", THEMES[name].lesson)),
            " ",
            h("span.status", f"{solved} of {total}"),
            data_first=place == 0,
        )
        for place, (name, (solved, total)) in enumerate(counts.items())
    )
    themes = h("section.paper", h("h2", "Choose a theme"), h("ul.rows", *rows))
    return _screen("Practice", button("Studies", "go", "studies"), themes)


def loading_screen() -> Node:
    return _screen("Studies", button("Menu", "menu"), h("p", "Loading the positions…", role="status"))
