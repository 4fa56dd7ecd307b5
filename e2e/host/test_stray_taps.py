"""Input never acts on what appeared after it began, and a second tap never plays or reveals."""

import json
import re
import time
from itertools import cycle

import pytest
from playwright.sync_api import expect

from e2e.support.dialogs import SHARED, every_dialog, follow, ways_to_dialogs, ways_to_screens
from e2e.support.finger import QUICK_PLAY, Finger
from e2e.support.player import OPEN, PHONE
from e2e.support.relays import LoopbackRelay, make_room, seeker_says, using
from escoba.engine.record import format_record
from escoba.game.regulars import REGULARS
from escoba.online.find.pairing import BUSY, Word
from tests.support.positions import cut, dealt

PHONES = pytest.mark.parametrize("size", [PHONE, {"width": 390, "height": 844}], ids=["small", "tall"])
QUICK_GAPS, SLOW_GAPS = (0.1, 0.3), (0.45, 0.75, 1.0)  # in seconds
PLAYS_OR_REVEALS = re.compile(r"\d+[oceb]|play|uncover|undo|hint|restart|confirm-.*")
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
# The same, with real taps, while time stands still. What follows a tap's first frame asks for no delay.
WATCH = f"""() => {{
  const real = setTimeout;
  window.setTimeout = (task, ms) => (ms === undefined ? real(task) : 0);
  window.tapsAreReal = true;
  ({NOTE_PRESSES})();
}}"""
AIM = """(name) => {
  const front = document.querySelector("dialog[open]") ?? app;
  const found = [...front.querySelectorAll(`[data-action="${name}"]:enabled, [data-card="${name}"]`)];
  window.first = found.findLast((one) => one.checkVisibility());
  first.scrollIntoView({block: "nearest"});
  dispatchEvent(new PointerEvent("pointercancel", {pointerId: -9}));
  pressed.length = 0;
  const {x, y, width, height} = first.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
UNDER = """async (place) => {
  await new Promise((done) => setTimeout(done));
  const under = controlAt(...place);
  return under && under !== first ? under.dataset.action ?? under.dataset.card : "";
}"""
FOLLOW = """async ([saves, route, presses]) => {
  const go = (route) => new Promise((done) => {
    addEventListener("hashchange", done, {once: true});
    location.hash = route;
  });
  const selector = (name) => `[data-action="${name}"]:enabled, [data-card="${name}"]`;
  const frame = () => new Promise(requestAnimationFrame);
  await go("nowhere");
  localStorage.clear();
  Object.assign(localStorage, saves);
  await go(route || "menu");
  for (const name of presses) {
    const find = () => (document.querySelector("dialog[open]") ?? app).querySelector(selector(name));
    for (let frames = 0; !find() && frames < 600; frames++) await frame();
    find().click();
  }
  for (const part of document.querySelectorAll("dialog details")) part.open = true;
  for (const moving of document.getAnimations()) moving.finish();
  await frame();
  const front = document.querySelector("dialog[open]") ?? app;
  const controls = [...front.querySelectorAll("[data-action]:enabled, [data-card]")];
  const shown = controls.filter((one) => one.checkVisibility());
  return [...new Set(shown.map((one) => one.dataset.action ?? one.dataset.card))];
}"""


@pytest.fixture(scope="module")
def ways():
    relay = LoopbackRelay()
    yield ways_to_dialogs(relay.url)
    relay.stop()


def test_every_dialog_is_among_those_that_are_tried(ways):
    # These come only after news or after some work, so each has a test of its own.
    assert {*ways, "FoundQuestion", "RivalDialog", "TutorDialog"} == every_dialog()


def test_every_dialog_has_the_hook_that_closes_it(ways):
    for name, way in ways.items():
        phone = follow(way, json.loads(way.saves["escoba:friends"])["relays"][0])
        dialog = phone.dialogs[-1]
        assert phone.offers("close"), name
        assert dialog not in phone.press("close").dialogs, name


@PHONES
def test_a_second_tap_on_any_control_plays_and_reveals_nothing_and_a_quick_one_does_nothing(
    visitor, ways, size
):
    page = visitor(size=size).open("").page
    page.on("filechooser", lambda _chooser: None)
    page.evaluate(WATCH)
    finger, strays, exposed = Finger(page), [], 0

    def tap_twice(way, name, gap):
        """Gives the presses that reached the game, and any other control that lay under the second tap."""
        page.evaluate(FOLLOW, way)
        place, began = page.evaluate(AIM, name), time.time()
        finger.tap(place)
        under = page.evaluate(UNDER, place)
        # Time stands still in the page, so the second tap need only be dated later.
        finger.touch("touchStart", began + gap, place)
        finger.touch("touchEnd", began + gap + 0.02)
        first, *others = page.evaluate("new Promise(requestAnimationFrame).then(() => pressed)")
        assert first.endswith(name), (way.presses, name, first)
        return [other.split()[-1] for other in others if other != first], under

    quick_gaps = cycle(QUICK_GAPS)
    for screen, way in (ways | ways_to_screens()).items():
        for name in page.evaluate(FOLLOW, way):
            others, under = tap_twice(way, name, next(quick_gaps))
            strays += [(screen, name, other) for other in others]
            if PLAYS_OR_REVEALS.fullmatch(under):
                exposed += 1
                strays += [(screen, name, gap) for gap in SLOW_GAPS if tap_twice(way, name, gap)[0]]
    assert strays == []
    assert exposed > 10, "Too few of the second taps had anything to land on"


@PHONES
def test_on_a_shared_phone_with_quick_play_no_double_tap_plays_twice_or_shows_the_next_hand(visitor, size):
    player = visitor(size=size, hurry=False, script=QUICK_PLAY).open("").sit_at(SHARED)
    page, finger, gaps = player.page, Finger(player.page), cycle((*SLOW_GAPS, *QUICK_GAPS))
    page.evaluate("window.tapsAreReal = true")

    def double_tap(selector):
        page.wait_for_timeout(450)  # or it could be the rest of the last one
        x, y = finger.centre(selector)
        finger.tap((x, y), (x + 8, y - 8), gap=next(gaps))

    for plays, card in enumerate(["9b", "8o", "6c", "9c", "9e", "7e"]):
        double_tap("[data-action=uncover]")
        if plays < 3:
            player.tap("pause")
            double_tap("[data-action=close]")
        assert (player.state, len(player.saved_match().round.moves)) == ("your-turn", plays)
        finger.lift()
        double_tap(f'[data-card="{card}"]')
        expect(page.locator("[data-action=uncover]")).to_be_visible()
        assert (player.zone("hand"), len(player.saved_match().round.moves)) == ([], plays + 1)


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
    # Nobody can capture here, so each reply is there at once.
    position = format_record(dealt("1c 1e 1b", "1o 2b 2e", table="10b 10c 10e 10o"))
    player = visitor(script=QUICK_PLAY).open("").sit_at(position)
    page, finger = player.page, Finger(player.page)
    player.settle()
    page.evaluate("window.tapsAreReal = true")
    box = page.locator('[data-card="1e"]').bounding_box()
    place, began = (box["x"] + box["width"] / 4, box["y"] + box["height"] / 2), time.time()
    for moment in (began, began + 0.6):
        time.sleep(max(0, moment - time.time()))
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
