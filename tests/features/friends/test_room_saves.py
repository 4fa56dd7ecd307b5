"""What released versions stored and sent, and storage that fails."""

import json

import pytest
from hypothesis import given, settings

from escoba.cli.main import main
from escoba.online.nostr.events import parse_event
from escoba.online.profile import Profile
from escoba.online.room.envelopes import DAY
from escoba.storage.schema import PROFILE
from escoba.ui.describe import standing_text
from tests.support.devices import MemoryStorage
from tests.support.mangling import mangled
from tests.support.nostr_world import Phone, World
from tests.support.paths import frozen
from tests.support.positions import cut
from tests.support.tabs import Tab

FROZEN = frozen("friends-1")
ROOM_KEY = "escoba:" + FROZEN["room"].replace("/", ":")
PLAYS = ["9e+3c+3b", "4e", "1o+8c+6b", "5b", "9b", "10e+5b"]
RESULTS = ["Lucía resigned, 0 to 0 to 0", "Won 5 to 4 to 3"]


def restored(world=None, **changes):
    return Phone(world or World(), "Ana", MemoryStorage(FROZEN["storage"] | changes), FROZEN["room"])


def results(tab):
    return [standing_text(tab.saves.matches.quick_summary(key)) for key in tab.saves.matches.names()]


def test_a_room_its_history_and_a_turn_link_of_format_1_open_whole():
    ana = restored()
    assert (ana.saves[PROFILE].get(), ana.room.number) == (
        Profile("Ana", ("wss://relay0.test", "wss://relay1.test")),
        2,
    )
    assert (ana.moves, results(ana), ana.notice) == (PLAYS, RESULTS, None)
    assert [ana.saves.matches.find(key).resigned for key in ana.saves.matches.names()] == [2, None]
    assert ana.follow(FROZEN["turn"]).moves == [*PLAYS, "5o"]


def as_frozen(room):
    world = World(relays=1, now=room["now"])
    phones = [
        Phone(world, name, MemoryStorage(items), room["route"]) for name, items in room["phones"].items()
    ]
    assert [phone.moves for phone in phones] == [room["moves"]] * len(phones)
    return world, phones


@pytest.mark.parametrize("kind", ["a shared deck for four", "strangers"])
def test_a_live_room_of_the_first_release_is_finished(kind):
    world, _phones = as_frozen(frozen("rooms-of-every-kind-1")[kind])
    assert world.finish().winner is not None


def test_a_room_by_link_of_the_first_release_is_finished():
    world, (ana, luis) = as_frozen(frozen("rooms-of-every-kind-1")["by link"])
    for sender, receiver in [(ana, luis), (luis, ana)] * 18:
        sender.take_turn()
        receiver.follow(sender.opened.link)
    assert world.finish().winner is not None


def test_a_resignation_that_the_first_release_filed_stands_with_no_secret_and_a_rematch_follows():
    world, (ana, luis) = as_frozen(frozen("rooms-of-every-kind-1")["sealed and resigned"])
    assert [(phone.state, results(phone)) for phone in (ana, luis)] == [
        ("match-over", ["Luis resigned, 0 to 0"]),
        ("match-over", ["You resigned, 0 to 0"]),
    ]
    for phone in (ana, luis):
        phone.press("rematch")
    world.until(lambda: ana.room.stage == luis.room.stage == "playing", 20)


def test_a_sealed_room_for_four_of_format_6_its_foul_and_its_backup_open_whole():
    room = frozen("sealed-2")
    world, (ana, *_) = as_frozen(room)
    assert (results(ana), ana.saves[PROFILE].get().notifies) == (["Luis lost by a foul, 0 to 0"], True)
    world.run(20)
    world.phones.remove(ana)
    ana = Phone(world, "Ana", route="").import_file("backup.json", json.dumps(room["backup"]).encode())
    ana.navigate(room["route"])
    assert (world.finish().winner is None, len(results(ana))) == (False, 2)
    stranger = Phone(World(), "", MemoryStorage(room["stranger"]["storage"]), room["stranger"]["route"])
    assert stranger.room.outcome.ending == stranger.room.ending == (stranger.opened.stranger.seat, "claim")


def test_events_of_protocol_1_carry_a_room_on():
    world = World()
    ana = restored(world)
    for event in map(parse_event, FROZEN["events"]):
        world.relays["wss://relay0.test"].accept(event)
    world.run()
    assert ana.moves == [*PLAYS, "5o"]


def test_invitations_and_same_deals_of_version_1_open():
    live = Phone(World(), "Eva").follow(FROZEN["invitation"]).screen.invitation
    assert (f"room/{live.id}", live.players, live.rules.target, len(live.relays)) == (FROZEN["room"], 3, 5, 2)
    assert Phone(World(), "Eva").join(FROZEN["invitation_by_link"]).room.seats_that() == [0, 1]
    game = Phone(World(), "Eva").follow(FROZEN["same_deals"]).screen.game
    assert (game.rival, game.deck(0)[:3]) == (("Ana", ((3, 5),), False), (23, 39, 37))


def test_a_backup_carries_online_results(tmp_path, capsys):
    assert results(Tab.at(FROZEN["backup"])) == RESULTS
    (tmp_path / "match.json").write_text(json.dumps(FROZEN["backup"]["matches"][0]))
    main(["replay", str(tmp_path / "match.json")])
    assert capsys.readouterr().out.endswith("Seat 2 resigned at 0-0-0\n")


@pytest.mark.parametrize("value", [{"seat": 0}, {"seat": 7, "resigned": 0}, "yes"])
def test_somebody_elses_online_key_is_kept_and_means_nothing(value):
    tab = Tab.at(cut("classic-two", 1, 4) | {"online": value, "same_deals": value})
    tab.wait()
    record = tab.exported()
    assert (tab.state, record["online"], record["same_deals"]) == ("your-turn", value, value)


@settings(max_examples=120)
@given(mangled(json.loads(FROZEN["storage"][ROOM_KEY])))
def test_a_mangled_room_opens_or_is_set_aside(text):
    world = World()
    ana = restored(world, **{ROOM_KEY: text})
    world.run(2)
    assert ana.opened or ana.screen.rooms or text in ana.storage.items.values()
    assert results(ana) == RESULTS


def test_a_match_goes_on_with_storage_full_and_the_relays_give_back_what_a_reload_lost():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    ana.storage.full = True
    world.play(8)
    assert ana.notice.name == "storage-full"
    ana.storage.full = False
    ana = ana.reloaded()
    world.run()
    assert (ana.moves, ana.state) == (luis.moves, "your-turn")


def test_a_finished_room_is_dropped_after_a_month_and_one_under_way_is_not():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    ana.resign()
    world.run()
    luis.make_room()
    world.now += 31 * DAY
    for phone in (ana, luis):
        phone.navigate("friends")
    assert (ana.screen.rooms, len(luis.screen.rooms), len(ana.saves.matches.names())) == ([], 1, 1)


def test_a_library_that_cannot_be_fetched_is_reported_and_loses_nothing():
    tab = Tab(MemoryStorage(FROZEN["storage"]), FROZEN["room"])
    assert (tab.route, tab.notice.text[:31]) == ("friends", "Online play could not be loaded")
    assert tab.storage.items == FROZEN["storage"]
