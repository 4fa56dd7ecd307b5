"""Input never acts on what appeared after it began. These taps carry their own times, as a finger's do."""

import json
import time

import pytest
from playwright.sync_api import expect

from e2e.support.dialogs import every_dialog, follow, ways_to_dialogs
from e2e.support.player import OPEN
from e2e.support.relays import LoopbackRelay, make_room, seeker_says, using
from escoba.engine.record import format_record
from escoba.game.regulars import REGULARS
from escoba.online.find.pairing import BUSY, Word
from tests.support.positions import cut, dealt

GAP = 0.18
# Notes each click that reaches the game, with the screen and dialog that it found.
NOTE_PRESSES = """() => {
  window.front = () => `${location.hash} ${document.querySelector("dialog[open] h2")?.textContent}`;
  window.controlAt = (x, y) => document.elementFromPoint(x, y)?.closest("[data-action], [data-card]");
  window.pressed = [];
  document.addEventListener("click", ({target}) => {
    const control = target.closest("[data-action], [data-card]");
    if (control) pressed.push(`${front()} ${control.dataset.action ?? control.dataset.card}`);
  }, true);
}"""
# The same, with real taps, while time stands still.
WATCH = f"() => {{ window.tapsAreReal = true; window.setTimeout = () => 0; ({NOTE_PRESSES})(); }}"
FOLLOW = """async ([saves, route, presses]) => {
  const go = (route) => new Promise((done) => {
    addEventListener("hashchange", done, {once: true});
    location.hash = route;
  });
  const frame = () => new Promise(requestAnimationFrame);
  await go("nowhere");
  localStorage.clear();
  Object.assign(localStorage, saves);
  await go(route || "menu");
  for (const name of presses) {
    const find = () => (document.querySelector("dialog[open]") ?? app).querySelector(`[data-action=${name}]`);
    for (let frames = 0; !find() && frames < 600; frames++) await frame();
    find().click();
  }
  for (const part of document.querySelectorAll("dialog details")) part.open = true;
  for (const moving of document.getAnimations()) moving.finish();
  await frame();
  const buttons = [...document.querySelectorAll("dialog button:enabled")];
  return [...new Set(buttons.map((one) => one.dataset.action))];
}"""
CENTRE = """(part) => {
  part.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = part.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Finger:
    def __init__(self, page):
        self._page, self._browser = page, page.context.new_cdp_session(page)

    def touch(self, kind, moment, *places):
        points = [{"x": x, "y": y} for x, y in places]
        self._browser.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment}
        )

    def tap(self, *places):
        """Each a short while after the one before."""
        start = time.time()
        for number, place in enumerate(places):
            moment = start + number * GAP
            time.sleep(max(0, moment - time.time()))
            self.touch("touchStart", moment, place)
            self.touch("touchEnd", moment + 0.02)
        self._page.evaluate("new Promise(requestAnimationFrame)")

    def press_enter(self, moment):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": moment}
        self._browser.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})
        self._browser.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})

    def lift(self):
        """As a pause would."""
        self._page.evaluate("void dispatchEvent(new PointerEvent('pointercancel', {pointerId: -9}))")

    def centre(self, selector):
        return self._page.locator(selector).last.evaluate(CENTRE)


@pytest.fixture(scope="module")
def ways():
    relay = LoopbackRelay()
    yield ways_to_dialogs(relay.url)
    relay.stop()


def test_every_dialog_is_among_those_that_are_tried(ways):
    # No button opens that one, so it has a test of its own.
    assert {*ways, "FoundQuestion"} == every_dialog()


def test_every_dialog_has_the_hook_that_closes_it(ways):
    for name, way in ways.items():
        phone = follow(way, json.loads(way.saves["escoba:friends"])["relays"][0])
        dialog = phone.dialogs[-1]
        assert phone.offers("close"), name
        assert dialog not in phone.press("close").dialogs, name


def test_a_double_tap_on_any_dialogs_button_presses_nothing_else(visitor, ways):
    page = visitor().open("").page
    page.on("filechooser", lambda _chooser: None)
    page.evaluate(WATCH)
    finger, strays, exposed = Finger(page), {}, 0
    for name, way in ways.items():
        actions = page.evaluate(FOLLOW, way)
        for number, action in enumerate(actions):
            if number:
                page.evaluate(FOLLOW, way)
            place = finger.centre(f"dialog [data-action={action}]:enabled")
            finger.lift()
            page.evaluate("place => void (pressed.length = 0, window.first = controlAt(...place))", place)
            finger.tap(place, place)
            pressed = page.evaluate("pressed")
            assert pressed and pressed[0].endswith(action), (name, action, pressed)
            if len(set(pressed)) > 1:
                strays[name, action] = pressed
            exposed += page.evaluate("place => (controlAt(...place) ?? first) !== first", place)
    assert strays == {}
    assert exposed > 10, "Too few of the second taps had anything to land on"


@pytest.mark.online
def test_the_question_that_comes_unasked_takes_no_earlier_touch_and_no_second_tap(visitor, relays):
    player = visitor(script=using(relays[0])).open("")
    page, finger = player.page, Finger(player.page)
    page.evaluate(NOTE_PRESSES)
    for number, action in enumerate(("stop", "close", "find"), 1):
        player.go("find")
        if page.locator("[data-action=cancel]").count():
            player.tap("cancel")
        player.tap("find")
        page.wait_for_selector("[data-value='friends/new']")
        player.tap("play-computer")
        player.settle()
        began = time.time()
        seeker_says(player, relays[0], Word(BUSY), str(number) * 64)
        place = finger.centre(f"dialog [data-action={action}]")
        page.evaluate("void (pressed.length = 0, window.tapsAreReal = true)")
        finger.lift()
        finger.touch("touchStart", began, place)
        finger.touch("touchEnd", began + 0.02)
        finger.lift()
        finger.tap(place, place)
        assert [press.split()[-1] for press in page.evaluate("pressed")] == [action]
        page.evaluate("window.tapsAreReal = false")
        player.go("")


def watched(player):
    player.settle()
    player.page.evaluate(WATCH)
    return Finger(player.page)


def test_quick_taps_on_cards_and_on_one_button_all_count(visitor):
    player = visitor().open("").sit_at(OPEN)
    finger = watched(player)
    edges = player.page.eval_on_selector_all(
        "[data-zone=table] [data-card]", "all => all.map((card) => card.getBoundingClientRect().toJSON())"
    )
    left, right = sorted(edges, key=lambda box: (box["y"], box["x"]))[:2]
    middle = left["y"] + left["height"] / 2
    finger.tap(finger.centre('[data-card="5c"]'), (left["right"] - 4, middle), (right["x"] + 4, middle))
    assert len(player.selection()) == 3
    player.go("new").tap("house-rules")
    player.tap("adjust")
    player.page.wait_for_timeout(450)  # or the next tap could be the second half of that one
    finger.tap(*[finger.centre("[aria-label='One point more']")] * 3)
    expect(player.page.locator(".stepper b")).to_have_text("18")


def test_a_press_that_began_before_a_result_appeared_does_not_deal_the_next_round(visitor):
    player = visitor(hurry=False).open("").sit_at(cut("classic-two", 1, 34))
    player.settle()
    player.page.evaluate("window.tapsAreReal = true")
    finger = Finger(player.page)
    player.play()
    began = time.time()
    assert player.settle() == "round-over"
    place = finger.centre("[data-action=next-round]")
    finger.lift()
    # A busy page hears of a tap only after it has drawn.
    finger.touch("touchStart", began, place)
    finger.touch("touchEnd", began + 0.02)
    player.page.evaluate("new Promise(requestAnimationFrame)")
    assert player.state == "round-over"
    finger.tap(place)
    expect(player.page.locator("[data-zone=hand] button")).to_have_count(3)


def test_quick_play_takes_one_card_for_a_double_tap_or_a_double_enter_however_fast_the_reply(visitor):
    quick = (
        """location.host && localStorage.setItem("escoba:preferences", '{"format": 1, "quick_play": true}')"""
    )
    # Nobody can capture here, so each reply is there at once.
    position = format_record(dealt("1c 1e 1b", "1o 2b 2e", table="10b 10c 10e 10o"))
    player = visitor(script=quick).open("").sit_at(position)
    page, finger = player.page, Finger(player.page)
    player.settle()
    page.evaluate("window.tapsAreReal = true")
    box = page.locator('[data-card="1e"]').bounding_box()
    place, began = (box["x"] + box["width"] / 4, box["y"] + box["height"] / 2), time.time()
    for moment in (began, began + 0.6):
        time.sleep(max(0, moment - time.time()))
        assert page.evaluate("place => !!document.elementFromPoint(...place).closest('[data-card]')", place)
        finger.touch("touchStart", moment, place)
        finger.touch("touchEnd", moment + 0.02)
        expect(page.locator("[data-zone=hand] button:not([aria-disabled])")).to_have_count(2)
    assert (len(player.saved_plays()), player.selection()) == (1, [])

    player.tap("undo")
    page.locator('[data-card="1e"]').focus()
    page.keyboard.press("Shift")
    began = time.time()
    for moment in (began, began + 0.3):
        time.sleep(max(0, moment - time.time()))
        expect(page.locator("[data-zone=hand] button:focus")).to_have_count(1)
        finger.press_enter(moment)
        expect(page.locator("[data-zone=hand] button:not([aria-disabled])")).to_have_count(2)
    assert len(player.saved_plays()) == 1
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert len(player.saved_plays()) >= 2


@pytest.mark.online
def test_a_double_click_on_a_regular_fills_a_rooms_seat_and_leaves_it_filled(visitor, relays):
    player = visitor(script=using(relays[0])).open("")
    make_room(player, "Ana", players=3)
    player.page.evaluate("window.tapsAreReal = true")
    for level in ("easy", "medium", "master"):
        Finger(player.page).lift()
        player.choose("chair", 2)
        Finger(player.page).lift()
        player.page.locator(f"[data-action=fill][data-value={level}]").dblclick()
        expect(player.page.locator(".chair[data-seat='2']")).to_contain_text(REGULARS[level].name)
        expect(player.page.locator("dialog")).to_be_hidden()
