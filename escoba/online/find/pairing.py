"""One seeker's side of pairing: it asks one at a time, and agrees with one at most. Times are seconds."""

from random import Random
from typing import NamedTuple, TypeAlias

# Said to everybody: ready to play, looking from a match with the computer, and no longer looking.
OFFER, BUSY, GONE = "offer", "busy", "gone"
# Said to one seeker.
ASK, YES, NO = "ask", "yes", "no"
LATER = "later"  # a busy seeker's player has said "Not now"
# Of one seeker's words in one second, the later here counts.
_PRECEDENCE = (NO, OFFER, ASK, BUSY, LATER, GONE, YES)
LIFETIME = 40
# Either way. It is longer than an offer's life, since two phones' clocks differ.
MOST_AGE = 90
# For a busy seeker's player to answer.
LONGEST_WAIT = 60
_MOST_KNOWN = 50
_REPEAT = 15
# A newcomer is shown who is there, unless so many are that their offers come all the time.
_FEW, _LEAST_GAP = 3, 3
# From the first asking: it asks again, would rather take someone who is asking, and gives up.
_ASK_AGAIN, _LIKELY_GONE, _GIVE_UP = 2, 3, 5
_LONGEST_BACKOFF = 2
# Answering every one of a flood would get this device banned.
_REFUSAL_GAP = 2
# An older offer's author has more likely paired off, with a goodbye that was lost.
_LATELY = 6
# Telling a whole crowd would get this device banned. The rest stop waiting by themselves.
_MOST_DECLINED = 3

Order: TypeAlias = tuple[int, int]


def order_of(word: str, said_at: int) -> Order:
    """Among one seeker's words, which may arrive in any order."""
    return said_at, _PRECEDENCE.index(word)


class Word(NamedTuple):
    word: str
    to: str = ""  # a key, unless it is for everybody


class _Seeker(NamedTuple):
    word: str
    said_at: int  # by their clock, which only puts their own words in order
    heard_at: int
    has_failed: bool = False  # to answer, or to agree
    awaited_since: int | None = None  # while they are busy, and this seeker is ready
    has_declined: bool = False  # or left their question unanswered. It lasts until they offer

    @property
    def order(self) -> Order:
        return order_of(self.word, self.said_at)

    def is_remembered(self, now: int) -> bool:
        """A goodbye outlasts any earlier word that could still be let in."""
        return 0 <= now - self.heard_at < (2 * MOST_AGE if self.word == GONE else LIFETIME)


