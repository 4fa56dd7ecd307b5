"""What devices tell each other. A stored message repeats all that its author said before in its slot."""

from hashlib import sha256
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args

from escoba.bots.levels import LEVELS
from escoba.engine.codec import SpacedMoves, codec, decode
from escoba.engine.errors import MalformedError, NewerFormatError
from escoba.engine.fields import MEGABYTE, as_choice, as_integer, as_object, parse_json, required, to_text
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.names import tidy_name
from escoba.game.regulars import GUEST_PORTRAITS
from escoba.online.nostr.events import Event, Hex, HexOrEmpty, as_text, parse_event
from escoba.online.room.sealed_messages import Ledger, MatchNumber, Pass, RoundNumber, Sheet

VERSION = 3
MOST_EXHIBITS = 6
# A line reaches back into the round before, over all the plays that came after its author's last.
_OVERLAP = 3
_SEALED_CAUSES = ("deck", "key", "card", "illegal", "reveal", "unrevealed", "clock", "claim")
STOP_CAUSES = ("plays", "computer", "shuffle", "seats", *_SEALED_CAUSES)
_Seat = Annotated[int, range(4)]
_Name = Annotated[str, tidy_name]
_Level = Annotated[str, LEVELS]
_Portrait = Annotated[str, lambda name: name if name in GUEST_PORTRAITS else ""]


class Claim(NamedTuple):
    """A person's wish for a seat. The host's also says what goes in the others."""

    at: int
    seat: _Seat | None  # None after leaving
    name: _Name
    bots: tuple[tuple[str, int], ...]  # each level's version on the author's device
    levels: tuple[_Level | None, ...] = ()
    freed: tuple[tuple[Hex, int], ...] = ()  # keys whose claims up to that time are void
    portrait: _Portrait = ""  # none, if this release does not know it

    @property
    def slot(self) -> str:
        return "claim"


class Place(NamedTuple):
    key: HexOrEmpty = ""
    name: _Name = ""
    level: _Level | None = None

    def checked(self) -> "Place":
        if not (self.key or self.level):
            raise MalformedError
        return Place(level=self.level) if self.level else self


class Lineup(NamedTuple):
    """The host's last word on the seats."""

    places: tuple[Annotated[Place, tuple], ...]
    cuts: bool = False  # each match's first dealer is drawn. In some saved rooms the seats take it in turn

    @property
    def slot(self) -> str:
        return "lineup"


class Stop(NamedTuple):
    cause: Annotated[str, STOP_CAUSES]
    seat: _Seat


class Pledge(NamedTuple):
    """A person's part in one match's seed, and in its ending."""

    match: MatchNumber
    commit: Hex
    share: HexOrEmpty = ""
    resigned: bool = False
    stop: Annotated[Stop, tuple] | None = None

    @property
    def slot(self) -> str:
        return f"pledge/{self.match}"


class Line(NamedTuple):
    """Every seat's plays in a round, up to the author's latest, so that each is bound to its position."""

    match: MatchNumber
    round: RoundNumber
    moves: SpacedMoves

    def checked(self) -> "Line":
        if (self.end - 1) // PLAYS_IN_A_ROUND != self.round:
            raise MalformedError
        return self

    @property
    def slot(self) -> str:
        return f"line/{self.match}/{self.round}"

    @property
    def start(self) -> int:
        """Plays are counted through the whole match."""
        return max(self.round * PLAYS_IN_A_ROUND - _OVERLAP, 0)

    @property
    def end(self) -> int:
        return self.start + len(self.moves)


class Timeout(NamedTuple):
    """A stranger's claim to the win, because the other has kept them waiting."""

    match: MatchNumber
    plays: int  # that had been made
    at: int  # by the author's clock
    is_for_secret: bool = False  # the match had ended, and the other would not show their shuffle

    @property
    def slot(self) -> str:
        return f"timeout/{self.match}/{self.is_for_secret:d}"


class Denial(NamedTuple):
    """By its author's clock, a timeout came too soon."""

    match: MatchNumber

    @property
    def slot(self) -> str:
        return f"denial/{self.match}"


class Exhibit(NamedTuple):
    """Somebody's signed event that proves a foul. Its author could have replaced it on the relays."""

    match: MatchNumber
    number: Annotated[int, range(MOST_EXHIBITS)]
    event: Annotated[Event, parse_event, Event._asdict]

    @property
    def slot(self) -> str:
        return f"exhibit/{self.match}/{self.number}"


class Signal(NamedTuple):
    """A greeting or a reaction. It is not stored."""

    word: Annotated[str, lambda word: as_text(word, "[a-z-]{1,20}")]


Stored: TypeAlias = Claim | Lineup | Pledge | Line | Pass | Sheet | Ledger | Timeout | Denial | Exhibit
_KINDS: dict[str, Any] = {kind.__name__.lower(): kind for kind in (*get_args(Stored), Signal)}


def share_of(private_key: str, match: int) -> str:
    """A person's part in a shared deck's seed. It is as random as the key is, and the same in every tab."""
    return sha256(f"escoba/share/{match}/{private_key}".encode()).hexdigest()


def commitment(share: str, key: str, match: int) -> str:
    """It names its author and match, so that nobody can copy another's."""
    return sha256(f"escoba/commit/{key}/{match}/{share}".encode()).hexdigest()


def format_message(message: Stored | Signal) -> str:
    body = codec(_KINDS[name := type(message).__name__.lower()]).write(message)
    return to_text({"v": VERSION, "type": name, **body})


def parse_message(text: str, author: str) -> Stored | Signal:
    """Its errors are never shown, since a bad message is ignored."""
    body = as_object(parse_json(text, MEGABYTE), "message")
    if as_integer(required(body, "v"), "v", 1, 2**32) > VERSION:
        raise NewerFormatError
    message: Stored | Signal = decode(_KINDS[as_choice(required(body, "type"), "type", _KINDS)], body)
    if (
        isinstance(message, Pledge)
        and message.share
        and commitment(message.share, author, message.match) != message.commit
    ):
        raise MalformedError
    return message
