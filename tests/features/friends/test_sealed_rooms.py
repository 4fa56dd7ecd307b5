"""Live rooms, whose hands are sealed."""

import json
from unittest.mock import ANY

import pytest

from escoba.cli.fair_play import verify
from escoba.engine.record import parse_record
from escoba.engine.rules import CLASSIC
from escoba.game.record import format_with_proofs, parse_game
from escoba.online.find.search import topic_for
from escoba.online.nostr.events import parse_event
from escoba.slices import finish
from escoba.storage.matches.packed_match import pack
from escoba.storage.matches.saved_match import peek
from tests.support.devices import MemoryStorage
from tests.support.nostr_world import Phone, World
from tests.support.paths import ROOT
from tests.support.screens import on_show
from tests.support.sealed_world import sealed_table

SEALED = (
    "Sealed hands: an ordinary game cannot see your cards, and an altered one that looks is caught and loses."
)
SHARED = "Shared deck: every device holds all the cards."


@pytest.mark.parametrize("seed", range(3))
def test_a_match_on_a_bad_network_becomes_an_ordinary_record(seed):
    world, ana, luis = sealed_table(seed, loss=0.15, repeats=0.2, delay=3)
    match = world.finish()
    game = ana.saves.matches.find(ana.opened.history_key)
    record = json.loads(json.dumps(format_with_proofs(game)))
    assert (parse_record(record), format_with_proofs(parse_game(record)), verify(match, record)) == (
        match,
        record,
        [],
    )
    assert (record["online"], match.winner is None) == ({"seat": 0, "resigned": None, "sealed": True}, False)
    assert luis.press("review").route.startswith("review/")


def test_a_reload_at_any_step_resumes():
    world = World(relays=1)
    host = Phone(world, "Ana")
    Phone(world, "Luis").join(host.make_room(target=11))
    world.until(lambda: host.opened.participant.can_deal)
    host.press("deal-room")
    for second in range(2000):
        if all(phone.state == "match-over" and phone.opened.history_key for phone in world.phones):
            break
        phone = min(world.phones, key=lambda one: one.room.seat != second // 3 % 2)
        # Also in the middle of its arithmetic, which is then lost.
        before = phone.scene and phone.scene.position
        phone = phone.reloaded() if second % 3 == 0 else phone
        assert (
            not before or phone.scene.position.moves[: len(before.moves)] == before.moves or phone.room.result
        )
        phone.take_turn()
        world.run(1)
    assert len(world.finish().rounds) > 1


def test_the_first_sealed_formats_still_open_and_play_on():
    frozen = json.loads((ROOT / "tests/frozen/sealed-1.json").read_text("utf-8"))
    world = World(relays=1, now=frozen["now"])
    phones = [
        Phone(world, name, MemoryStorage(items), frozen["route"]) for name, items in frozen["phones"].items()
    ]
    assert [phone.moves for phone in phones] == [frozen["moves"]] * 2
    assert phones[1].follow(frozen["link"]).route == frozen["route"]
    assert world.finish().winner is not None

    stranger = frozen["stranger"]
    phone, game = (
        Phone(world, "", MemoryStorage(stranger["storage"]), stranger["route"]),
        parse_game(stranger["record"]),
    )
    assert (game.is_sealed, game.is_out_of_time, phone.opened.saved.is_muted) == (True, True, True)
    assert (phone.room.result.match, phone.saves.matches.find(phone.opened.history_key)) == (game.match, game)
    assert peek(finish(pack(game))).is_out_of_time
    assert parse_event(stranger["offer"])[3:6] == (24016, (("t", topic_for(CLASSIC)), ANY), "offer")


def test_two_tabs_share_a_seat():
    world, ana, _luis = sealed_table()
    Phone(world, "Ana", ana.storage, ana.route)
    assert world.finish().winner is not None
    assert len(ana.saves.matches.names()) == 1


def test_the_next_round_waits_for_the_other_device_and_says_so():
    world, *phones = sealed_table(target=40)
    world.play(35)
    dealer, leader = sorted(phones, key=lambda phone: phone.state != "your-turn")
    leader.is_asleep = True
    dealer.take_turn()
    world.run(60)
    dealer.press("next-round")
    assert {"Shuffling…", f"Waiting for {leader.name} (not connected)."} <= on_show(dealer)
    leader.is_asleep = False
    world.until(lambda: dealer.state == "your-turn", 30)
    assert leader.state == "round-over"


def test_a_resignation_keeps_the_round_with_stand_ins_and_a_rematch_deals_afresh():
    world, ana, luis = sealed_table()
    world.play(9)
    seen = ana.scene.position
    ana.resign()
    world.run()
    games = [phone.saves.matches.find(phone.opened.history_key) for phone in (ana, luis)]
    assert [(game.resigned, game.match.round.moves) for game in games] == [(0, seen.moves)] * 2
    assert games[0].match.view(0) == seen
    assert games[0].match.round.hands[1] != games[1].match.round.hands[1]
    for phone in (ana, luis):
        phone.press("rematch")
    world.until(lambda: ana.room.stage == luis.room.stage == "playing", 3)
    assert world.finish().rounds[0].opening != seen.opening
    assert len(ana.saves.matches.names()) == 2


@pytest.mark.parametrize(
    ("terms", "phrase"),
    [
        ({}, SEALED),
        ({"players": 3}, SEALED),
        ({"carrier": "link"}, SHARED),
    ],
)
def test_a_room_says_which_kind_it_is(terms, phrase):
    ana = Phone(World(), "Ana")
    assert ("#join/esc4s" in ana.make_room(**terms)) == ("carrier" not in terms)
    assert phrase in on_show(ana)


def test_a_room_says_who_holds_the_computers_cards():
    ana = Phone(World(), "Ana")
    ana.make_room(players=3)
    phrase = "Ana's game holds the computers' cards, and the others check its plays."
    assert any(phrase in text for text in on_show(ana.fill(1, "easy")))


def test_with_no_relay_an_empty_room_can_become_one_by_link_but_a_dealt_one_cannot():
    world, ana, _luis = sealed_table()
    for relay in world.relays.values():
        relay.stop()
    eva = Phone(world, "Eva")
    eva.make_room()
    world.run(20)
    assert (ana.notice.name, ana.notice.offers, ana.press("pause").offers("use-links")) == (
        "no-relay",
        (),
        False,
    )
    assert SEALED in on_show(ana)
    pau = Phone(world, "Pau").join(eva.press("unseal").opened.link)
    assert eva.follow(pau.opened.link).room.stage == "playing"
    assert [saved.invitation.relays for saved in eva.navigate("friends").screen.rooms] == [()]
