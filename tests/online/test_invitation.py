from collections import namedtuple
from hashlib import sha256

from escoba.engine.rules import CLASSIC, SETENTA, Rules
from escoba.online.room import invitation
from escoba.online.room.invitation import Invitation

ROOM = Invitation(bytes(16), bytes([255] * 16), 2, SETENTA, "Ana", ())
TERMS = f"escoba/key/{'00' * 16}/{'ff' * 16}/2/setenta/21/setenta/none/total"


def test_a_rooms_keys_come_from_five_pinned_terms():
    assert ROOM.derive("key") == sha256(TERMS.encode()).hexdigest()


def test_a_new_rule_option_changes_the_keys_only_of_rooms_that_use_it(monkeypatch):
    later_rules = namedtuple("Rules", ("bonus", *Rules._fields))
    monkeypatch.setattr(invitation, "CLASSIC", later_rules("off", *CLASSIC))
    without, using = (ROOM._replace(rules=later_rules(bonus, *SETENTA)) for bonus in ("off", "on"))
    assert without.derive("key") == sha256(TERMS.encode()).hexdigest()
    assert using.derive("key") == sha256(f"{TERMS}/bonus=on".encode()).hexdigest()
