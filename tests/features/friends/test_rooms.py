"""Rooms as players use them: playing, and what comes after."""

import json
from hashlib import sha256

import pytest

from escoba.cli.fair_play import verify
from escoba.engine.record import parse_record
from escoba.online.profile import DEFAULT_RELAYS
from escoba.online.room import participant, room
from escoba.storage.schema import PROFILE
from escoba.ui.actions import UndeclaredActionError
from escoba.ui.describe import standing_text
from tests.support.devices import MemoryStorage
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show, ways_on
from tests.support.tabs import Tab


@pytest.mark.parametrize(
    "seats",
    [
        ("Ana", "Luis"),
        ("Ana", "easy", "Luis"),
        ("Ana", "Luis", "Eva", "Pau"),
        ("Ana", "medium", "easy", "Luis"),
    ],
)
def test_every_table_plays_a_match_by_the_hosts_rules_into_each_history(seats):
    world = World()
    phones = world.table(*seats, rules="setenta", target=6)
    match = world.finish()
    assert (match.rules.base, match.rules.target, match.players) == ("setenta", 6, len(seats))
    assert match.winner is not None
    for phone in phones:
        (key,) = phone.saves.matches.names()
        summary, seat = phone.saves.matches.quick_summary(key), seats.index(phone.name)
        assert (summary.players.here, summary.is_practice) == (seat, False)
        assert standing_text(summary).startswith(
            "Won" if summary.players.sides[0] == match.winner else "Lost"
        )
        assert Tab(phone.storage, "").saves.matches.current is None


def test_nothing_is_contacted_until_the_player_has_read_the_warning_and_agreed():
    world = World()
    ana, luis = Phone(world, "Ana"), Phone(world, "Luis", MemoryStorage())
    ana.press("go", "friends/new")
    assert "Servers see your internet address, not your cards." in on_show(ana)
    assert any("They see your internet address" in text for text in on_show(ana.press("privacy")))
    assert ana.sockets.contacted == []
    luis.follow(ana.make_room())
    world.run()
    assert {"Ana invites you", "Relays: relay0.test, relay1.test."} <= on_show(luis.press("privacy"))
    luis.press("close").press("accept")
    assert (luis.sockets.contacted, luis.trouble[:20]) == ([], "Type your name first")
    luis.type("type", "name", "Luis")
    luis.press("accept")
    assert luis.saves[PROFILE].get().in_use == DEFAULT_RELAYS
    assert luis.sockets.contacted == list(world.relays)
    assert luis.route == f"room/{ana.room.invitation.id}"


def test_a_relay_is_given_no_name_card_or_secret():
    world = World()
    ana, _ = world.table("Anastasia", "Luisandro")
    world.play(6)
    seen = json.dumps(world.relays["wss://relay0.test"].received)
    invitation = ana.room.invitation
    hidden = ("Anastasia", "Luisandro", "moves", " ".join(ana.moves[:2]), invitation.secret.hex())
    assert invitation.derive("topic")[:32] in seen
    assert [text for text in (*hidden, invitation.derive("key"), ana.game.seed) if text in seen] == []


def test_each_phone_shows_its_own_hand_and_offers_no_undo_aid_or_early_review():
    world = World()
    phones = world.table("Ana", "Luis", target=21)
    world.play(4)
    for seat, phone in enumerate(phones):
        Tab(phone.storage, "new").choose(aid="suggest")
        before = phone.match
        for key in ("undo", "hint", "pause", "restart", "confirm-restart", "close"):
            phone.press_if_offered(key)
        assert (phone.match, phone.wait_ms, phone.scene.selection.cards) == (before, None, ())
        assert phone.scene.view.hand == before.round.hands[seat]
    assert "Ana's turn" in on_show(phones[1])
    assert not {"Undo", "Hint", "Unseen"} & on_show(phones[0])
    world.play(36)
    assert phones[0].state == "round-over"
    assert not {"Undo", "Review"} & on_show(phones[0])
    assert phones[0].saves.matches.names() == []


def test_no_share_is_revealed_before_every_commitment_is_in_and_each_changes_the_deals():
    world = World(shares_deck=True)
    ana = Phone(world, "Ana")
    link = ana.make_room(players=3)
    luis = Phone(world, "Luis").join(link)
    world.run()
    for relay in world.relays.values():
        relay.refusal = lambda event: "error: busy" if event.tag("d") == withheld else ""
    withheld = ana.room.invitation.derive("pledge/0")[:16]
    eva = Phone(world, "Eva").join(link)
    world.run()
    ana.press("deal-room")
    world.run()
    assert [phone.room.stage for phone in (ana, luis)] == ["shuffling"] * 2
    assert eva.room.seats_that(lambda pledge: pledge.share) == [2]
    withheld = None
    world.until(lambda: all(phone.room.progress for phone in world.phones))
    shares = [ana.room.log.pledges(key, 0)[0].share for key in ana.room.people]
    assert len(set(shares)) == 3
    seed = sha256("/".join(["escoba/seed", *shares]).encode()).hexdigest()
    assert {phone.room.progress.game.seed for phone in world.phones} == {seed}


