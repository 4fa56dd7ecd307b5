"""What the cards have given and taken, and whether the sevens have come as often as they should."""

from escoba._language import _, ngettext
from escoba.app.screen import Context, link
from escoba.features.progress.charts import Day, luck_chart
from escoba.features.progress.figures import Career, Dealt
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import decimal, for_deck, grouped, signed


def _dealt(title: str, dealt: Dealt) -> Node:
    ordinary = dealt.ordinary
    if dealt.times in ordinary:
        verdict = _("Within ordinary chance, which is {low} to {high}.")
    elif dealt.times > dealt.expected:
        verdict = _("Unusually lucky: 19 players in 20 get {low} to {high}.")
    else:
        verdict = _("Unusually unlucky: 19 players in 20 get {low} to {high}.")
    expected = decimal(dealt.expected, 1) if dealt.expected < 100 else grouped(round(dealt.expected))
    # The ordinary counts fill the middle half of the gauge.
    place = 0.25 + 0.5 * (dealt.times + 0.5 - ordinary.start) / len(ordinary)
    return h(
        "div.dealt-cards",
        h("h3", title),
        h(
            "p",
            _("{count} dealt to you, {expected} expected").format(
                count=grouped(dealt.times), expected=expected
            ),
        ),
        h("span.gauge", style=f"--place: {min(max(place, 0.02), 0.98):.0%}"),
        h("small", verdict.format(low=grouped(ordinary[0]), high=grouped(ordinary[-1]))),
    )


def luck_card(context: Context, career: Career | None, day: Day) -> Node:
    title = h("h2", _("Your luck"))
    if career is None:
        return h("section.paper.luck-card", title, h("p", _("Adding up your matches…")), aria_busy="true")
    total = ngettext("{points} points in {count} round", "{points} points in {count} rounds", career.rounds)
    meaning = _("Luck is the part of the score that nobody's play explains.")
    if career.steps[1:]:
        meaning += " " + _("The bars show it in points a round.")
    return h(
        "section.paper.luck-card",
        title,
        h("p", h("b", total.format(points=signed(career.luck / 10, 1), count=grouped(career.rounds)))),
        luck_chart(career, day) if career.steps[1:] else None,
        h("small", meaning),
        _dealt(for_deck(_("The seven of Coins")), career.seven_of_coins),
        _dealt(_("All four sevens"), career.sevens),
        button(_("Fair play"), link(context, "fair-play")),
    )
