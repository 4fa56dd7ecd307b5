"""A regular's stars, what each one asks for, and how the championship stands."""

from collections.abc import Container

from escoba._language import N_, _
from escoba.game.ladder.championship import Series
from escoba.game.ladder.stars import BARS, STARS
from escoba.ui.nodes import Node, h

_GOALS = (
    N_("First star: win a match of any length."),
    N_("Second star: win a full match."),
    N_("Third star: win a full match with play rated {rating} or more."),
    N_("You have all three stars."),
)


def stars_text(count: int, total: int = len(STARS)) -> str:
    return _("{count} of {total} stars").format(count=count, total=total)


def star_row(count: int, new: Container[int] = ()) -> Node:
    marks = (h("i", data_earned=star <= count, data_new=star in new) for star in STARS)
    return h("span.stars", *marks, role="img", aria_label=stars_text(count))


def goal_text(level: str, count: int) -> str:
    """For someone who has that many of the regular's stars."""
    return _(_GOALS[count]).format(rating=BARS[level])


def series_text(series: Series) -> str:
    if series == Series():
        return _("Best of three")
    return _("You {won}, Rosa {lost}").format(won=series.won, lost=series.lost)
