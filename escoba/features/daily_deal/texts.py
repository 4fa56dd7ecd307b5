"""The daily deal's title, and its result in words that give nothing away."""

from datetime import date

from escoba._language import _
from escoba.features.daily_deal.open_day import ROUTE
from escoba.game.coach.rating import nearest_level, rating_from
from escoba.game.daily_deal import opponent_on
from escoba.game.deal_day import Result
from escoba.game.regulars import REGULARS
from escoba.ui.describe import level_name
from escoba.ui.words import day_phrase, decimal, signed


def deal_title(day: date) -> str:
    return f"{_('Daily deal')}, {day_phrase(day)}"


def lost_text(tenths: int) -> str:
    return decimal(tenths / 10, 1)


def level_of(lost: int) -> str:
    return nearest_level(rating_from(lost, 1))


def share_text(day: date, result: Result, address: str) -> str:
    """Every release reads these lines, so pasting.py must keep their words, in each language.

    The score is left out, since its total would tell how many sweeps there were.
    """
    rival, level = REGULARS[opponent_on(day)].name, level_name(level_of(result.lost))
    lines = (
        f"Escoba · {deal_title(day)}",
        _("Played by {name}").format(name=result.name) if result.name else "",
        _("Margin: {margin} against {rival}").format(margin=signed(result.margin), rival=rival),
        _("Points lost: {lost} (level: {level})").format(lost=lost_text(result.lost), level=level),
        f"{address}#{ROUTE}",
    )
    return "\n".join(filter(None, lines))
