"""The new-match screen. Every change is remembered at once."""

from escoba.app.cast import LONGEST_NAME
from escoba.app.describe import table_text
from escoba.app.settings import Settings
from escoba.bots.levels import LEVELS
from escoba.engine.rules import MOST_TARGET, RULE_SETS
from ui.nodes import Node, h
from ui.widgets import aids_choice, button, choice

_PLACES = {
    2: ("", "opposite"),
    3: ("", "on the right", "on the left"),
    4: ("", "on the right", "partner of seat 1", "partner of seat 2"),
}
_TARGETS = (11, 15, 21, 31)
_OPTIONS = {
    "fourth": (
        "Besides cards, Coins and the seven of Coins, a point for",
        {
            "sevens": "The most sevens",
            "setenta": "The best setenta, card by card",
            "setenta-points": "The best setenta, adding its points",
        },
    ),
    "ties": ("When a point is tied", {"all": "All who tie score it", "none": "Nobody scores it"}),
    "opening": (
        "If the first four table cards total 30",
        {"total": "The dealer has two sweeps", "pairs": "Two sweeps only if they make two fifteens"},
    ),
}


def _seat(settings: Settings, number: int) -> Node:
    seat, place = settings.seats[number], _PLACES[settings.players][number]
    title = f"Seat {number + 1}{', ' if place else ''}{place}"
    is_needed = settings.cast.people == [number]
    options = (
        button(
            kind.capitalize(),
            "seat",
            f"{number}:{kind}",
            aria_pressed=str(kind == (seat.level or "person")).lower(),
            disabled=is_needed and kind != "person",
        )
        for kind in ("person", *LEVELS)
    )
    name = h(
        "input",
        type="text",
        value=seat.name,
        maxlength=LONGEST_NAME,
        placeholder="Name (optional)",
        autocomplete="off",
        enterkeyhint="done",
        aria_label=f"Name for seat {number + 1}",
        data_name_of=number,
    )
    return h(
        "div.seat-choice",
        h("h3", title),
        h("div.choice", *options),
        None if seat.level else name,
        role="group",
        aria_label=title,
    )


def _target(target: int) -> list[Node]:
    stepper = h(
        "div.choice.stepper",
        h("span", "Play to"),
        button(
            "\N{MINUS SIGN}", "target", str(target - 1), aria_label="One point less", disabled=target == 1
        ),
        h("b", str(target), role="status"),
        button("+", "target", str(target + 1), aria_label="One point more", disabled=target == MOST_TARGET),
    )
    return [stepper, choice("Usual", "target", {str(usual): str(usual) for usual in _TARGETS}, [str(target)])]


def setup_screen(settings: Settings, *, has_match: bool) -> Node:
    rules = settings.rules
    players = h(
        "section.paper",
        choice("Players", "players", {str(count): str(count) for count in _PLACES}, [str(settings.players)]),
        *(_seat(settings, number) for number in range(settings.players)),
        h("small", "Pass the device round: each hand is covered until its owner is ready.")
        if settings.cast.is_shared
        else None,
    )
    options = (
        choice(title, option, labels, [getattr(rules, option)], "list")
        for option, (title, labels) in _OPTIONS.items()
    )
    rule_set = h(
        "section.paper",
        choice("Rules", "rules", {name: name.capitalize() for name in RULE_SETS}, [rules.base]),
        *_target(rules.target),
        *options,
    )
    kept = " The match under way stays in History." if has_match else ""
    return h(
        "main.sheet-screen.setup",
        h("header", button("Menu", "menu"), h("h1", "New match")),
        h("div.scroller", players, rule_set, h("section.paper", *aids_choice(settings))),
        h(
            "footer",
            h("p", f"{table_text(rules, settings.cast)}.{kept}"),
            button("Deal", "new-deal", look="primary", data_first=True),
        ),
    )
