"""How the regulars take what has just happened in the open. Nothing here reads a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from escoba._language import _
from escoba.engine.cards import SEVEN_OF_COINS, holds
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.portraits import Mood
from escoba.ui.regulars.lines import LINES
from escoba.ui.words import for_deck

# Plays that pass between two remarks, at the least.
_QUIET_PLAYS = 12


class Reaction(NamedTuple):
    mood: Mood = "calm"
    line: str = ""  # translated; usually empty


class _Event(NamedTuple):
    play: int  # its index in the round
    is_sweep: bool  # or else the seven of Coins was taken


def _events(view: View) -> list[_Event]:
    events = []
    for index, (card, taken) in enumerate(view.moves):
        if not taken:
            continue
        cards = taken | 1 << card
        # While a sweep is on show, its cards still lie on the table.
        if cards == view.table or any(card in sweeps for sweeps in view.sweep_cards):
            events.append(_Event(index, is_sweep=True))
        elif holds(cards, SEVEN_OF_COINS):
            events.append(_Event(index, is_sweep=False))
    return events


def _chance(view: View, play: int) -> int:
    """Varies from round to round, yet is the same after a reload."""
    return sum(view.opening) + sum(move.card for move in view.moves[: play + 1])


def _is_remarked_on(view: View, events: Sequence[_Event]) -> bool:
    """Of the last event. One in three passes in silence, as does any soon after a remark."""
    latest = -_QUIET_PLAYS
    for event in events:
        if event.play - latest >= _QUIET_PLAYS and _chance(view, event.play) % 3:
            latest = event.play
    return latest == events[-1].play


def _one_of(lines: Sequence[str], chance: int) -> str:
    return for_deck(_(lines[chance % len(lines)]))


def reactions(view: View, players: Players) -> dict[int, Reaction]:
    """By seat, until the turn has gone round. At most one has a line."""
    computers = [seat for seat, place in enumerate(players.seats) if place.level]
    regulars = {seat: LINES[regular.level] for seat in computers if (regular := players.regular(seat))}
    if not regulars:
        return {}
    events, chance = _events(view), sum(view.opening)
    if not events or len(view.moves) - events[-1].play > view.players:
        if any(view.totals) or len(view.moves) >= view.players:
            return {}
        greeter = list(regulars)[chance % len(regulars)]
        return {greeter: Reaction("pleased", _one_of(regulars[greeter].greeting, chance // len(regulars)))}
    event = events[-1]
    taker, chance = view.seat_of_play(event.play), _chance(view, event.play) // 3
    let_down: Mood = "surprised" if event.is_sweep else "rueful"
    found = {
        seat: Reaction("pleased" if view.side_of(seat) == view.side_of(taker) else let_down)
        for seat in regulars
    }
    rivals = [seat for seat in regulars if view.side_of(seat) != view.side_of(taker)]
    speakers = [taker] if taker in regulars else rivals
    if speakers and _is_remarked_on(view, events):
        speaker = speakers[chance % len(speakers)]
        lines = regulars[speaker]
        sweep, velo = (
            (lines.own_sweep, lines.own_velo) if speaker == taker else (lines.rivals_sweep, lines.rivals_velo)
        )
        line = _one_of(sweep if event.is_sweep else velo, chance // len(speakers))
        found[speaker] = found[speaker]._replace(line=line)
    return found


def parting(players: Players, seat: int, winner: int, totals: tuple[int, ...]) -> Reaction:
    """At the end of a match, which the side `winner` has won. A regular is glad for whoever beats them."""
    regular, side = players.regular(seat), players.side_of(seat)
    mood: Mood = "pleased" if side == winner else "rueful"
    has_person_won = any(players.side_of(person) == winner for person in players.people)
    # The lines are spoken to a rival, so a partner, or a fellow loser, has none.
    if regular is None or (side == winner) == has_person_won:
        return Reaction(mood)
    lines = LINES[regular.level]
    return Reaction(mood, _one_of(lines.won if side == winner else lines.lost, sum(totals)))
