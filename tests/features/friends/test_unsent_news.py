"""What no relay has taken is sent from any screen, is marked, and is never dropped unasked."""

import pytest

from escoba.online.room.envelopes import DAY, SIGNAL_KIND
from escoba.ui.describe import standing_text
from tests.support.devices import MemoryStorage
from tests.support.nostr_world import Phone, World
from tests.support.paths import frozen
from tests.support.screens import on_show

KEEPS_TRYING = "Not sent yet. The game keeps trying."


def cut_off(world, phone):
    phone.sockets.is_online = False
    world.run(1)
    return phone


def open_sockets(world, phone):
    own = {phone.sockets, *phone.sockets.others}
    return [sockets for relay in world.relays.values() for sockets in relay.queries if sockets in own]


def results(phone):
    return [
        standing_text(phone.saves.matches.summary(key)).partition(",")[0]
        for key in phone.saves.matches.names()
    ]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("route", ["", "play", "friends", "friends/new"])
def test_a_play_goes_out_from_any_screen_with_no_sign_of_presence(route, reloads):
    world = World()
    ana, luis = world.table("Ana", "Luis")
    cut_off(world, ana).take_turn()
    ana.navigate(route)
    world.run(60)
    assert luis.moves == []
    for relay in world.relays.values():
        relay.received = []
    ana = ana.reloaded() if reloads else ana
    ana.sockets.is_online = True
    world.until(lambda: luis.moves, 40)
    world.run(3)
    assert ana.route == route
    signallers = {one.pubkey for one in relay.received if one.kind == SIGNAL_KIND}
    assert signallers <= {luis.room.own_key}


def test_it_goes_out_while_another_room_is_played_on_the_same_relays():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    cut_off(world, ana).take_turn()
    link = ana.make_room()
    ana.sockets.is_online = True
    eva = Phone(world, "Eva").join(link)
    world.until(lambda: luis.moves and ana.opened.participant.can_deal, 40)
    ana.press("deal-room")
    world.until(lambda: eva.room.stage == "playing", 5)


@pytest.mark.parametrize(("end", "days"), [("leaves", 0), ("resigns", 1), ("neither", 30)])
def test_a_room_is_left_alone_in_the_end_and_nothing_is_loaded_for_it(end, days):
    world = World()
    ana, luis = world.table("Ana", "Luis")
    world.play(3)
    if end != "neither":
        ana.resign()
    world.run()
    if end == "leaves":
        ana.navigate("friends").leave()
    ana.navigate("")
    world.run()
    assert bool(open_sockets(world, ana)) == bool(days)
    luis.is_asleep = True
    world.now += days * DAY
    world.run(20)
    assert open_sockets(world, ana) == []
    ana = ana.reloaded().press("go", "friends")
    world.run(30)
    assert (ana.device.requests, ana.sockets.contacted, len(ana.screen.rooms)) == ([], [], bool(days))


def test_the_menu_and_the_list_say_whose_turn_it_is_and_what_is_unsent():
    world = World()
    ana, luis = world.table("Ana", "easy", "Luis")
    route = ana.route
    world.run()
    for screen in ("", "friends"):
        assert "Your turn" in on_show(ana.navigate(screen))
    cut_off(world, ana.navigate(route)).take_turn()
    assert "Not sent yet" in on_show(ana.navigate(""))
    assert {KEEPS_TRYING, "Luis's turn"} <= on_show(ana.navigate("friends"))
    ana.sockets.is_online = True
    world.run(20)
    assert KEEPS_TRYING not in on_show(ana)
    assert {"Luis's turn", "Not sent yet"} & on_show(ana.navigate("")) == {"Luis's turn"}
    luis.resign()
    world.run()
    assert not {"Your turn", "Ana's turn"} & on_show(luis.navigate(""))


def test_leaving_keeps_a_resignation_until_it_is_sent_so_both_histories_agree():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    cut_off(world, luis).resign()
    luis.press("leave")
    assert any(text.endswith("The game will keep trying.") for text in on_show(luis))
    luis.press("confirm-leave")
    assert KEEPS_TRYING in on_show(luis)
    ana.resign()
    world.run()
    world.now += 6 * DAY
    luis = luis.navigate("").reloaded()
    world.run(10)
    assert (results(ana), results(luis)) == (["You resigned"], ["Ana resigned"])
    assert [key for key in luis.storage.items if key.startswith("escoba:room")] == []


def test_unsent_news_outlasts_a_month_and_goes_only_after_a_question():
    world = World()
    ana, _ = world.table("Ana", "Luis")
    cut_off(world, ana).resign()
    world.now += 31 * DAY
    ana.leave()
    assert len(ana.press("discard").press("close").screen.rooms) == 1
    ana.press("discard").press("confirm-discard")
    ana.sockets.is_online = True
    world.run(40)
    assert (ana.screen.rooms, open_sockets(world, ana), results(ana)) == ([], [], [])


def test_a_turn_by_link_is_unsent_until_it_is_handed_to_a_messenger():
    world = World()
    ana = Phone(world, "Ana")
    ana.follow(Phone(world, "Luis").join(ana.make_room("link")).opened.link)
    route = ana.route
    assert "Your turn" in on_show(ana.navigate(""))
    ana.navigate(route).take_turn()
    assert "Your link is not sent yet." in on_show(ana.navigate("friends"))
    assert ana.navigate("").reloaded().device.requests == []
    ana.navigate(route).press("send")
    assert "Luis's turn" in on_show(ana.navigate(""))
    ana.navigate(route).resign()
    ana.navigate("friends").press("leave")
    assert any(text.endswith("your friend never gets it.") for text in on_show(ana))


def test_an_earlier_matchs_events_that_have_expired_are_not_owed_for_ever():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    luis.resign()
    world.run()
    luis.press("rematch")
    world.until(lambda: ana.offers("rematch"))
    ana.press("rematch")
    world.until(lambda: luis.room.number == 1)
    world.now += 31 * DAY
    world.run(20)
    assert (ana.opened.connection.is_working, ana.opened.saved.unsent) == (True, ())


def test_a_released_save_with_an_unsent_play_is_marked_and_then_sent():
    world = World()
    ana = Phone(world, "Ana", MemoryStorage(frozen("rooms-unsent-1")), "")
    assert "Not sent yet" in on_show(ana)
    world.run(20)
    assert {"Not sent yet", "Luis's turn"} & on_show(ana) == {"Luis's turn"}
