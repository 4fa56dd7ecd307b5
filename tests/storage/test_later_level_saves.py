"""What holds a later level opens whole."""

import json
from collections import Counter

import pytest

from escoba.bots.levels import LEVELS
from escoba.engine.fields import to_text
from escoba.engine.rules import CLASSIC
from escoba.game.players import against
from escoba.game.record import format_game, parse_game
from escoba.game.summary import result_of
from escoba.online.codes import parse_code
from escoba.online.room.messages import Claim, Lineup, Place, format_message, parse_message
from escoba.online.same_deals import deals_code, parse_deals
from escoba.slices import finish
from escoba.storage.match_options import MatchOptions
from escoba.storage.matches.packed_match import pack
from escoba.storage.matches.saved_match import peek
from escoba.storage.schema import CLEARED, MATCHES, SETTINGS
from tests.support.devices import MemoryStorage
from tests.support.histories import as_written_today, played
from tests.support.nostr_world import Phone, World
from tests.support.paths import frozen
from tests.support.tabs import Tab

FROZEN = frozen("later-levels-1")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_is_written_in_the_newest_formats_and_reads_back(level):
    game = played(0, CLASSIC._replace(target=2), against(level, 2))
    text, options = finish(pack(game)), MatchOptions(seats=against(level, 4).seats)
    results, code = Counter([result_of(peek(text))]), deals_code(game)
    messages = [Claim(0, 0, "Ana", (), (None, level)), Lineup((Place("0" * 64, "Ana"), Place(level=level)))]
    versions = [json.loads(format_message(message))["v"] for message in messages]
    assert (format_game(game)["format"], json.loads(text)["format"], code.text[:4], versions) == (
        3,
        10,
        "esc4",
        [3, 3],
    )
    assert MATCHES.parse(text) == game
    for collection, value in ((SETTINGS, options), (CLEARED, results)):
        assert collection.parse(to_text(collection.write(value))) == value
    assert parse_deals(parse_code(code.text), "").game.players == game.players
    assert [parse_message(format_message(message), "") for message in messages] == messages


def test_the_frozen_saves_and_their_backup_open_whole():
    stored = Tab(MemoryStorage(FROZEN["storage"]), "")
    restored = Tab(route="").import_file("backup.json", json.dumps(FROZEN["backup"]).encode()).close_dialogs()
    for tab in (stored, restored):
        backup = tab.exported("export-backup")
        assert backup["matches"] == list(map(as_written_today, FROZEN["backup"]["matches"]))
        assert (backup["cleared"].keys(), tab.saves.options.level) == ({"2020-01"}, "sevens")
        assert tab.saves.ladder.record().losses["hoarder"] == 1


def test_the_frozen_room_link_and_record_open_whole():
    ana = Phone(World(), "Ana", MemoryStorage(FROZEN["room_storage"]), FROZEN["room"])
    assert (ana.moves, ana.notice, ana.room.places[2].level) == (FROZEN["moves"], None, "counter")
    game, sent = parse_game(FROZEN["record"]), parse_deals(parse_code(FROZEN["same_deals"]), "")
    assert (sent.game.players, sent.rival.points) == (against("beginner", 2), game.match.points)
