from hashlib import sha256

import pytest

from escoba.engine.errors import MalformedError
from escoba.engine.rules import SETENTA
from escoba.online import codes
from escoba.online.room.invitation import Invitation

ROOM = Invitation(bytes(16), bytes([255] * 16), 2, SETENTA, "Ana", ())
TERMS = f"escoba/key/{'00' * 16}/{'ff' * 16}/2/setenta/21/setenta/none/total"


def test_a_rooms_keys_come_from_five_pinned_terms():
    assert ROOM.derive("key") == sha256(TERMS.encode()).hexdigest()


def test_a_later_option_changes_the_keys_only_of_rooms_that_use_it():
    room = ROOM._replace(rules=SETENTA._replace(partners=False, bonuses=("all-coins", "under-ten")))
    later = '/bonuses=["all-coins","under-ten"]/partners=false'
    assert room.derive("key") == sha256((TERMS + later).encode()).hexdigest()


def test_a_text_of_many_false_starts_is_decoded_only_a_few_times(monkeypatch):
    decodings, decode = [], codes.b32decode
    monkeypatch.setattr(
        codes, "b32decode", lambda *given, **named: decodings.append(1) or decode(*given, **named)
    )
    with pytest.raises(MalformedError, match="cut off or damaged"):
        codes.parse_code("#join/" + "esc2h" * 4000)
    assert len(decodings) == 10
