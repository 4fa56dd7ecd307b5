"""What is stored under the later rules: it opens whole, and earlier releases can tell that it is newer."""

import json

import pytest

from escoba.engine.rules import CLASSIC, RULE_SETS, SETENTA
from escoba.game.players import against
from escoba.game.record import format_game, parse_game
from escoba.online.codes import parse_code
from escoba.online.room.invitation import parse_invitation
from escoba.online.same_deals import parse_deals
from escoba.slices import finish
from escoba.storage.cleared import format_results, parse_results, result_of
from escoba.storage.match_options import MatchOptions, format_options, parse_options
from escoba.storage.packed_match import pack
from escoba.storage.saved_match import format_saved, parse_saved, peek, summary_of
from tests.support.devices import MemoryStorage
from tests.support.histories import as_dealt, played, statistics_of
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
def test_only_later_rules_raise_the_formats_and_each_reads_back(rules):
    game = played(0, rules._replace(target=4), against("easy", 4))
    text, options = finish(pack(game)), MatchOptions(rules)
    written = [format_game(game), format_saved(game), json.loads(text), format_options(options)]
    assert [data["format"] for data in written] == ([2, 5, 6, 3] if rules in LATER else [1, 2, 4, 2])
    assert [as_dealt(parse_saved(data)) for data in written[1:3]] == [game, game]
    assert (peek(text), parse_options(written[3])) == (summary_of(game), options)
    cleared = format_results([result := result_of(peek(text))])
    is_readable_by_all = rules.base in ("classic", "setenta") and rules.partners
    assert (cleared["format"], list(parse_results(cleared))) == (1 if is_readable_by_all else 2, [result])


def test_the_frozen_saves_and_their_backup_open_whole():
    stored = Tab(MemoryStorage(FROZEN["storage"]), "")
    restored = Tab(route="").import_file("backup.json", json.dumps(FROZEN["backup"]).encode()).close_dialogs()
    for tab in (stored, restored):
        backup = tab.exported("export-backup")
        assert {key: backup[key] for key in FROZEN["backup"]} == FROZEN["backup"]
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
