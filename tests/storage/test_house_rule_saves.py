"""What is stored under the later rules opens whole."""

import json
from collections import Counter

import pytest

from escoba.engine.fields import to_text
from escoba.engine.rules import CLASSIC, RULE_SETS, SETENTA
from escoba.game.players import against
from escoba.game.record import parse_game
from escoba.game.summary import result_of, summary_of
from escoba.online.codes import parse_code
from escoba.online.room.invitation import parse_invitation
from escoba.online.same_deals import parse_deals
from escoba.slices import finish
from escoba.storage.match_options import MatchOptions
from escoba.storage.matches.packed_match import pack
from escoba.storage.matches.saved_match import peek
from escoba.storage.schema import CLEARED, MATCHES, SETTINGS
from tests.support.devices import MemoryStorage
from tests.support.histories import as_written_today, played, statistics_of, unstamped
from tests.support.nostr_world import Phone, World
from tests.support.paths import frozen
from tests.support.tabs import Tab

FROZEN = frozen("house-rules-1")
CHANGES = [
    {"fourth": "none"},
    {"fourth": "countback"},
    {"opening": "fifteen"},
    {"opening": "none"},
    {"bonuses": ("under-ten",)},
    {"partners": False},
]
LATER = [*list(RULE_SETS.values())[2:], *(CLASSIC._replace(**change) for change in CHANGES)]


@pytest.mark.parametrize("rules", [CLASSIC, SETENTA._replace(opening="pairs"), *LATER], ids=str)
def test_each_save_reads_back(rules):
    game = played(0, rules._replace(target=4), against("easy", 4))
    text, options = finish(pack(game)), MatchOptions(rules)
    results = Counter([result_of(peek(text))])
    assert [MATCHES.parse(one) for one in (text, to_text(MATCHES.write(game)))] == [game, game]
    assert (peek(text), SETTINGS.parse(to_text(SETTINGS.write(options)))) == (summary_of(game), options)
    assert CLEARED.parse(to_text(CLEARED.write(results))) == results


def test_the_frozen_saves_and_their_backup_open_whole():
    stored = Tab(MemoryStorage(FROZEN["storage"]), "")
    restored = Tab(route="").import_file("backup.json", json.dumps(FROZEN["backup"]).encode()).close_dialogs()
    for tab in (stored, restored):
        backup = tab.exported("export-backup")
        # That release's backup marked the unfinished match as practice.
        for record, released in zip(backup["matches"], FROZEN["backup"]["matches"], strict=True):
            assert record | {"practice": []} == as_written_today(released) | {"practice": []}
        assert unstamped(tab.saves.options) == MatchOptions(
            RULE_SETS["bonus"]._replace(target=3, partners=False)
        )
        rows, _practice = statistics_of(tab)
        assert [(row.players, row.has_four_sides, row.matches) for row in rows] == [
            (4, True, 2),
            (2, False, 2),
        ]


def test_the_frozen_room_links_and_record_open_whole():
    ana = Phone(World(), "Ana", MemoryStorage(FROZEN["storage"]), FROZEN["room"])
    assert (ana.moves, ana.notice, len(ana.match.totals)) == (FROZEN["moves"], None, 4)
    assert parse_invitation(parse_code(FROZEN["invitation"]))[0] == ana.room.invitation
    game, sent = parse_game(FROZEN["record"]), parse_deals(parse_code(FROZEN["same_deals"]), "")
    assert (sent.game.match, sent.rival.points) == (game.match.rewound(0, 0), game.match.points)
    assert game.match.rules == RULE_SETS["bonus"]._replace(partners=False, target=3)
