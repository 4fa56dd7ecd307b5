"""Flights, the broom, the count, dragging, sound, haptics and the Back button."""

import pytest
from playwright.sync_api import expect

from e2e.support.clocks import MANUAL_CLOCK
from e2e.support.finger import QUICK_PLAY, Finger
from e2e.support.player import OPEN
from escoba.engine.notation import format_move
from escoba.engine.record import format_record
from tests.support.positions import cut, dealt, record

# Holds every animation at its start, and notes what makes a sound or a buzz.
WATCH = """{
  const animate = Element.prototype.animate;
  Object.assign(window, { flights: [], tones: 0, buzzes: 0 });
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    animation.pause();
    const { x, y, width, height } = this.getBoundingClientRect();
    const kind = this.closest("#air") ? "ghost" : this.className || this.tagName;
    const name = this.parentNode?.dataset.card ?? kind;
    flights.push({ name, x: x + width / 2, y: y + height / 2, ...timing });
    return animation;
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) { tones++; start.apply(this, when); };
  navigator.vibrate = () => ++buzzes;
}"""

SWEPT_OFF = """() => [...document.querySelectorAll(".felt .card")].filter((card) => {
  const pushed = parseFloat(getComputedStyle(card.firstChild).translate);
  return card.getBoundingClientRect().left + pushed > card.closest(".felt").getBoundingClientRect().right - 1;
}).length === 5"""


def flights(player):
    """Once the drawing that is due has been made, and its flights have begun."""
    frame = "new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done))))"
    return player.page.evaluate(f"{frame}.then(() => flights.splice(0))")


def starts_in(player, flight, place):
    box = player.page.locator(f"[data-place={place}]").bounding_box()
    return 0 <= flight["x"] - box["x"] <= box["width"] and 0 <= flight["y"] - box["y"] <= box["height"]


def centre(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def plays(player):
    return [format_move(move) for move in player.saved_match().round.moves]


def drag(player, code, end, *, by_touch):
    start = centre(player, f'[data-card="{code}"]')
    path = [tuple(a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)) for step in range(5)]
    if by_touch:
        devtools = player.page.context.new_cdp_session(player.page)
        for kind, (x, y) in zip(["touchStart", *["touchMove"] * 4], path, strict=True):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        player.page.mouse.move(*start)
        player.page.mouse.down()
        player.page.mouse.move(*end, steps=4)
        player.page.mouse.up()


