"""Separate browsers, and real relays on loopback."""

import json
import time

import pytest
from playwright.sync_api import expect

from e2e.support.online_match import assert_same_result, await_state, history, in_order_of_play, play_on
from e2e.support.relays import leader_among, link_on_show, make_room, sit_down, using
from escoba.cli.site.toolchain import Toolchain
from escoba.online.profile import DEFAULT_RELAYS
from escoba.online.room.sealed_messages import Sheet
from tests.support.devices import MemoryStorage
from tests.support.nostr_world import Phone, World
from tests.support.tabs import Tab

pytestmark = pytest.mark.online

SCAN = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data, width, height } = canvas.getImageData(0, 0, picture.width, picture.height);
  return jsQR(data, width, height).data;
}"""


def playing_to(target):
    settings = {"format": 1, "rules": {"target": target}, "level": "easy", "pace": "quick"}
    return f"if (location.host) localStorage['escoba:settings'] ??= {json.dumps(json.dumps(settings))};"


def saved_room(player):
    route = player.page.url.partition("#room/")[2]
    return json.loads(player.storage()[f"escoba:room:{route}"])


def opened_without_a_browser(player):
    return Phone(World(), "", MemoryStorage(player.storage()), player.page.url.partition("#")[2])


def test_two_finish_a_match_through_a_reload_sleep_going_offline_and_failing_relays(visitor, host, relays):
    first, second = relays
    ana = visitor(script=playing_to(1) + using(*relays)).open("#friends/new")
    assert not [path for path in host.requests if "nostr-" in path]
    link = make_room(ana, "Ana")
    ana.page.evaluate((Toolchain().packages / "jsqr/dist/jsQR.js").read_text("utf-8") + ";0")
    ana.tap("invite")
    ana.page.evaluate("showPage(true)")
    assert ana.page.evaluate(SCAN, list(ana.page.locator(".qr").screenshot())) == link
    luis = sit_down(visitor(), link, "<b>Luis</b>")
    expect(ana.page.locator(".chair[data-seat='1']")).to_contain_text("<b>Luis</b> connected")
    ana.tap("deal-room")
    names = {ana: "Ana", luis: "<b>Luis</b>"}
    both = leader, dealer = in_order_of_play(ana, luis)
    play_on(both, 0, 4)
    expect(dealer.page.locator(".prompt")).to_have_text(f"{names[leader]}'s turn Connected")
    assert not set(ana.zone("hand")) & {*luis.zone("hand"), *luis.zone("table")}
    assert not [card for card in ana.zone("hand") if f'"{card}"' in luis.page.inner_html("body > #app")]
    expect(ana.page.locator("[data-action=undo], [data-action=hint]")).to_have_count(0)

    await_state(leader, "your-turn")
    before = leader.zone("hand"), leader.zone("table")
    await_state(leader.reload(), "your-turn")
    assert (leader.zone("hand"), leader.zone("table")) == before

    devtools = dealer.page.context.new_cdp_session(dealer.page)
    devtools.send("Debugger.enable")
    devtools.send("Debugger.pause")
    play_on(both, 4, 5)
    devtools.send("Debugger.disable")
    dealer.page.evaluate("{ const now = Date.now; Date.now = () => now() + 120_000; }")
    play_on(both, 5, 8)
    assert len(dealer.page.evaluate("socketsAskedFor")) >= 4

    await_state(leader, "your-turn")
    leader.page.context.set_offline(True)
    leader.play()
    expect(leader.notice("no-relay")).to_be_visible()
    assert len(saved_room(dealer)["moves"].split()) == 8
    leader.page.context.set_offline(False)
    play_on(both, 9, 12)

    first.stop()
    play_on(both, 12, 17)
    await_state(dealer, "your-turn")
    dealer.play()
    second.stop()
    first.start()
    play_on(both, 18)
    match = assert_same_result([ana, luis])
    assert match.rules.target == 1

    luis.tap("review")
    luis.choose("show-pane", "plays")
    expect(luis.page.locator(".rows .grade[data-grade]").first).to_be_visible()
    luis.tap("back")
    ana.tap("rematch")
    luis.page.get_by_role("button", name="Accept rematch").tap()
    leader_among(both)
    luis.tap("say")
    luis.choose("react", "hi")
    expect(ana.page.locator(".bubbles")).to_have_text("<b>Luis</b>: Hello!")
    ana.tap("pause")
    ana.tap("resign")
    ana.page.get_by_role("button", name="Resign", exact=True).press("Enter")
    expect(luis.page.locator(".final header p")).to_have_text("Ana resigned")
    assert len(history(luis)) == 2
    secret = link.rpartition("/")[2]
    assert not [path for path in host.requests if secret in path]


def test_four_finish_a_sealed_match_in_pairs_and_a_foul_at_another_table_is_a_loss(visitor, relays):
    relay = relays[0]
    ana = visitor(script=playing_to(1) + using(relay)).open("#friends")
    link = make_room(ana, "Ana", players=4)
    players = [ana]
    for seat, name in enumerate(("Luis", "Eva", "Pau"), 1):
        players.append(sit_down(visitor(), link, name))
        expect(ana.page.locator(f".chair[data-seat='{seat}']")).to_contain_text(name)
    ana.tap("deal-room")
    order = in_order_of_play(*players)
    past_ana = order.index(ana) + 1
    play_on(order, 0, past_ana)
    expect(ana.page.locator(".neighbour [data-connected]")).to_have_count(3)
    expect(ana.page.locator(".neighbour[aria-current]")).to_contain_text("Luis")
    for player in players:
        opened = set(saved_room(player)["opened"][0].split())
        others = {card for other in players if other is not player for card in other.zone("hand")}
        assert (opened >= set(player.zone("hand")), opened & others) == (True, set())
    play_on(order, past_ana)
    match = assert_same_result(players)
    assert (match.players, match.sides, history(ana)[0].is_sealed) == (4, 2, True)

    _, luis, eva, pau = players
    link = make_room(ana, "Ana", players=4)
    ana.choose("chair", 2)
    ana.choose("fill", "master")
    code = link.rpartition("/")[2]
    for guest, name in ((luis, "Luis"), (eva, "Eva"), (pau, None)):
        guest.go("friends").page.fill("[data-field=code]", f"Come! {code} ")
        guest.tap("open-code")
        guest.tap("accept")
        if name:
            expect(ana.page.locator(".chairs")).to_contain_text(name)
    expect(pau.page.get_by_role("alert")).to_have_text("This room is full. Ask Ana for a new one.")
    ana.tap("deal-room")
    order = in_order_of_play(ana, luis, eva)
    play_on(order, 0, order.index(ana) + 1)
    await_state(luis, "your-turn")
    ana.go("")
    luis.play()
    await_state(eva, "your-turn")  # the host's menu has played for the computer
    eva.play()
    expect(luis.page.locator(".prompt")).to_have_text("Ana's turn Not connected. The match will wait.")
    expect(ana.page).to_have_title("(1) Your turn · Escoba")
    expect(ana.page.locator("[data-action=go][data-value=friends]")).to_contain_text("Your turn")

    # As another device with Eva's key would.
    twin = opened_without_a_browser(eva)
    (sheet,) = (sheet for seat, sheet in twin.room.said(Sheet) if seat == twin.room.seat)
    other = sheet._replace(moves=(*sheet.moves[:-1], twin.match.round.moves[0]._replace(taken=1)))
    assert relay.publish(luis.page, twin.opened.participant.envelopes.seal(other, int(time.time()) + 100))
    expect(luis.page.locator(".final")).to_contain_text("Eva lost by a foul")
    expect(eva.page.locator(".final")).to_contain_text("That came from your game.")


def test_when_no_relay_answers_two_play_by_link_and_compare_the_same_deals(visitor):
    ana, luis = visitor(script=playing_to(1)).open("#friends"), visitor(worker=True)
    sockets = []
    ana.page.on("websocket", sockets.append)
    make_room(ana, "Ana")
    ana.notice("no-relay").get_by_role("button", name="Play by link").tap()
    expect(ana.page.locator("main")).to_contain_text("Shared deck")
    assert (set(ana.page.evaluate("socketsAskedFor")), sockets) == ({f"{url}/" for url in DEFAULT_RELAYS}, [])
    sit_down(luis, link_on_show(ana), "Luis")
    ana.tap("reply")
    ana.page.fill("[data-field=code]", link_on_show(luis))
    ana.tap("open-code")
    luis.wait_until_installed()
    luis.page.context.set_offline(True)
    luis.reload()
    ana.page.wait_for_selector("[data-zone=hand] button")
    leader, dealer = (ana, luis) if opened_without_a_browser(ana).match.to_play == 0 else (luis, ana)
    if leader is luis:
        luis.go(link_on_show(ana).partition("#")[2])
    for turn in range(4):
        mover, other = (dealer, leader) if turn % 2 else (leader, dealer)
        await_state(mover, "your-turn")
        mover.play()
        expect(mover.page.locator(".prompt")).to_contain_text("Send your turn")
        other.go(link_on_show(mover).partition("#")[2])
    await_state(leader, "your-turn")
    assert (ana.zone("table"), luis.page.evaluate("socketsAskedFor")) == (luis.zone("table"), [])
    leader.go(link_on_show(dealer).partition("#")[2][:-30])
    expect(leader.notice("trouble")).to_contain_text("cut off or damaged")

    solo = Tab.dealing("person", "easy", target=1).finish_match()
    ana.go("").sit_at(solo.exported()).tap("score")
    ana.tap("same-deals")
    deals = ana.page.get_attribute("[data-action=send]", "data-value")
    luis.go(deals.partition("#")[2]).tap("play-deals")
    assert luis.saved_game().deck(0) == solo.match.rounds[0].deck
    assert luis.saved_plays() == []
    ana.go(deals.partition("#")[2])
    expect(ana.page.locator("main")).to_contain_text("This is your own link")