class Pairing:
    def __init__(self, own_key: str) -> None:
        self._own_key, self._random = own_key, Random(own_key)
        self.standing = OFFER  # or BUSY or GONE, as the player comes and goes
        self.partner = ""  # it never changes once there is one
        self._known: dict[str, _Seeker] = {}
        self._announced, self._announced_at, self._is_greeting_owed = GONE, 0, False
        self._asked, self._asked_at, self._repeated_at = "", 0, 0
        self._offered_at = 0  # the date of the offer that led to the asking
        self._ask_from = self._refused_at = 0
        self._agreed_at: int | None = None  # when it last said yes
        self._replies: list[Word] = []

    @property
    def others(self) -> list[str]:
        """Those who are looking and may play, as far as this device has heard."""
        return [key for key, one in self._known.items() if one.word != GONE and not one.has_declined]

    @property
    def has_anyone_declined(self) -> bool:
        return any(seeker.word == BUSY and seeker.has_declined for seeker in self._known.values())

    @property
    def is_anyone_ready(self) -> bool:
        return any(seeker.word == OFFER for seeker in self._known.values())

    @property
    def is_crowded(self) -> bool:
        return sum(seeker.word != GONE for seeker in self._known.values()) == _MOST_KNOWN

    def knows(self, key: str) -> bool:
        return key in self._known

    def announce_again(self) -> None:
        """For a relay that has just connected."""
        self._is_greeting_owed = True

    def decline(self) -> None:
        """Tells those who are waiting for this seeker's player."""
        self._replies += [Word(LATER, key) for key in self.others[-_MOST_DECLINED:]]

    def hear(self, key: str, word: str, said_at: int, now: int) -> None:
        if key == self._own_key:
            return
        if word not in (YES, NO):
            self._note(key, _Seeker({ASK: OFFER, LATER: BUSY}.get(word, word), said_at, now))
        is_free = not self.partner and self.standing == OFFER
        is_awaited = key == self._asked and said_at >= self._offered_at
        seeker = self._known.get(key)
        if word == LATER and seeker and seeker.word != OFFER:
            self._known[key] = seeker._replace(has_declined=True)
        elif word == ASK and (key == self.partner or not self._has_withdrawn(key, said_at)):
            # Two who ask each other at once have both agreed.
            is_spoken_for = self._asked not in ("", key) and abs(now - self._asked_at) < _LIKELY_GONE
            self.partner = key if is_free and not is_spoken_for else self.partner
            self._answer(key, now)
        elif word == YES and is_free and is_awaited:
            self.partner = key
        elif word == NO and is_awaited:
            self._give_up(now)

    def due(self, now: int) -> list[Word]:
        """What to send. It is called about once a second."""
        self._known = {key: one for key, one in self._known.items() if one.is_remembered(now)}
        self._wait_for_the_busy(now)
        words, self._replies = self._replies, []
        return [*words, *self._asking(now), *self._announcing(now)]

    def _note(self, key: str, seeker: _Seeker) -> None:
        before = self._known.get(key)
        if before and seeker.order <= before.order:
            return
        if before and seeker.word != OFFER:
            seeker = seeker._replace(awaited_since=before.awaited_since, has_declined=before.has_declined)
        is_newcomer = seeker.word != GONE and (before is None or before.word == GONE)
        self._is_greeting_owed |= is_newcomer and len(self.others) < _FEW
        self._known.pop(key, None)  # so that the freshest come last
        self._known[key] = seeker
        if len(self._known) > _MOST_KNOWN:
            del self._known[min(self._known, key=lambda one: self._known[one].word != GONE)]

    def _has_withdrawn(self, key: str, asked_at: int) -> bool:
        """A player who comes back from the computer may ask in the second of their last `busy`."""
        seeker = self._known.get(key)
        if seeker is None or seeker.word == OFFER:
            return False
        return seeker.word == GONE or seeker.said_at > asked_at

    def _wait_for_the_busy(self, now: int) -> None:
        for key, seeker in self._known.items():
            is_awaited = seeker.word == BUSY and self.standing == OFFER
            if is_awaited != (seeker.awaited_since is not None):
                self._known[key] = seeker._replace(awaited_since=now if is_awaited else None)
            elif seeker.awaited_since is not None and abs(now - seeker.awaited_since) >= LONGEST_WAIT:
                self._known[key] = seeker._replace(has_declined=True)

    def _answer(self, key: str, now: int) -> None:
        if key == self.partner:
            self._replies, self._agreed_at = [Word(YES, key)], now
        elif abs(now - self._refused_at) >= _REFUSAL_GAP:
            self._replies.append(Word(NO, key))
            self._refused_at = now

    def _give_up(self, now: int) -> None:
        if seeker := self._known.get(self._asked):
            self._known[self._asked] = seeker._replace(has_failed=True)
        # Meanwhile it is free to say yes, which is what breaks a ring of seekers who each ask the next.
        self._asked, self._ask_from = "", now + self._random.randint(1, _LONGEST_BACKOFF + 1)

    def _asking(self, now: int) -> list[Word]:
        if self.partner or self.standing != OFFER:
            self._asked = ""
            # A yes that is lost would leave this seeker in an empty room.
            if self._agreed_at is not None and now - self._agreed_at == _ASK_AGAIN:
                self._agreed_at = None
                return [Word(YES, self.partner)]
        elif self._asked and abs(now - self._asked_at) >= _GIVE_UP:
            self._give_up(now)
        elif self._asked and now - self._repeated_at >= _ASK_AGAIN:
            self._repeated_at = now
            return [Word(ASK, self._asked)]
        elif not self._asked and not 0 < self._ask_from - now <= _GIVE_UP:
            ready = [key for key, one in self._known.items() if one.word == OFFER and not one.has_failed]
            # In a crowd half hold back, or there would be nobody to say yes.
            if len(ready) == 1 or (ready and self._random.random() < 1 / 2):
                lately = [key for key in ready if now - self._known[key].heard_at < _LATELY]
                self._asked = self._random.choice(lately or ready[-1:])
                self._asked_at = self._repeated_at = now
                self._offered_at = self._known[self._asked].said_at
                return [Word(ASK, self._asked)]
            self._ask_from = now + bool(ready)
        return []

    def _announcing(self, now: int) -> list[Word]:
        word, silence = GONE if self.partner else self.standing, abs(now - self._announced_at)
        is_due = word != GONE and silence >= (_LEAST_GAP if self._is_greeting_owed else _REPEAT)
        if word == self._announced and not is_due:
            return []
        self._announced, self._announced_at, self._is_greeting_owed = word, now, False
        return [Word(word)]
