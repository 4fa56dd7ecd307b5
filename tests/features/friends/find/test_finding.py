"""From the tap to the table."""

import pytest

from escoba.engine.rules import SETENTA
from escoba.online.find.nicknames import face, nicknames
from escoba.online.find.search import KIND
from tests.support.fake_nostr import checking_dates
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show
from tests.support.sealed_world import is_playing, looking, strangers


def received(world):
    return [event for relay in world.relays.values() for event in relay.received]


def is_connected(world):
    return any(relay.queries for relay in world.relays.values())


def test_nothing_is_loaded_or_contacted_before_the_tap_even_by_an_address():
    world = World()
    ana = Phone(world, "Ana", route="find")
    world.run()
    assert "What others can see" in on_show(ana)
    assert ana.navigate("find-again/classic").route == ""
    assert (ana.sockets.contacted, "load_nostr" in ana.device.requests) == ([], False)


@pytest.mark.parametrize("way_out", [lambda tab: tab.press("cancel"), lambda tab: tab.session.go_back()])
def test_nothing_is_contacted_after_cancelling(way_out):
    world = World()
    ana = looking(world, "Ana")
    world.run()
    way_out(ana)
    before = len(ana.sockets.contacted), len(received(world))
    world.run(200)
    assert (len(ana.sockets.contacted), len(received(world)), is_connected(world)) == (*before, False)
    assert received(world)[-1].content == "gone"


def test_each_search_has_a_fresh_key_and_short_lived_offers():
    world = World(relays=1)
    ana = looking(world, "Ana")
    world.run()
    ana.press("cancel").press("find")
    world.run()
    events = received(world)
    assert len({event.pubkey for event in events}) == 2
    assert {(event.kind, int(event.tag("expiration")) - event.created_at) for event in events} == {(KIND, 40)}
    assert 20000 <= KIND < 30000


def test_alone_it_says_so_and_offers_to_invite_a_friend():
    world = World()
    ana = looking(world, "Ana")
    assert "Connecting…" in on_show(ana)
    world.run(3)
    assert "Seeing who is there…" in on_show(ana)
    world.run(6)
    assert "Nobody else is looking just now." in on_show(ana)
    assert ana.press("go", "friends/new").route == "friends/new"
    assert not is_connected(world)


def test_it_does_not_say_that_nobody_is_there_when_it_cannot_tell():
    world = World()
    for relay in world.relays.values():
        relay.refusal = checking_dates(world)
    ana = Phone(world, "Ana", route="find")
    ana.device.clock_error = -600
    ana.press("find")
    world.run(20)
    assert any("your clock seems to be wrong" in text for text in on_show(ana))
    for relay in world.relays.values():
        relay.stop()
    world.run(20)
    assert "The servers cannot be reached just now. The game keeps trying." in on_show(ana)


def test_two_strangers_finish_a_match_and_a_rematch():
    world = World()
    ana, luis = phones = [looking(world, name, "setenta") for name in ("Ana", "Luis")]
    world.until(lambda: all(map(is_playing, phones)), 15)
    assert world.finish().rules == SETENTA
    names = [name * (seat == ana.room.seat) for seat, name in enumerate(nicknames(*ana.opened.stranger.keys))]
    assert [seat.name for seat in luis.saves.matches.find(luis.opened.history_key).players.seats] == names
    assert (ana.opened.portraits, ana.opened.portraits[0]) == (
        luis.opened.portraits,
        face(ana.opened.stranger.keys[0]),
    )
    for phone in phones:
        phone.press("rematch")
    world.until(lambda: all(map(is_playing, phones)), 5)


def test_two_strangers_are_never_the_same_bird():
    keys = [f"{number:08x}" for number in range(60)]
    assert all(len(set(nicknames(one, other))) == 2 for one in keys for other in keys)


def test_someone_who_plays_the_computer_is_counted_and_asked_but_never_seated_unasked():
    world = World()
    ana = looking(world, "Ana").press("play-computer")
    ana.take_turns(2)
    world.run(30)
    assert (ana.route, "Still looking for an opponent" in on_show(ana), ana.dialogs) == ("play", True, [])
    luis, match = looking(world, "Luis"), ana.match
    world.run(20)
    assert "1 other person is looking. Waiting for an answer…" in on_show(luis)
    assert (ana.route, "Someone has turned up" in on_show(ana)) == ("play", True)
    luis.press("cancel")
    world.run(3)
    assert ana.dialogs == []
    luis.press("find")
    world.run(8)
    ana.press("find")
    world.until(lambda: is_playing(ana) and is_playing(luis), 15)
    assert (ana.notice, ana.navigate("play").match) == (None, match)


