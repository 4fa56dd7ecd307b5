"""Who plays in the arena: one of the levels, or an outside program that answers `move`."""

import json
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import SystemRandom
from threading import Thread
from typing import NamedTuple, TypeAlias

from escoba.bots.levels import LEVELS, choose
from escoba.cli.arena.processes import running
from escoba.engine.cards import cards_in, holds
from escoba.engine.errors import EscobaError, MalformedError, quote
from escoba.engine.fields import MEGABYTE, as_object, parse_json, required
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import parse_move
from escoba.engine.record import format_record

Mover: TypeAlias = Callable[[Match, int, int], Move]  # from a match, the seat to play and a seed


class Entrant(NamedTuple):
    name: str
    level: str
    command: tuple[str, ...] = ()  # empty for one of ours
    patience: float = 0  # in seconds, for each reply
    partner: str = ""  # the level in a side's second seat, if it differs


def parse_entrant(text: str, level: str, patience: float) -> Entrant:
    if text.lower() in LEVELS:
        return Entrant(text.lower(), text.lower())
    try:
        command = tuple(shlex.split(text))
    except ValueError as error:
        raise MalformedError(f"cannot read the command {quote(text)}: {str(error).lower()}") from None
    if not command or not shutil.which(command[0]):
        raise MalformedError(
            f"{quote(text)} is neither a level ({', '.join(LEVELS)}) nor a program that can run"
        )
    return Entrant(text, level, command, patience)


def disguised(match: Match, seat: int) -> Match:
    """A match that looks the same from that seat, with every card that it cannot see shuffled."""
    unseen = match.view(seat).unseen
    hidden = cards_in(unseen)
    SystemRandom().shuffle(hidden)
    deck = tuple(hidden.pop() if holds(unseen, card) else card for card in match.round.deck)
    shuffled = match._replace(rounds=(*match.rounds[:-1], match.round._replace(deck=deck)))
    return shuffled.rewound(len(match.rounds) - 1, len(match.round.moves))


def _ask(process: "subprocess.Popen[bytes]", request: bytes, patience: float) -> Move:
    lines: list[bytes] = []

    def exchange() -> None:
        assert process.stdin and process.stdout
        with suppress(OSError, ValueError):
            with suppress(BrokenPipeError):
                process.stdin.write(request + b"\n")
            lines.append(process.stdout.readline(MEGABYTE + 1))

    # In a thread, since a pipe has no timeout of its own.
    thread = Thread(target=exchange, daemon=True)
    thread.start()
    thread.join(patience)
    if not any(lines):
        raise EscobaError("it ended without a reply" if lines else f"it gave no reply within {patience:g} s")
    reply = as_object(parse_json(lines[0], MEGABYTE), "a reply")
    if "error" in reply:
        raise EscobaError(f"it replied with the error {json.dumps(reply['error'])[:200]}")
    return parse_move(required(reply, "move"))


@contextmanager
def seated(entrant: Entrant) -> Iterator[Mover]:
    if not entrant.command:
        levels = entrant.level, entrant.partner or entrant.level
        yield lambda match, seat, seed: choose(levels[seat // 2], match.view(seat), seed)
        return

    def move(match: Match, seat: int, seed: int) -> Move:
        record = format_record(disguised(match, seat))
        request = {"op": "move", "record": record, "level": entrant.level, "seed": seed}
        return _ask(process, json.dumps(request).encode(), entrant.patience)

    with running(entrant.command) as process:
        yield move
