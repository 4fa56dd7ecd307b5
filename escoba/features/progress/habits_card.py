"""Where the points go: the costliest habit, with ways to work on it, and then the rest."""

from escoba._language import N_, _, ngettext
from escoba.app.screen import Context, link
from escoba.features.progress.figures import Habit
from escoba.ui.coach.habit_words import habit_title
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import decimal, for_deck

_TIPS = {
    "giving-sweeps": N_(
        "Add up what you will leave. From 5 to 14, one card can sweep it. Any other total is safe."
    ),
    "missing-sweeps": N_(
        "Add up the whole table before anything else. If you hold what it lacks to make 15, it is a sweep."
    ),
    "seven-of-coins": N_(
        "It is a point by itself. Take it when you can, and until it is out, avoid leaving cards that add up"
        " to 8."
    ),
    "sevens": N_(
        "Choose the capture with a seven, even if it is smaller. Avoid leaving a seven, or cards that add up"
        " to 8."
    ),
    "coins": N_(
        "Six Coins win the point. Until someone has them, capture with Coins, and leave cards of other suits."
    ),
    "cards": N_(
        "Look for a second way to make 15: several low cards fill your pile faster than one high card."
    ),
    "last-capture": N_(
        "The last to capture takes the leftovers. In the last hand, keep back a card that can still make 15."
    ),
}
_TRENDS = {"better": N_("Improving"), "worse": N_("Getting worse"), "steady": N_("No clear change")}


def _points(hundredths: int) -> str:
    return decimal(hundredths / 100, 2)


def _line(habit: Habit, most: int) -> list[Node | str | None]:
    return [
        h("b", habit_title(habit.name)),
        " ",
        h("span.habit-cost", _points(habit.hundredths)),
        " ",
        h("span.habit-bar", style=f"--share: {habit.hundredths / most:.0%}"),
        h("small.trend", _(_TRENDS[habit.trend]), data_trend=habit.trend) if habit.trend else None,
    ]


def _tip(habit: Habit) -> Node:
    return h("p", for_deck(_(_TIPS[habit.name])))


def _puzzles(context: Context, habit: Habit) -> Node:
    return button(_("Puzzles on this"), link(context, f"puzzles/{habit.name}"))


def _costliest(context: Context, habit: Habit, due: int) -> Node:
    waiting = ngettext("{count} for today", "{count} for today", due).format(count=due)
    label = h("span", _("Drill your mistakes"), " ", h("small", waiting) if due else None)
    drill = button(label, link(context, f"drill/{habit.name}"), look="primary")
    return h(
        "div.first-habit",
        h("h3", _("Work on this first")),
        h("div.habit-line", *_line(habit, habit.hundredths)),
        _tip(habit),
        h("div.actions", drill, _puzzles(context, habit)),
    )


def habits_card(context: Context, habits: list[Habit], due: int) -> Node:
    first, *others = habits
    title = h("h2", _("Your habits"))
    if not first.hundredths:
        return h(
            "section.paper.habits-card",
            title,
            h("p", _("Your plays have lost next to nothing. Well played!")),
        )
    total = _points(sum(habit.hundredths for habit in habits))
    rows = (
        h(
            "details",
            h("summary.habit-line", *_line(habit, first.hundredths)),
            h("div", _tip(habit), _puzzles(context, habit)),
            key=habit.name,
        )
        for habit in others
    )
    return h(
        "section.paper.habits-card",
        title,
        h("p", _("Your plays lose {points} points a round. This is where they go.").format(points=total)),
        _costliest(context, first, due),
        h("div.other-habits", *rows),
        None if first.trend else h("small", _("Trends appear after ten matches or so.")),
    )
