"""Reads the coach's English back, and checks what it claims by brute force. It knows nothing of its facts."""

import re
from functools import cached_property
from math import prod

from escoba.engine.notation import format_card, format_cards, format_move
from escoba.engine.record import format_record
from escoba.engine.rules import options_of
from escoba.ui.words import the_card
from tests.support.brute_force import Game, plays, total, value

DECK = {format_card(card) for card in range(40)}
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_RANKS = ["aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "Sotas", "Caballos", "Reyes"]
_SINGULARS = ["ace", "two", "three", "four", "five", "six", "seven", "Sota", "Caballo", "Rey"]
_GROUPS = {
    **dict.fromkeys(("card", "cards"), DECK),
    **dict.fromkeys(("Coin", "Coins"), frozenset(card for card in DECK if card[-1] == "o")),
    **{
        name: {card for card in DECK if value(card) == number}
        for names in (_RANKS, _SINGULARS)
        for number, name in enumerate(names, 1)
    },
}
_CARD, _SOME = r"\d+[oceb]", r"(?:\d+[oceb]|\w+ \w+)"


def _count(text):
    """Of "7o", "a Coin" or "two sevens"."""
    first = text.split()[0]
    return int(first) if first.isdigit() else _NUMBERS.index(first) if first in _NUMBERS else 1


def _group(text):
    return {text} if text in DECK else _GROUPS[text.split()[-1]]


class Play:
    """One play in one position, as cards by their codes."""

    def __init__(self, match, option):
        self.match, self.option, position = match, option, match.round
        self.card, *taken = format_move(option.move).split("+")
        table, hand = (set(format_cards(cards)) for cards in (position.table, position.hands[match.to_play]))
        self.left = table - set(taken) if taken else table | {self.card}
        self.won = {self.card, *taken} if taken else set()
        self.kept = hand - {self.card}
        self.unseen = DECK - table - hand - set(format_cards(sum(position.piles)))
        after = position.play(option.move)
        self._next_hand = 0 if after.is_over else after.hands[after.to_play].bit_count()

    def captures(self, cards, *laid):
        return [move for move in plays(cards, self.left | set(laid)) if move[1:]]

    def risk(self, cards):
        """The percentage of the next player's possible hands that hold one of them."""
        size, misses = len(self.unseen), len(self.unseen - cards)
        return 100 - 100 * prod(max(misses - drawn, 0) / (size - drawn) for drawn in range(self._next_hand))

    def sweepers(self):
        return {move[0] for move in self.captures(self.unseen) if set(move[1:]) == self.left}

    def takers(self, goal):
        return {move[0] for move in self.captures(self.unseen) if goal & set(move[1:])}

    def ready(self, goal, cards=DECK):
        return max((len(goal & set(move)) for move in self.captures(self.kept & cards)), default=0)

    def openers(self, *, for_own_hand):
        def opens(card, *taken):
            after = self.left - set(taken) if taken else self.left | {card}
            following = self.kept if for_own_hand else self.unseen - {card}
            return any(total(after) + value(other) == 15 for other in following)

        return len({move[0] for move in plays(self.unseen, self.left) if opens(*move)})

    def helpers(self, goal):
        laid = self.unseen - self.takers(DECK)
        return sum(
            any(card in move and goal & set(move) for move in self.captures(self.kept, card)) for card in laid
        )

    @cached_property
    def end(self):
        """Of the solved line, once each of its plays is seen to be a best one."""
        game = Game(format_record(self.match) | {"rules": options_of(self.match.rules)})
        position, side = self.match.round, self.match.to_play
        assert self.option.line[0] == self.option.move
        for move in self.option.line:
            game, position = game.after(format_move(move)), position.play(move)
            assert game.margin(side) == self.option.margin
        assert position.is_over
        return position

    def ends_with(self, goal):
        return len(goal & set(format_cards(self.end.piles[self.match.to_play])))

    def later_sweeps(self, *, own):
        side = self.match.to_play ^ (not own)
        return set(map(format_card, self.end.sweep_cards[side][self.match.round.sweeps[side] :]))


def _named(play, text):
    """The unseen cards that "any 3 or 8" or "two sevens" could mean, and how many it says there are."""
    if re.fullmatch(r"any [\d, or]+", text):
        cards = {card for card in play.unseen if str(value(card)) in re.findall(r"\d+", text)}
        return cards, len(cards)
    text = text.removeprefix("any of ").removesuffix(" still unseen").rstrip(",")
    return play.unseen & _group(text), _count(text)


def _are(cards, play, text):
    among, count = _named(play, text)
    return cards <= among and len(cards) == count


def _claim(lead, follow):
    """What is at stake, how to measure it, the measure that is claimed, and whether the details hold."""

    def says(pattern):
        nonlocal found
        found = re.fullmatch(pattern, lead)
        return found

    def noun():
        """The second sentence may say what a card was one of."""
        other = re.fullmatch(r"(?:takes|leaves) (?:only \w+|no) (\w+).*", follow)
        return _GROUPS[other[1]] if other else _group(found[1])

    def names(cards):
        return found[1] not in DECK or cards == {found[1]}

    def anyway(_play):
        return True

    def sweep_risk(play):
        return play.risk(play.sweepers())

    found = None
    if says(f"sweeps the table with ({_CARD})"):
        return None, lambda play: int(not play.left), 1, lambda play: play.card == found[1]
    if says(r"leaves (\d+) on the table with (.*) unseen: the risk of a sweep is (\d+)%"):
        return (
            None,
            sweep_risk,
            int(found[3]),
            lambda play: total(play.left) == int(found[1]) and _are(play.sweepers(), play, found[2]),
        )
    if says(rf"leaves (\d+) on the table, and the rival can sweep it with ({_CARD})"):
        return (
            None,
            sweep_risk,
            100,
            lambda play: total(play.left) == int(found[1]) and found[2] in play.sweepers(),
        )
    if says(r"allows no sweep|cuts the risk of a sweep to (\d+)%"):
        return None, sweep_risk, int(found[1] or 0), anyway
    if says(r"(?:With )?(\d+) of the unseen cards.* (?:give a sweep away|open a sweep.*)"):
        return None, lambda play: play.openers(for_own_hand=play.match.players == 2), int(found[1]), anyway
    if says(f"takes ({_SOME})"):
        goal = noun()
        return goal, lambda play: len(play.won & goal), _count(found[1]), lambda play: names(play.won & goal)
    if says(f"puts ({_CARD}) on the table"):
        return (
            {found[1]},
            lambda play: int(found[1] not in play.kept | play.won),
            1,
            lambda play: found[1] in play.left,
        )
    if says(f"keeps ({_CARD}) in hand"):
        return {found[1]}, lambda play: int(found[1] in play.kept), 1, anyway
    if says(f"leaves (?:only )?({_SOME}) on the table"):
        goal = noun()
        return (
            goal,
            lambda play: len(play.left & goal),
            _count(found[1]),
            lambda play: names(play.left & goal),
        )
    if says(rf"lets (.*) take ({_SOME}): the risk is (\d+)%"):
        goal = _group(found[2])
        return (
            goal,
            lambda play: play.risk(play.takers(goal)),
            int(found[3]),
            lambda play: _are(play.takers(goal), play, found[1]),
        )
    if says(f"avoids exposing ({_SOME})()") or says(
        rf"The risk of losing ({_SOME}) from the table .* (\d+)%"
    ):
        goal = _group(found[1])
        return goal, lambda play: play.risk(play.takers(goal)), int(found[2] or 0), anyway
    if says(r"lets the rival capture with (.*): the risk is (\d+)%"):
        named = re.fullmatch(f"(?:any of )?({_SOME}),? still unseen", found[1])
        goal = _group(named[1]) if named else DECK
        return (
            goal,
            lambda play: play.risk(play.takers(DECK) & goal),
            int(found[2]),
            lambda play: _are(play.takers(DECK) & goal, play, found[1]),
        )
    if (
        says(r"allows no capture()()")
        or says(r"The rival's chance of a capture() falls to (\d+)%")
        or says(f"stops the rival from capturing with ({_SOME})()")
        or says(rf"The risk that the rival captures with ({_SOME}) falls to (\d+)%")
    ):
        goal = _group(found[1] or "cards")
        return goal, lambda play: play.risk(play.takers(DECK) & goal), int(found[2] or 0), anyway
    if says(f"keeps ({_CARD}) and leaves it a capture"):
        return {found[1]}, lambda play: play.ready({found[1]}), 1, anyway
    if says(f"keeps ({_CARD}), which could then win ({_SOME})"):
        goal, count = _group(found[2]), _count(found[2])
        return (
            goal,
            lambda play: int(play.ready(goal) >= count),
            1,
            lambda play: play.ready(goal, {found[1]}) == count,
        )
    if says(f"saves (?:a capture with )?({_CARD}) for .*"):
        return (
            "leftovers",
            lambda play: int(play.ready(DECK) > 0),
            1,
            lambda play: play.ready(DECK, {found[1]}) and not play.match.round.stock_size,
        )
    if says(rf"(\d+) of the unseen cards would set up (?:a capture|taking ({_SOME})) if laid down"):
        goal = _group(found[2] or "cards")
        return goal, lambda play: play.helpers(goal), int(found[1]), anyway
    if says("(leads to sweeping|lets the rival sweep) with (.*)"):
        own, cards = found[1].startswith("leads"), set(re.findall(_CARD, found[2]))
        return (
            None,
            lambda play: len(play.later_sweeps(own=own)),
            len(cards),
            lambda play: play.later_sweeps(own=own) == cards,
        )
    if says(f"loses ({_CARD})|wins ({_CARD}) in the end"):
        goal = {found[1] or found[2]}
        return goal, lambda play: play.ends_with(goal), int(not found[1]), anyway
    assert says(rf"(?:(loses|wins) ({_CARD}|the last capture), and )?ends (\d+) to (\d+) in (\w+)"), lead
    goal = _GROUPS[found[5]]

    def details(play):
        is_last = play.end.last_capturer == play.match.to_play
        holds = (
            not play.ends_with({found[2]})
            if found[2] in DECK
            else not found[1] or is_last == (found[1] == "wins")
        )
        return holds and int(found[3]) + int(found[4]) == len(goal)

    return goal, lambda play: play.ends_with(goal), int(found[3]), details


def _follows(follow, measure, claimed):
    """Whether the second sentence gives that measure, when the first gave `claimed`."""
    if "fewer such sweeps" in follow:
        return 0 < measure < claimed
    if found := re.match(r"(?:cuts that risk to|(?:takes |leaves )?only|ends) (\w+)", follow):
        return _is_about(measure, _count(found[1]))
    if follow == "wins that card":
        return measure == 1
    assert re.match(
        r"does not$|none would|keeps that card in hand|(runs|allows|takes|leaves|sets up|keeps) no ", follow
    )
    return measure == 0


def _is_about(measure, claimed):
    return abs(measure - claimed) < 0.52


def _with_codes(text):
    for card in range(40):
        text = text.replace(the_card(card), format_card(card))
    return text


def _split(sentence):
    """Whether it is about "this play", and what it says of it."""
    found = re.fullmatch(r"(?:after |with )?(this|the better) play,? (.*)", sentence, re.IGNORECASE)
    return found[1].lower() == "this", found[2]


def check_reason(match, verdict, text):
    """Gives the prize named, if any, and the cards at stake: None for sweeps."""
    stake = r"With (the [^,]*) at stake, |, with (the [^,]*) at stake"
    prize = "".join(part for parts in re.findall(stake, text) for part in parts)
    text = re.sub(stake, "", _with_codes(text))
    is_solved, text = text.startswith("If both"), text.removeprefix("If both play their best, ")
    (is_this, lead), (is_next_this, follow) = map(_split, text.removesuffix(".").split(". "))
    subject, other = (
        Play(match, option) for option in (verdict.played, verdict.best)[:: 1 if is_this else -1]
    )
    goal, measure, claimed, details = _claim(lead, follow)
    assert is_this != is_next_this
    assert _is_about(measure(subject), claimed) and details(subject), text
    assert not _is_about(measure(other), claimed), text
    assert _follows(follow, measure(other), claimed), text
    assert is_solved == ("end" in vars(subject)), text
    return prize, goal


def check_hint(match, option, text):
    play, lead = Play(match, option), _with_codes(text).removesuffix(".").removeprefix("This play ")
    _goal, measure, claimed, details = _claim(lead, "")
    assert _is_about(measure(play), claimed) and details(play), text
