"""Every screen of Play with friends, in Spanish, which has the longer labels."""

import json
import time

import pytest
from playwright.sync_api import expect

from e2e.support.relays import link_on_show, make_room, seeker_says, using
from e2e.support.screen_checks import CHAIR_FAULTS, CUT_OFF, FAULTS, SIZES, TINY_TEXT, VIOLATIONS, resize
from e2e.support.tour import NAMES
from escoba.cli.site.toolchain import Toolchain
from escoba.online.find.pairing import ASK, BUSY, Word
from escoba.online.find.search import KIND
from escoba.online.same_deals import deals_code
from escoba.storage.rooms import save_room
from tests.support.nostr_world import Phone, World
from tests.support.sealed_world import strangers
from tests.support.tabs import Tab

pytestmark = pytest.mark.online

# In steps too small to be taken for sleep, each with the tick that a second would bring.
FAST_FORWARD = """(sign) => {
  const ticking = setInterval(() => {
    if (document.querySelector(sign)) return clearInterval(ticking);
    const now = Date.now;
    Date.now = () => now() + 4000;
    document.dispatchEvent(new Event("visibilitychange"));
  }, 20);
}"""


def _dialog(player, name):
    player.tap(name)
    yield name
    player.tap("close")


def _room_from(player, phone, sign="main.game, main.ending"):
    """Opens a room that was played with no browser."""
    items = {key: text for key, text in phone.storage.items.items() if key != "escoba:friends"}
    player.page.evaluate("items => void Object.assign(localStorage, items)", items)
    player.go("").go(phone.route).page.wait_for_selector(sign)


def _finding(player, relay):
    player.go("find")
    yield "what a stranger can see"
    sent = []
    player.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame)))
    )
    player.tap("find")
    player.page.wait_for_selector("[data-value='friends/new']")
    own_key = next(frame[1]["pubkey"] for frame in sent if frame[0] == "EVENT" and frame[1]["kind"] == KIND)
    yield "looking"
    player.tap("play-computer")
    player.settle()
    yield "the computer meanwhile"
    seeker_says(player, relay, Word(BUSY))
    player.page.wait_for_selector("dialog [data-action=find]")
    yield "someone has turned up"
    player.tap("find")
    seeker_says(player, relay, Word(ASK, own_key))
    player.page.wait_for_selector("[data-screen=meeting]")
    yield "a meeting"

    world, slow, waiter = strangers(urls=[relay.url], now=int(time.time()) - 60)
    world.play(4)
    for phone, sign in ((slow, ".prompt[data-tone=refused]"), (waiter, "[data-action=claim-win]")):
        _room_from(player, phone)
        player.page.evaluate(FAST_FORWARD, sign)
        player.page.wait_for_selector(sign)
        yield sign
        if phone is slow:
            yield from _dialog(player, "score")
    yield from _dialog(player, "say")
    player.tap("claim-win")
    yield "a win on time"


def screens(player, relay):
    player.go("friends")
    yield "the three ways to meet"
    player.go("friends/new")
    yield "a new room"
    yield from _dialog(player, "chair")
    player.tap("privacy")
    player.unfold_details()
    yield "what others can see"
    yield from _dialog(player, "relays")
    player.tap("close")
    make_room(player, NAMES[0], players=4)
    player.choose("chair", 2)
    yield "a room's chair"
    player.choose("fill", "easy")
    yield "a lobby"
    yield from _dialog(player, "invite")
    player.go(Phone(World(1), NAMES[1]).make_room().partition("#")[2])
    yield "an invitation"
    player.go("join/esc1rcut")
    yield "the rooms, and a cut-off link"
    make_room(player, NAMES[0], carrier="link")
    assert "#join/esc4l" in link_on_show(player)
    yield "a lobby by link"
    solo = Tab.dealing("person", "easy", target=6, names={0: NAMES[1]}).finish_match()
    player.go(f"join/{deals_code(solo.saves.matches.current).text}")
    yield "a challenge"
    player.go("").sit_at(solo.exported() | {"same_deals": {"name": NAMES[2], "points": [[3, 4]]}})
    yield "a result with Same deals"
    player.tap("same-deals")
    yield "a comparison"
    player.tap("close")

    world = World(urls=[relay.url])
    world.now = int(time.time())
    phones = world.table(*NAMES, target=1)
    world.play(5)
    _room_from(player, phones[0])
    expect(player.page.locator(".prompt")).to_contain_text("Ahora no está")
    yield "a table of four"
    yield from _dialog(player, "say")
    player.tap("pause")
    yield "the room's dialog"
    player.tap("close")
    world.finish()
    phones[1].press("rematch")
    world.run()
    _room_from(player, phones[0])
    yield "a result of four"
    player.tap("rematch")
    yield "a wait for a rematch"
    world.table(*NAMES[:2])[0].resign()
    _room_from(player, world.phones[-2], "[data-screen=checking]")
    yield "a wait for a shuffle to be shown"

    world = World(2)
    ana = Phone(world, NAMES[0])
    ana.follow(Phone(world, NAMES[1]).join(ana.make_room("link")).opened.link).take_turn()
    _room_from(player, ana)
    yield "a turn to send"
    yield from _dialog(player, "reply")
    saved = ana.opened.saved
    save_room(ana.saves, saved._replace(is_restored=True))
    _room_from(player, ana, "[data-screen=restored]")
    yield "a seat from a backup"
    save_room(ana.saves, saved)
    ana.resign()
    _room_from(player, ana)
    yield "a resignation to send"
    player.go("friends")
    yield "rooms with news unsent"
    player.go("")
    yield "the menu with news unsent"
    yield from _finding(player, relay)


def test_each_passes_axe_takes_large_text_and_fits_every_size(visitor, relays):
    player, found = visitor(script=using(relays[0]), locale="es-ES").open(""), {}
    page = player.page
    page.evaluate((Toolchain().packages / "axe-core/axe.min.js").read_text("utf-8"))
    for name in screens(player, relays[0]):
        found[name, "axe"] = page.evaluate(VIOLATIONS)
        found[name, "tiny text"] = page.evaluate(TINY_TEXT)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        found[name, "large text"] = page.evaluate(CUT_OFF)
        page.evaluate("document.documentElement.style.fontSize = ''")
        if page.locator("body:not(:has(dialog[open])) :is(.game, .ending)").count():
            for size in SIZES:
                resize(player, *size)
                found[name, size] = page.evaluate(FAULTS)
            resize(player, 360, 640)
        elif page.locator("body:not(:has(dialog[open])) .chairs:visible").count():
            for size in SIZES:
                resize(player, *size)
                found[name, size] = page.evaluate(CHAIR_FAULTS)
            resize(player, 360, 640)
    assert {place: faults for place, faults in found.items() if faults} == {}