def test_cards_fly_at_the_chosen_speed_and_taps_during_a_flight_count_once(visitor):
    player = (
        visitor(hurry=False, script=MANUAL_CLOCK + WATCH, reduced_motion="no-preference")
        .open("")
        .sit_at(OPEN)
    )
    deal = [flight for flight in flights(player) if flight["name"] != "back"]
    assert [flight["name"] for flight in deal] == player.zone("hand") + player.zone("table")
    assert all(starts_in(player, flight, "stock") for flight in deal)
    player.pick("2c")
    assert player.selection() == ["2c"]
    for _ in range(2):
        player.page.touchscreen.tap(*centre(player, "[data-action=play]"))
    assert plays(player) == ["2c"]
    expect(player.page.locator('[data-zone=table] [data-card="2c"]')).to_be_visible()
    assert "2c" in [flight["name"] for flight in flights(player)]

    player.reach("settings")
    player.choose("pace", "slow")
    player.tap("close")
    player.tap("close")
    player.page.evaluate("tick()")
    reply = next(flight for flight in flights(player) if flight["name"] == "5o")
    assert reply["duration"] == pytest.approx(1.7 * deal[0]["duration"])
    assert reply["y"] < player.page.locator(".felt").bounding_box()["y"]
    player.page.touchscreen.tap(*centre(player, '[data-card="5c"]'))
    assert (player.state, player.selection()) == ("your-turn", ["5c"])
    assert [flight["name"] for flight in flights(player)].count("ghost") == 3
    expect(player.page.locator('[data-card="5o"]')).to_have_count(0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_sweep_gets_its_broom_and_points_are_counted_unless_motion_is_reduced(visitor, motion):
    player = visitor(hurry=False, script=MANUAL_CLOCK + WATCH, reduced_motion=motion).open("")
    player.sit_at(format_record(dealt("5c 7c 9c", "5o 1b 2b", table="1c 2e 3e 4e"))).play()
    expect(player.page.locator(".broom")).to_have_css(
        "animation-name", "none" if motion == "reduce" else "brush"
    )
    if motion != "reduce":
        player.page.wait_for_function(SWEPT_OFF)
        player.page.evaluate("tick()")
        assert "ghost" in [flight["name"] for flight in flights(player)]
        expect(player.page.locator("#air .sweep-point")).to_have_text("+1")
        expect(player.page.locator("[data-side='0'] .sweep-count")).to_have_text("+1")
    reaches = "state => (tick(), document.documentElement.dataset.state === state)"
    player.sit_at(cut("classic-two", 1, 34)).page.wait_for_function(reaches, arg="your-turn")
    player.play()
    player.page.wait_for_function(reaches, arg="round-over")
    seen = flights(player)
    delays = sorted({flight["delay"] for flight in seen if flight["name"] == "TD"})
    assert (len(delays), bool(seen)) == ((0, False) if motion == "reduce" else (6, True))


@pytest.mark.parametrize("by_touch", [True, False], ids=["touch", "mouse"])
def test_dragging_plays_a_card_and_a_short_or_abandoned_drag_does_not(visitor, by_touch):
    player = visitor(touch=by_touch).open("").go("tutorial")
    x, y = centre(player, '[data-card="6c"]')
    drag(player, "6c", centre(player, ".controls"), by_touch=by_touch)
    assert (player.selection(), len(player.zone("hand"))) == ([], 3)
    drag(player, "6c", (x + 12, y), by_touch=by_touch)
    assert player.selection() == ["6c"]
    for code, onto, hand in (("6c", '[data-card="4e"]', ["4b", "5c"]), ("5c", ".felt", ["4b"])):
        drag(player, code, centre(player, onto), by_touch=by_touch)
        assert (player.settle(), player.zone("hand"), player.selection()) == ("your-turn", hand, [])


def test_a_card_that_is_lifted_and_put_back_is_not_played_even_in_quick_play(visitor):
    player = visitor(script=QUICK_PLAY).open("").sit_at(OPEN)
    finger, (x, y) = Finger(player.page), centre(player, '[data-card="2c"]')
    for height in (25, 40):
        finger.slide((x, y), (x, y - height), (x, y))
        assert player.saved_plays() == []


def test_with_large_text_sideways_a_play_fits_the_screen_and_a_swipe_on_the_hand_scrolls(visitor):
    player = visitor(size={"width": 640, "height": 360}, locale="es-ES").open("").sit_at(OPEN)
    page = player.page
    count = page.locator(".pile .back b").first
    usual = count.bounding_box()["height"]
    page.add_style_tag(content="html { font-size: 200% }")
    assert count.bounding_box()["height"] > 1.9 * usual
    for part in page.locator("[data-card], .controls button, .prompt").all():
        expect(part).to_be_in_viewport(ratio=1)
    x, y = centre(player, '[data-card="2c"]')
    Finger(page).slide((x, y), (x - 5, y - 30), centre(player, ".felt"))
    assert (player.saved_plays(), player.selection()) == ([], [])
    assert page.evaluate("getComputedStyle(document.querySelector('.hand .card')).touchAction") == "pan-y"
    player.sit_at(record("classic-two"))
    for total in page.locator(".final-total").all():
        expect(total).to_be_in_viewport(ratio=1)


def test_sound_and_haptics_follow_their_remembered_switches(visitor):
    player = visitor(script=WATCH).open()

    def senses():
        player.take_turns(2)
        return player.page.evaluate("[tones > 0, buzzes > 0]")

    assert senses() == [True, True]
    for switch, expected in (("sound", [False, True]), ("haptics", [False, False])):
        player.tap("pause")
        player.tap("settings")
        player.choose("switch", switch)
        player.reload()
        assert senses() == expected


def test_back_closes_dialogs_then_returns_to_the_menu_and_then_leaves(visitor):
    player = visitor().open()
    page = player.page
    for action in ("pause", "help", "fair-play", "close", "close", "settings"):
        player.tap(action)
    page.go_back()
    expect(page.locator("dialog h2")).to_have_text("Paused")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    assert (player.settle(), page.url.partition("#")[2]) == ("your-turn", "play")
    player.tap("pause")
    player.tap("close")
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-state", "menu")
    page.wait_for_function("() => history.state.depth === 0")
    page.go_back()
    assert page.url == "about:blank"
