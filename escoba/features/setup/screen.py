"""The new-match screen. Every change is remembered at once."""

from escoba._language import N_, _
from escoba.bots.levels import LEVELS
from escoba.engine.rules import MOST_TARGET, RULE_SETS, Rules
from escoba.game.players import LONGEST_NAME
from escoba.storage.match_options import MatchOptions
from escoba.ui.describe import level_name, rules_name, table_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import aids_choice, button, choice
from escoba.ui.words import for_deck

_SEAT_TITLES = {
    2: (N_("Seat 1"), N_("Seat 2, opposite")),
    3: (N_("Seat 1"), N_("Seat 2, on the right"), N_("Seat 3, on the left")),
    4: (
        N_("Seat 1"),
        N_("Seat 2, on the right"),
        N_("Seat 3, partner of seat 1"),
        N_("Seat 4, partner of seat 2"),
    ),
}
_TARGETS = (11, 15, 21, 31)
_OPTIONS = {
    "fourth": (
        N_("Besides cards, Coins and the seven of Coins, a point for"),
        {
            "sevens": N_("The most sevens"),
            "setenta": N_("The best setenta, card by card"),
            "setenta-points": N_("The best setenta, adding its points"),
        },
    ),
    "ties": (N_("When a point is tied"), {"all": N_("All who tie score it"), "none": N_("Nobody scores it")}),
    "opening": (
        N_("If the first four table cards total 30"),
        {"total": N_("The dealer has two sweeps"), "pairs": N_("Two sweeps only if they make two fifteens")},
    ),
}


def _seat(options: MatchOptions, number: int) -> Node:
    seat, title = options.seats[number], _(_SEAT_TITLES[options.seat_count][number])
    is_needed = options.players.people == [number]
    kinds = (
        button(
            _("Person") if kind == "person" else level_name(kind),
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
        placeholder=_("Name (optional)"),
        autocomplete="off",
        enterkeyhint="done",
        aria_label=_("Name for seat {number}").format(number=number + 1),
        data_input="name",
        data_field=number,
    )
    return h(
        "div.seat-choice",
        h("h2", title),
        h("div.choice", *kinds),
        None if seat.level else name,
        role="group",
        aria_label=title,
    )


def _target(target: int) -> list[Node]:
    stepper = h(
        "div.choice.stepper",
        h("span", _("Play to")),
        button(
            "\N{MINUS SIGN}", "target", str(target - 1), aria_label=_("One point less"), disabled=target == 1
        ),
        h("b", str(target), role="status"),
        button(
            "+", "target", str(target + 1), aria_label=_("One point more"), disabled=target == MOST_TARGET
        ),
    )
    return [
        stepper,
        choice(_("Usual"), "target", {str(usual): str(usual) for usual in _TARGETS}, [str(target)]),
    ]


def players_choice(players: int) -> Node:
    return choice(_("Players"), "players", {str(count): str(count) for count in _SEAT_TITLES}, [str(players)])


def rules_choices(rules: Rules) -> Node:
    options = (
        choice(
            for_deck(_(title)),
            option,
            {value: _(label) for value, label in labels.items()},
            [getattr(rules, option)],
            "list",
        )
        for option, (title, labels) in _OPTIONS.items()
    )
    return h(
        "section.paper",
        choice(_("Rules"), "rules", {name: rules_name(name) for name in RULE_SETS}, [rules.base]),
        *_target(rules.target),
        *options,
    )


def setup_screen(options: MatchOptions, *, has_match: bool) -> Node:
    rules = options.rules
    players = h(
        "section.paper",
        players_choice(options.seat_count),
        *(_seat(options, number) for number in range(options.seat_count)),
        h("small", _("Pass the device round: each hand is covered until its owner is ready."))
        if options.players.is_shared
        else None,
    )
    kept = " " + _("The match under way stays in History.") if has_match else ""
    return h(
        "main.sheet-screen.setup",
        h("header", button(_("Menu"), "menu"), h("h1", _("New match"))),
        h("div.scroller", players, rules_choices(rules), h("section.paper", *aids_choice(options))),
        h(
            "footer",
            h("p", f"{table_text(rules, options.players)}.{kept}"),
            button(_("Deal"), "new-deal", look="primary", data_first=True),
        ),
    )