def test_with_a_shared_deck_computers_play_on_while_the_host_sleeps():
    world = World(shares_deck=True)
    ana, luis, eva = world.table("Ana", "Luis", "master", "Eva")
    ana.take_turn()
    ana.is_asleep = True
    world.until(lambda: len(luis.moves) == len(eva.moves) == 4, playing=True)
    ana.is_asleep = False
    world.until(lambda: ana.state == "your-turn")
    assert ana.moves == luis.moves == eva.moves


@pytest.mark.parametrize("shares_deck", [False, True])
def test_differing_bot_versions_are_asked_to_update_and_then_play(monkeypatch, shares_deck):
    world = World(shares_deck=shares_deck)
    ana, luis = world.table("Ana", "easy", "Luis")
    with monkeypatch.context() as newer:
        for module in (participant, room):
            newer.setattr(module, "VERSIONS", participant.VERSIONS | {"easy": 2})
        luis = luis.reloaded()
        ana.is_asleep = True
        world.run()
        assert luis.notice.text.startswith("Waiting for Ana to update")
    ana.is_asleep, luis.is_asleep = False, True
    world.run()
    assert ways_on(ana.notice) == (("Update", "update"),)
    ana.take_turn()
    assert len(ana.moves) == 1
    for module in (participant, room):
        monkeypatch.setattr(module, "VERSIONS", participant.VERSIONS | {"easy": 2})
    ana, luis.is_asleep = ana.reloaded(), False
    world.play(6)
    assert (ana.notice, luis.notice) == (None, None)


def test_presence_and_reactions_come_and_go():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    world.run(120)
    assert luis.room.own_key in ana.opened.connection.connected
    luis.press("say").press("react", "lucky")
    with pytest.raises(UndeclaredActionError):
        luis.press("say").press("react", "<b>anything</b>")
    luis.close_dialogs()
    world.run(2)
    assert {"What luck!", "Connected"} <= on_show(ana)
    luis.is_asleep = True
    world.run(55)
    assert {"What luck!", "Connected", "Not connected"} & on_show(ana) == {"Not connected"}
    luis.is_asleep = False
    world.run()
    assert luis.room.own_key in ana.opened.connection.connected
    luis.reach("menu")
    world.run(1)
    assert ana.opened.connection.connected == {ana.room.own_key}


def test_a_resignation_that_crosses_a_play_ends_alike_for_both_and_a_rematch_deals_afresh():
    world = World()
    ana, luis = world.table("Ana", "Luis", target=21)
    world.play(36)
    world.play(39)
    luis.resign()
    assert ana.take_turn()
    world.run()
    first = world.finish()
    assert len(first.round.moves) == 4
    texts = [
        standing_text(phone.saves.matches.quick_summary(phone.opened.history_key)) for phone in (ana, luis)
    ]
    assert [text.partition(",")[0] for text in texts] == ["Luis resigned", "You resigned"]
    luis.press("rematch")
    world.run()
    assert "Ready for a rematch: Luis" in on_show(ana)
    ana.press("rematch")
    world.until(lambda: {luis.state, ana.state} == {"your-turn", "waiting"})
    assert ana.match.round.opening == luis.match.round.opening
    assert (len(ana.match.rounds), ana.match.round.moves) == (1, ())
    assert ana.match.round.deck != first.rounds[0].deck
    assert [len(phone.saves.matches.names()) for phone in (ana, luis)] == [1, 1]


def test_two_resignations_that_cross_leave_one_result_in_both_histories():
    world = World()
    phones = world.table("Ana", "Luis")
    for phone in phones:
        phone.resign()
    world.run()
    assert [phone.saves.matches.find(phone.opened.history_key).resigned for phone in phones] == [0, 0]


def test_a_finished_match_is_reviewed_from_ones_own_seat_and_survives_export():
    world = World(1)
    _, luis = world.table("Ana", "easy", "Luis", target=1)
    match = world.finish()
    assert len(match.rounds) == 1
    key, route = luis.opened.history_key, luis.route
    luis.press("review", key).press("show-pane", "plays")
    assert luis.screen.review.seat == 2
    luis.press("show-play", "2").press("show-pane", "candidates").press("play-on")
    luis.take_turns(2)
    assert len(luis.match.round.moves) == 8
    luis.reach("back").press("back")
    assert (luis.route, luis.state) == (route, "match-over")
    luis.navigate("history").press("export-match", key)
    record = json.loads(luis.device.downloads[-1])
    assert verify(parse_record(record), record)[-1].endswith("moves verified from its view")
    other = Tab.at(record)
    for action in ("undo", "pause", "restart"):
        other.press_if_offered(action)
    assert (other.match, other.game.players.here, other.state) == (match, 2, "match-over")
