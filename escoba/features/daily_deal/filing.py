"""Putting pasted results into their days' standings, and saying what became of each."""

from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from escoba._language import N_, _, ngettext
from escoba.features.daily_deal.pasting import Found
from escoba.features.daily_deal.whose import Verdict, whose
from escoba.game.deal_day import MOST_FRIENDS, OWN, DealDay, Origin, friends_name, is_same_name
from escoba.game.phrasing import isolated, listed
from escoba.storage.saves import Saves
from escoba.storage.schema import DAILY_DEALS, SIGNATURE
from escoba.ui.words import day_phrase

# Far fewer days than are kept, so that no paste can push out the player's recent results.
_DAYS_BACK = 30
# A friend to the east may already be in tomorrow.
_DAYS_AHEAD = 1
# For so long a friend's name is offered again, and the chat's name for the player is recognised.
_DAYS_REMEMBERED = 8
# What some chats call whoever copies them.
_YOU = ("you", "tú", "yo", "vos")
_MOST_NAMED = 6
_OUTCOMES = {
    "known": N_("Already in the standings: {names}."),
    "second": N_("The first result stands for {names}."),
    "own": N_("Your own result is already there."),
    "full": N_("A day has room for {most} friends, so these were left out: {names}."),
    "far": N_("Left out, for being over {days} days old or still to come: {names}."),
}


class Question(NamedTuple):
    """Whose is this?"""

    found: Found
    guess: str


def _names(names: list[str]) -> str:
    distinct = list(dict.fromkeys(isolated(name or "?") for name in names))
    return ", ".join(distinct[:_MOST_NAMED]) + "…" if distinct[_MOST_NAMED:] else listed(distinct)


class Filing:
    """Of one paste."""

    def __init__(self, saves: Saves, today: date, results: list[Found | None]) -> None:
        self._deals, self._signature = saves[DAILY_DEALS], saves[SIGNATURE].get().name
        self.unreadable = results.count(None)
        self.added: dict[date, list[str]] = defaultdict(list)
        self.left_out: dict[str, list[str]] = defaultdict(list)  # names, by one of _OUTCOMES
        self.questions: list[Question] = []
        recent = [self._day(today - timedelta(back)) for back in range(_DAYS_REMEMBERED)]
        self._friends = list(dict.fromkeys(one.name for day in recent for one in day.friends))
        self._own_senders = [one.sender for day in recent for one in day.origins if one.name == OWN]
        arrivals = []
        for found in filter(None, results):
            if -timedelta(_DAYS_AHEAD) <= today - found.day <= timedelta(_DAYS_BACK):
                arrivals.append(found)
            else:
                self.left_out["far"].append(found.result.name or self._sender(found))
        # The best attested go first, since the others may be copies of them.
        self._file(sorted(arrivals, key=lambda found: (not self._sender(found), not found.result.name)))

    def could_be_own(self, found: Found) -> bool:
        return self._day(found.day).own_result(found.result.name) == found.result

    def candidates(self, found: Found) -> list[str]:
        """The friends who have these figures already, and then recent ones who have no result that day."""
        kept = self._day(found.day)
        twins = [one.name for one in kept.friends if one[1:] == found.result[1:]]
        return [*twins, *(name for name in self._friends if not kept.friend(name))]

    def answer(self, name: str) -> bool:
        """Gives the first question's result to that friend, or to OWN. False if they have another."""
        found = self.questions[0].found
        first = self._day(found.day).friend(name)
        if first and first[1:] != found.result[1:]:
            return False
        verdict = Verdict("known", first.name) if first else Verdict("own" if name == OWN else "added", name)
        self._keep(found, verdict)
        # The answer may settle other questions.
        waiting, self.questions = self.questions[1:], []
        self._file([question.found for question in waiting])
        return True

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

    def _day(self, day: date) -> DealDay:
        return self._deals.get(str(day))

    def _sender(self, found: Found) -> str:
        name, is_sure, is_label = found.sender
        is_known = is_label and any(is_same_name(friends_name(name), friend) for friend in self._friends)
        return name if (is_sure or is_known) and name.casefold() not in _YOU else ""

    def _is_from_player(self, found: Found) -> bool:
        if sender := self._sender(found):
            return any(is_same_name(sender, own) for own in (self._signature, *self._own_senders))
        signed = found.result.name
        if signed:
            is_answered = Origin(OWN, "", signed) in self._day(found.day).origins
            return is_answered or is_same_name(signed, self._signature)
        return found.sender.name.casefold() in _YOU

    def _file(self, arrivals: list[Found]) -> None:
        for found in arrivals:
            kept, sender = self._day(found.day), self._sender(found)
            verdict = whose(kept, found.result, sender, is_from_player=self._is_from_player(found))
            if verdict.outcome != "ask":
                self._keep(found, verdict)
            elif len(self.questions) >= MOST_FRIENDS:
                self.left_out["full"].append(verdict.name)
            else:
                guess = verdict.name or friends_name(found.sender.name)
                is_apt = not kept.friend(guess) and guess.casefold() not in _YOU
                self.questions.append(Question(found, guess if is_apt else ""))

    def _keep(self, found: Found, verdict: Verdict) -> None:
        kept, (outcome, name), sender = self._day(found.day), verdict, self._sender(found)
        if outcome == "added" and len(kept.friends) >= MOST_FRIENDS:
            outcome = "full"
        if outcome == "added":
            kept = kept.with_friends(found.result._replace(name=name))
            self.added[found.day].append(name)
            self._friends = list(dict.fromkeys([*self._friends, name]))
        else:
            self.left_out[outcome].append(name)
        if outcome == "own":
            self._own_senders.append(sender)
        if outcome in ("added", "known", "own"):
            origin = Origin(name, self._sender(found), found.result.name)
            self._deals.put(kept.with_origins(origin), str(found.day))
