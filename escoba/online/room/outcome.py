"""How a match has ended. It follows from what the seats have signed, in whatever order that came."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.game import Game
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.messages import STOP_CAUSES, Stop, Stored, Timeout

RESIGNED, CLOCK = "resigned", "clock"


class Ending(NamedTuple):
    """Of a match that was cut short."""

    loser: Annotated[int, range(4)]
    cause: Annotated[str, (RESIGNED, "report", *STOP_CAUSES)] = RESIGNED


class Foul(NamedTuple):
    cause: str
    seat: int
    evidence: tuple[Stored, ...] = ()  # that seat's messages
    round: int | None = None  # whose points it puts in doubt


class Findings(NamedTuple):
    """What the deal's own messages show."""

    fouls: tuple[Foul, ...] = ()
    stop: tuple[int, Stop] | None = None  # a conflict that proves nobody's fault, after who found it
    awaited: tuple[int, ...] = ()  # the people without whom it cannot go on
    checked: int = 0  # the plays of the rounds that have been checked
    unshown: tuple[int, ...] = ()  # who dealt the round after those, and has not shown an honest shuffle
    is_disputed: bool = False  # a card has not opened, and it is not yet known whose fault that is


class Words(NamedTuple):
    """What the people have said of the ending."""

    resigned: frozenset[int] = frozenset()
    timeouts: frozenset[tuple[int, Timeout]] = frozenset()  # each after its author
    denials: frozenset[int] = frozenset()


class Outcome(NamedTuple):
    game: Game | None = None  # finished, once nothing is awaited
    ending: Ending | None = None
    awaited: tuple[int, ...] = ()
    is_halted: bool = False  # nobody is to play on, and everybody is to show their shuffle
    stop: tuple[int | None, Stop] | None = None  # why there can be no winner, after whose word that is


def cut_short(match: LiveMatch, ending: Ending, plays: int) -> Game:
    """After so many plays, but before any that won."""
    game = match.game_after(plays)
    return replace(
        match.game_after(plays - 1) if game.is_finished else game,
        resigned=ending.loser,
        is_out_of_time=ending.cause == CLOCK,
        has_fouled=ending.cause not in (RESIGNED, CLOCK),
    )


def outcome_of(match: LiveMatch | None, findings: Findings, words: Words) -> Outcome:
    fouls = findings.fouls
    stop = (None, Stop(fouls[0].cause, fouls[0].seat)) if fouls else findings.stop
    if match is None:
        return Outcome(awaited=findings.awaited, is_halted=bool(stop) or findings.is_disputed, stop=stop)
    whole, plays = match.game, len(match.moves)
    endings = [(Ending(foul.seat, foul.cause), _plays_before(foul, plays, findings)) for foul in fouls]
    endings = endings or _spoken_endings(match, words, is_disputed=findings.is_disputed)
    if whole.is_finished and findings.checked == plays:
        endings = [(ending, at) for ending, at in endings if _undoes_the_win(match, ending)]
        if not endings:
            return Outcome(whole)
    for ending, at in endings:
        game = cut_short(match, ending, at)
        winners = _people_of_the_winners(game)
        if all(foul.seat not in winners for foul in fouls):
            unshown = tuple(seat for seat in findings.unshown if seat in winners and at >= findings.checked)
            return Outcome(None if unshown else game, ending, unshown, is_halted=True)
    if stop:
        return Outcome(is_halted=True, stop=stop)
    claimants = tuple(sorted({seat for seat, _timeout in words.timeouts}))
    is_halted = findings.is_disputed or bool(claimants)
    return Outcome(awaited=claimants or findings.awaited, is_halted=is_halted)


def _undoes_the_win(match: LiveMatch, ending: Ending) -> bool:
    """Only a winner's own fault undoes a checked win.

    A resignation that crossed another seat's last play is not one. Nor can a secret be late, since every one
    has come by then.
    """
    game = match.game
    has_crossed = ending.cause == RESIGNED and ending.loser != match.seat_of(len(match.moves) - 1)
    is_winner = game.match.side_of(ending.loser) == game.winner
    return is_winner and not has_crossed and ending.cause != "unrevealed"


def _plays_before(foul: Foul, plays: int, findings: Findings) -> int:
    """A round that is in doubt is not scored."""
    is_in_doubt = plays > findings.checked or foul.round == plays // PLAYS_IN_A_ROUND - 1
    return plays - (is_in_doubt and not plays % PLAYS_IN_A_ROUND)


def _people_of_the_winners(game: Game) -> list[int]:
    """The host answers for the computers, unless it has lost."""
    assert game.winner is not None
    seats = game.players.seats
    people = [0 if seats[seat].level else seat for seat in game.players.members(game.winner)]
    return [seat for seat in people if seat != game.resigned]


def _spoken_endings(match: LiveMatch, words: Words, *, is_disputed: bool) -> list[tuple[Ending, int]]:
    """The one that counts, if any does, with the plays before it. Timeouts are between two seats."""
    plays = len(match.moves)
    # Whoever claims second has seen the relays without the first claim, so that one had not been sent.
    claims = sorted(words.timeouts, key=lambda claim: (claim[1].plays, claim[1].at, claim[0]), reverse=True)
    in_play = [(seat, one) for seat, one in claims if not one.is_for_secret and seat not in words.resigned]
    found = _timed_out(match, in_play, words) or [
        (Ending(seat), plays) for seat in sorted(words.resigned)[:1]
    ]
    for seat, timeout in claims:
        if timeout.is_for_secret and all(ending.loser == seat for ending, _at in found):
            has_ended = found or is_disputed or any(claimant != seat for claimant, _one in in_play)
            is_true = has_ended and 1 - seat not in words.denials
            return [(Ending(1 - seat, "unrevealed") if is_true else Ending(seat, "claim"), plays)]
    return found


def _timed_out(
    match: LiveMatch, claims: Sequence[tuple[int, Timeout]], words: Words
) -> list[tuple[Ending, int]]:
    if not claims:
        return []
    (seat, timeout), plays = claims[0], len(match.moves)
    if 1 - seat in words.denials:
        return [(Ending(seat, "claim"), plays)]
    if timeout.plays > plays:
        return []  # its author's own last play has yet to come
    has_played_on = any(match.seat_of(play) == seat for play in range(timeout.plays, plays))
    # Between rounds either seat can hold up the deal.
    was_waiting = match.seat_of(timeout.plays) != seat or not timeout.plays % PLAYS_IN_A_ROUND
    if has_played_on or not was_waiting or match.game_after(timeout.plays).is_finished:
        return [(Ending(seat, "claim"), plays)]
    return [(Ending(1 - seat, CLOCK), timeout.plays)]
