"""The three things that may be waiting today."""

from datetime import date
from typing import NamedTuple

from escoba._language import _, ngettext
from escoba.app.screen import Context, link
from escoba.app.training.mistakes import drill_day
from escoba.game.streak import daily_name, streak, unfinished_day
from escoba.storage.coaching import mistakes_due
from escoba.storage.schema import DAILY_DEALS, STUDIES
from escoba.ui.actions import Action, on


class Daily(NamedTuple):
    picture: str
    title: str
    action: Action
    status: str
    mark: str  # "waiting", "done" or none


def daily_study(context: Context, today: date) -> Daily:
    studies, name = context.saves[STUDIES], daily_name(today)
    progress = studies.get(name)
    # By its date once it is begun, since midnight may pass before the tap; and so that it is not yesterday's.
    route = name if studies.has(name) or unfinished_day(studies.find, today) else "daily"
    status = _("Solved") if progress.solved else _("Unfinished") if progress.moves else _("To do")
    mark = "done" if progress.solved else "waiting"
    return Daily("daily", _("Daily study"), on(context.go, route), status, mark)


def streak_note(context: Context, today: date) -> str:
    days = streak(context.saves[STUDIES].find, today)
    return _("{count}-day streak").format(count=days) if days > 1 else ""


def daily_deal(context: Context, today: date) -> Daily:
    kept = context.saves[DAILY_DEALS].get(str(today))
    is_played = kept.margin is not None
    status = _("Played") if is_played else _("Unfinished") if kept.is_unfinished else _("To do")
    mark = "done" if is_played else "waiting"
    return Daily("deal", _("Daily deal"), link(context, "daily-deal"), status, mark)


def mistakes(context: Context, *, is_judging: bool) -> Daily:
    due = mistakes_due(context.saves, drill_day(context.device))
    if due:
        status = ngettext("{count} for today", "{count} for today", due).format(count=due)
    else:
        status = _("Looking…") if is_judging else _("None due")
    return Daily("mistakes", _("Your mistakes"), link(context, "drill"), status, "waiting" if due else "")
