"""What holds a later level opens whole, and earlier releases can tell that it is newer."""

import json

import pytest

from escoba.bots.levels import LEVELS
from escoba.engine.rules import CLASSIC
from escoba.game.players import against
from escoba.game.record import format_game, parse_game
from escoba.online.codes import parse_code
from escoba.online.room.messages import Claim, Lineup, Place, format_message, parse_message
from escoba.online.same_deals import deals_code, parse_deals
from escoba.slices import finish
from escoba.storage.cleared import format_results, parse_results, result_of
from escoba.storage.match_options import MatchOptions, format_options, parse_options
from escoba.storage.packed_match import pack, unpack
from escoba.storage.saved_match import format_saved, parse_saved, peek
from tests.support.devices import MemoryStorage
from tests.support.histories import as_dealt, played
from tests.support.nostr_world import Phone, World
from tests.support.paths import frozen
from tests.support.tabs import Tab

FROZEN = frozen("later-levels-1")


@pytest.mark.parametrize("level", LEVELS)
def test_only_later_levels_raise_the_formats_and_each_reads_back(level):
    game = played(0, CLASSIC._replace(target=2), against(level, 2))
    text, options = finish(pack(game)), MatchOptions(seats=against(level, 4).seats)
    result, code = result_of(peek(text)), deals_code(game)
    saves = [format_saved(game), json.loads(text), format_options(options), format_results([result])]
    messages = [Claim(0, 0, "Ana", (), (None, level)), Lineup((Place("0" * 64, "Ana"), Place(level=level)))]
    versions = [data["format"] for data in (format_game(game), *saves)]
    versions += [code.version, *(json.loads(format_message(message))["v"] for message in messages)]
    is_original = level in ("easy", "medium", "master")
    assert versions == ([1, 2, 4, 2, 1, 1, 1, 1] if is_original else [3, 7, 8, 4, 3, 3, 2, 2])
    assert [as_dealt(parse_saved(data)) for data in saves[:2]] == [game, game]
    assert finish(unpack(text)) == format_game(game)
    assert (parse_options(saves[2]), list(parse_results(saves[3]))) == (options, [result])
    assert parse_deals(parse_code(code.text), "").game.players == game.players
    assert [parse_message(format_message(message), "") for message in messages] == messages


def test_the_frozen_saves_and_their_backup_open_whole():
    stored = Tab(MemoryStorage(FROZEN["storage"]), "")
    restored = Tab(route="").import_file("backup.json", json.dumps(FROZEN["backup"]).encode()).close_dialogs()
    for tab in (stored, restored):
        backup = tab.exported("export-backup")
        assert {key: backup[key] for key in FROZEN["backup"]} == FROZEN["backup"]


def test_the_frozen_room_link_and_record_open_whole():
    ana = Phone(World(), "Ana", MemoryStorage(FROZEN["room_storage"]), FROZEN["room"])
    assert (ana.moves, ana.notice, ana.room.places[2].level) == (FROZEN["moves"], None, "counter")
    game, sent = parse_game(FROZEN["record"]), parse_deals(parse_code(FROZEN["same_deals"]), "")
    assert (sent.game.players, sent.rival.points) == (against("beginner", 2), game.match.points)


@pytest.mark.parametrize(("level", "is_newer"), [("easy", False), ("hoarder", True)])
def test_a_room_is_saved_as_newer_only_with_a_later_level(level, is_newer):
    for phone in World().table("Ana", "Luis", level):
        (text,) = (text for key, text in phone.storage.items.items() if key.startswith("escoba:room:"))
        assert (json.loads(text)["format"] == 3) == is_newer
