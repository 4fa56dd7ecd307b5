"""The rating, the regular who is nearest to it, and its chart."""

from escoba._language import _, ngettext
from escoba.bots.registry import BOTS
from escoba.features.progress.charts import Day, rating_chart
from escoba.features.progress.figures import Career
from escoba.game.coach.rating import PROVISIONAL_ROUNDS, Estimate, nearest_level
from escoba.game.regulars import REGULARS
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait


def yardstick() -> str:
    text = _(
        "{name}, the Master, is the yardstick, and is rated {rating}. The closer your plays are to hers, the"
        " higher your rating. Practice doesn't count."
    )
    return text.format(name=REGULARS["master"].name, rating=BOTS["master"].rating)


def _provisional(found: Estimate) -> Node:
    more = PROVISIONAL_ROUNDS - found.rounds
    text = ngettext("Play {count} more round to settle it.", "Play {count} more rounds to settle it.", more)
    return h("p", h("span.tag", _("Provisional")), " ", text.format(count=more))


def rating_card(found: Estimate, career: Career | None, day: Day) -> Node:
    level = nearest_level(found.rating)
    regular = REGULARS[level]
    own = h(
        "div.own-rating",
        h("h2", _("Your rating")),
        h("b", str(found.rating)),
        " ",
        h("small", _("give or take {number}").format(number=found.reach)),
    )
    nearest = h(
        "p.nearest",
        portrait(regular.portrait, "pleased"),
        h("b", _("Nearest: {name}").format(name=regular.name)),
        " ",
        h("small", f"{level_name(level)} · {BOTS[level].rating}"),
    )
    return h(
        "section.paper.rating-card",
        h("div.standing-now", own, nearest),
        _provisional(found) if found.is_provisional else None,
        rating_chart(career, day) if career else h("div.timeline.rating-chart", h("div.plot")),
        h("small", yardstick()),
    )
