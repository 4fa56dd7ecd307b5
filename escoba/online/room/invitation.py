"""What a room's link holds: its secret and its terms, and, in play by link, the sender's news."""

import json
from hashlib import sha256
from typing import NamedTuple

from escoba.engine.errors import EscobaError
from escoba.engine.fields import MEGABYTE, as_integer, parse_json, to_text
from escoba.engine.rules import CLASSIC, Rules, format_rules, options_of, parse_rules
from escoba.game.names import tidy_name
from escoba.online.codes import Code, damaged
from escoba.online.nostr.addresses import parse_relay, relay_name

# The kinds of code.
LIVE, BY_LINK, TURN, SEALED = "r", "l", "t", "s"
SECRET_SIZE = 16
MOST_RELAYS = 9
# Every saved room's keys were made from these rules in this order, so the list can never change.
_PINNED_RULES = ("base", "target", "fourth", "ties", "opening")


def _rule_terms(rules: Rules) -> list[object]:
    """A later option goes in only where it differs from its default, which is its value in Classic."""
    values, usual = options_of(rules), options_of(CLASSIC)
    pinned = [values.pop(name) for name in _PINNED_RULES]
    later = (f"{name}={to_text(value)}" for name, value in sorted(values.items()) if value != usual[name])
    return [*pinned, *later]


class Invitation(NamedTuple):
    secret: bytes
    host: bytes  # the first half of the host's public key
    players: int
    rules: Rules
    host_name: str
    relays: tuple[str, ...]
    is_sealed: bool = False  # the cards are dealt so that no device is given another's. It must be live

    def derive(self, purpose: str) -> str:
        """The terms go in too, so that devices which differ on them cannot meet."""
        terms = (self.secret.hex(), self.host.hex(), self.players, *_rule_terms(self.rules))
        kind = ["sealed"] if self.is_sealed else []
        return sha256("/".join(map(str, ("escoba", purpose, *terms, *kind))).encode()).hexdigest()

    @property
    def id(self) -> str:
        """For storage and the address bar. It tells nothing of the secret."""
        return self.derive("id")[:12]

    def is_host(self, key: str) -> bool:
        return key.startswith(self.host.hex())

    def code(self, kind: str = LIVE, *parcels: bytes) -> Code:
        """Only a live invitation names the relays, so that a friend who plays by link contacts none."""
        rules = json.dumps(format_rules(self.rules), separators=(",", ":"))
        relays = " ".join(map(relay_name, self.relays)) if kind == LIVE else ""
        head = self.secret + self.host + bytes([self.players])
        fields = (head, rules.encode(), self.host_name.encode(), relays.encode(), *parcels)
        return Code(SEALED if self.is_sealed else kind, fields)


def parse_invitation(code: Code) -> tuple[Invitation, list[bytes]]:
    """With the packed events that came along."""
    try:
        head, rules, name, relays, *parcels = code.fields
        if code.kind not in (LIVE, BY_LINK, TURN, SEALED) or len(head) != 2 * SECRET_SIZE + 1:
            raise damaged()
        is_sealed = code.kind == SEALED
        invitation = Invitation(
            head[:SECRET_SIZE],
            head[SECRET_SIZE:-1],
            as_integer(head[-1], "players", 2, 4),
            parse_rules(parse_json(rules, MEGABYTE)),
            tidy_name(name.decode()),
            tuple(dict.fromkeys(map(parse_relay, relays.decode().split()[:MOST_RELAYS]))),
            is_sealed,
        )
    except (EscobaError, ValueError):
        raise damaged() from None
    return invitation, [] if is_sealed else parcels
