import json
import random
from dataclasses import replace

import pytest

from escoba.engine.fields import MEGABYTE, to_text
from escoba.engine.rules import MOST_TARGET, SETENTA
from escoba.game.game import Rival, plays_in
from escoba.game.players import against
from escoba.game.record import format_game
from escoba.slices import finish
from escoba.storage.matches.packed_match import pack
from escoba.storage.store import BACKUP_SIZE_LIMIT
from tests.support.devices import LimitedStorage, MemoryStorage
from tests.support.histories import backup_from, backup_of, games_in, history_of, played
from tests.support.paths import frozen
from tests.support.positions import record
from tests.support.screens import on_show
from tests.support.tabs import Tab


def under_way():
    tab = Tab.dealing("person", "easy", target=5)
    tab.take_turns(2)
    return tab


def carry(source, target):
    outcome = target.import_file("backup.json", backup_from(source)).outcome
    target.close_dialogs().navigate("play")
    return outcome


@pytest.mark.parametrize("action", ["export-backup", "export-match"])
@pytest.mark.parametrize("turns", [1, 20, 200])
def test_an_earlier_export_neither_doubles_nor_rewinds_a_match(action, turns):
    tab = under_way()
    earlier = json.dumps(tab.exported(action)).encode()
    tab.take_turns(turns)
    game = tab.game
    tab.do_chores().import_file("earlier.json", earlier)
    assert (games_in(tab.storage), tab.saves.matches.current) == ([game], game)


def test_a_later_backup_brings_the_match_on_the_table_up_to_date():
    phone, tablet = under_way(), Tab(route="")
    carry(phone, tablet)
    phone.take_turns(3)
    assert carry(phone, tablet).endswith("1 match was brought up to date.")
    assert (tablet.match, games_in(tablet.storage)) == (phone.match, [phone.game])


def test_copies_that_went_different_ways_are_both_kept_and_each_goes_on():
    phone, tablet = under_way(), Tab(route="")
    carry(phone, tablet)
    first, *_, last = phone.match.round.legal_moves()
    for tab, move in ((phone, first), (tablet, last)):
        tab.source.change(tab.game.play(move))
        tab.navigate("play").take_turns(1)
    both = {phone.match, tablet.match}
    for _ in range(2):
        carry(phone, tablet)
        carry(tablet, phone)
    assert [{game.match for game in games_in(tab.storage)} for tab in (phone, tablet)] == [both, both]
    assert len(games_in(phone.storage)) == len(games_in(tablet.storage)) == len(both) == 2


@pytest.mark.parametrize("seed", range(4))
def test_carrying_backups_to_and_fro_keeps_each_match_once_at_its_furthest(seed):
    chance, furthest = random.Random(seed), {}
    tabs = [Tab.dealing("person", "easy", target=2), Tab(MemoryStorage(), "")]
    next(tick for tick in tabs[1].storage.ticks if tick > 9000)  # so that they deal different matches
    carry(*tabs)
    for _ in range(14):
        tab, other = chance.sample(tabs, 2)
        if tab.state == "match-over":
            tab.press("new-deal")
        tab.take_turns(chance.randrange(1, 12))
        furthest[tab.game.seed] = max(furthest.get(tab.game.seed, 0), plays_in(tab.match))
        carry(tab.do_chores(), other)
        found = [(game.seed, plays_in(game.match)) for game in games_in(other.storage)]
        assert sorted(found) == sorted(furthest.items())
    assert len(furthest) > 1


def test_copies_that_an_earlier_release_doubled_arrive_as_one():
    game = played(0)
    assert games_in(history_of([game.rewound(1, 3), game, game.rewound(0, 9)]).storage) == [game]


def test_a_second_attempt_at_the_same_deals_is_a_match_of_its_own():
    games = [played(0), replace(played(0).restarted(), date="2026-01-01T00:00:00Z")]
    assert games_in(history_of(games).storage) == games


def test_a_friends_result_on_either_copy_is_kept():
    with_rival = replace(played(0), rival=Rival("Ana", ((3, 1),), False))
    for games in ([played(0), with_rival], [with_rival, played(0)]):
        assert games_in(history_of(games[1:], history_of(games[:1]).storage).storage) == [with_rival]


def test_the_results_that_friends_sent_to_each_device_are_all_kept_once():
    ana, luis, eva = (Rival(name, ((3, 1),), False) for name in ("Ana", "Luis", "Eva"))
    phone, tablet = (replace(played(0), replies=replies) for replies in ((ana, luis), (ana, eva)))
    (game,) = games_in(history_of([tablet, tablet], history_of([phone]).storage).storage)
    assert game.replies == (ana, eva, luis)


def test_a_record_with_no_seed_is_recognised_after_its_copy_was_packed():
    tab = Tab.at(record("classic-two")).press("new-deal").do_chores()
    tab.import_file("again.json", json.dumps(record("classic-two")).encode())
    assert len(games_in(tab.storage)) == 2


def test_a_backup_too_big_for_the_device_puts_settings_and_studies_first_and_says_what_is_left_out():
    source = Tab(
        MemoryStorage(frozen("studies-1") | {"escoba:preferences": '{"format": 1, "language": "es"}'}), ""
    )
    small = source.exported("export-backup")
    games = [played(number) for number in range(40)]
    storage = LimitedStorage(56_000)
    tab = Tab(storage, "history").import_file("big.json", backup_of(games, **small_part(small), current=0))
    kept = games_in(storage)
    assert 5 < len(kept) < 35
    assert (kept[0], kept[-5:]) == (games[0], games[-5:])
    assert f"{40 - len(kept)} partidas que no han cabido" in tab.outcome
    later = Tab(storage, "")
    assert small_part(later.exported("export-backup")) == small_part(small)
    later.press("new-deal").finish_match()
    assert later.saves.store.failure is None


def small_part(backup):
    return {key: backup[key] for key in ("preferences", "studies")}


def test_a_backup_that_changes_the_language_reports_in_the_new_one():
    backup = backup_of([], preferences={"format": 1, "language": "es"})
    tab = Tab(route="history").import_file("backup.json", backup)
    assert any(text.startswith("Copia recuperada") for text in on_show(tab))


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize("depth", [47, 48, 49])
def test_a_record_that_imports_can_be_reloaded_and_carried_in_a_backup(depth):
    tab = Tab.at(record("classic-two") | {"note": nested(depth)})
    game = tab.game
    assert games_in(tab.storage) == [game]
    other = Tab(route="").import_file("backup.json", backup_from(tab.press("new-deal").do_chores()))
    assert games_in(other.storage)[0] == game


def test_a_record_that_is_too_deep_for_a_backup_is_refused():
    content = json.dumps(record("classic-two") | {"note": nested(50)}).encode()
    assert "nested too deeply" in Tab(route="").import_file("deep.json", content).outcome


def test_the_backup_of_the_fullest_storage_is_within_the_limit():
    """Chromium holds 5.2 million characters, and the longest matches pack the tightest."""
    longest = played(0, SETENTA._replace(target=MOST_TARGET), against("easy", 3))
    matches = 5 * MEGABYTE // len(finish(pack(longest)))
    assert 10 * MEGABYTE < matches * len(to_text(format_game(longest))) < BACKUP_SIZE_LIMIT
    padded = backup_of([longest], note="x" * 11 * MEGABYTE)
    assert "1 match added" in Tab(route="").import_file("backup.json", padded).outcome