def test_not_now_goes_back_to_the_computer_and_asks_again_only_about_someone_else():
    world = World()
    ana = looking(world, "Ana").press("play-computer")
    luis = looking(world, "Luis")
    world.until(lambda: ana.dialogs, 20)
    ana.press("close")
    world.run(60)
    assert (ana.route, ana.dialogs, "Still looking for an opponent" in on_show(ana)) == ("play", [], True)
    luis.press("cancel")
    looking(world, "Eva")
    world.until(lambda: ana.dialogs, 20)


def test_a_search_that_is_left_in_the_background_can_be_stopped_and_stops_by_itself():
    world = World()
    ana, luis = (
        looking(world, name, rules).press("play-computer")
        for name, rules in (("A", "classic"), ("L", "setenta"))
    )
    world.run()
    assert ana.reach("menu").press("stop").notice is None
    world.run(1200)
    assert (luis.notice.name, is_connected(world)) == ("find-over", False)


def test_entering_a_room_ends_a_search():
    world = World()
    ana = looking(world, "Ana").press("play-computer")
    world.run()
    ana.make_room()
    world.run()
    luis = looking(world, "Luis")
    world.run(20)
    assert (ana.notice, ana.dialogs, "Nobody else is looking just now." in on_show(luis)) == (None, [], True)


def test_a_hidden_tab_is_not_counted_or_paired():
    world = World()
    ana = looking(world, "Ana")
    world.run()
    ana.device.is_hidden = True
    luis = looking(world, "Luis")
    world.run(20)
    assert "Nobody else is looking just now." in on_show(luis)
    ana.device.is_hidden = False
    world.until(lambda: is_playing(ana), 15)


def test_when_the_other_vanishes_before_the_deal_it_looks_again():
    world = World()
    ana, luis = looking(world, "Ana"), looking(world, "Luis")
    world.until(lambda: ana.opened)
    luis.is_asleep = True
    world.until(lambda: ana.route == "find", 46)
    eva = looking(world, "Eva")
    world.until(lambda: is_playing(ana) and is_playing(eva), 30)
    assert (len(ana.navigate("friends").screen.rooms), ana.saves.matches.names()) == (1, [])


def test_eight_phones_on_a_bad_network_end_in_four_matches():
    world = World(3, loss=0.15, repeats=0.1, delay=2)
    phones = [looking(world, str(number)) for number in range(8)]
    world.until(lambda: all(map(is_playing, phones)), 120)
    pairs = {(phone.room.own_key, phone.opened.stranger.key) for phone in phones}
    assert pairs == {(other, own) for own, other in pairs}


def test_no_text_of_a_strangers_is_shown_or_kept_in_history():
    world, ana, luis = strangers()
    claim = luis.opened.participant.claim._replace(at=world.now + 5, name="RUDE", portrait="guest-3")
    before = ana.opened.portraits
    world.inject(luis.opened.participant.envelopes.seal(claim, world.now + 5))
    assert ana.room.claims[luis.room.own_key].name == "RUDE"
    luis.opened.connection.signal("rude")
    world.play(3)
    shown = on_show(ana) | on_show(ana.press("pause"))
    ana.resign()
    world.run()
    shown |= on_show(ana)
    assert ana.opened.portraits == before
    shown |= on_show(ana.navigate("friends")) | on_show(ana.navigate("history"))
    assert [text for text in shown if "rude" in text.lower()] == []


def test_phrases_can_be_muted_and_stay_so():
    world, ana, luis = strangers()

    def hears(phone):
        luis.press("say").press("react", "lucky")
        world.run(2)
        return "What luck!" in on_show(phone)

    assert hears(ana)
    ana = ana.press("say").press("mute").reloaded()
    world.run(10)
    assert not hears(ana)
    assert hears(ana.press("say").press("mute").press("close"))


def test_find_another_leaves_the_room_and_looks_again():
    world, ana, luis = strangers()
    world.play(4)
    ana.resign()
    ana.press("find-another")
    world.run(10)
    assert (ana.route, luis.room.result.winner, luis.offers("rematch")) == ("find", luis.room.seat, False)
    luis.press("find-another")
    world.until(lambda: is_playing(ana) and is_playing(luis), 20)
