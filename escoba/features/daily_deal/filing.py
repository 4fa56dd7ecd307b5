"""Putting pasted results into their days' standings, and saying what became of each."""

from collections import defaultdict
from datetime import date, timedelta

from escoba._language import N_, _, ngettext
from escoba.features.daily_deal.pasting import Found
from escoba.game.deal_day import MOST_FRIENDS, DealDay, Result, is_same_name
from escoba.game.phrasing import listed
from escoba.storage.saves import Saves
from escoba.storage.schema import DAILY_DEALS, SIGNATURE
from escoba.ui.words import day_phrase

# Far fewer days than are kept, so that no paste can push out the player's recent results.
_DAYS_BACK = 30
# A friend to the east may already be in tomorrow.
_DAYS_AHEAD = 1
_MOST_NAMED = 6
_OUTCOMES = {
    "known": N_("Already in the standings: {names}."),
    "second": N_("The first result stands for {names}."),
    "own": N_("Your own result is already there."),
    "full": N_("A day has room for {most} friends, so these were left out: {names}."),
    "far": N_("Left out, for being over {days} days old or still to come: {names}."),
}


def _names(names: list[str]) -> str:
    distinct = list(dict.fromkeys(name or "?" for name in names))
    return ", ".join(distinct[:_MOST_NAMED]) + "…" if distinct[_MOST_NAMED:] else listed(distinct)


class Filing:
    """Of one paste."""

    def __init__(self, saves: Saves, today: date, results: list[Found | None]) -> None:
        self._deals, self._signature, self._today = saves[DAILY_DEALS], saves[SIGNATURE], today
        self.unreadable = results.count(None)
        self.added: dict[date, list[str]] = defaultdict(list)
        self.left_out: dict[str, list[str]] = defaultdict(list)  # names, by one of _OUTCOMES
        self.questions: list[Found] = []  # whose is each of these?
        by_day: dict[date, list[Found]] = defaultdict(list)
        for found in dict.fromkeys(filter(None, results)):
            by_day[found.day].append(found)
        for day, arrivals in by_day.items():
            self._file(day, arrivals)

    def could_be_own(self, found: Found) -> bool:
        return self._deals.get(str(found.day)).own_result(found.result.name) == found.result

    def answer(self, name: str) -> None:
        """Gives the first question's result to that friend."""
        found = self.questions.pop(0)
        self._file(found.day, [found._replace(result=found.result._replace(name=name))], is_confirmed=True)

    def report(self) -> list[str]:
        lines = [
            _("Added to {day}: {names}.").format(day=day_phrase(day), names=_names(names))
            for day, names in sorted(self.added.items(), reverse=True)
        ]
        for outcome, names in self.left_out.items():
            lines.append(
                _(_OUTCOMES[outcome]).format(names=_names(names), most=MOST_FRIENDS, days=_DAYS_BACK)
            )
        if count := self.unreadable:
            text = ngettext(
                "{count} result is cut short or altered. Copy the whole message.",
                "{count} results are cut short or altered. Copy the whole messages.",
                count,
            )
            lines.append(text.format(count=count))
        return lines

    def _file(self, day: date, arrivals: list[Found], *, is_confirmed: bool = False) -> None:
        if not -timedelta(_DAYS_AHEAD) <= self._today - day <= timedelta(_DAYS_BACK):
            self.left_out["far"] += [found.result.name for found in arrivals]
            return
        before = kept = self._deals.get(str(day))
        own_name = self._signature.get().name
        # The named ones go first, since one without a name may be a copy of theirs.
        for found in sorted(arrivals, key=lambda found: not found.result.name):
            outcome, name = _outcome(kept, found.result, None if is_confirmed else own_name)
            if outcome == "added":
                kept = kept.with_friends(found.result)
                self.added[day].append(name)
            elif outcome != "ask":
                self.left_out[outcome].append(name)
            elif len(self.questions) >= MOST_FRIENDS:
                self.left_out["full"].append(name)
            elif (day, found.result) not in [(asked.day, asked.result) for asked in self.questions]:
                self.questions.append(found)
        if kept != before:
            self._deals.put(kept, str(day))


def _outcome(kept: DealDay, result: Result, own_name: str | None) -> tuple[str, str]:
    """And the name to report it under. With no `own_name`, the player has said that it is a friend's."""
    name = result.name
    if name and (first := kept.friend(name)):
        return "known" if first._replace(name=name) == result else "second", first.name
    if own_name is not None and kept.own_result(name) == result:
        # The chat may know the player by another name, or a friend may have done just as well.
        return "own" if not name or is_same_name(name, own_name) else "ask", name
    if not name and (twin := next((one for one in kept.friends if one._replace(name="") == result), None)):
        return "known", twin.name
    return "full" if len(kept.friends) >= MOST_FRIENDS else "added" if name else "ask", name
