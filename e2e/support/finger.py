"""Touches that carry their own times, as a finger's do."""

import time

QUICK_PLAY = (
    """location.host && localStorage.setItem("escoba:preferences", '{"format": 1, "quick_play": true}')"""
)
_CENTRE = """(part) => {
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

    def tap(self, *places, gap=0.18):
        """Each that many seconds after the one before."""
        start = time.time()
        for number, place in enumerate(places):
            moment = start + number * gap
            time.sleep(max(0, moment - time.time()))
            self.touch("touchStart", moment, place)
            self.touch("touchEnd", moment + 0.02)
        self._page.evaluate("new Promise(requestAnimationFrame)")

    def slide(self, start, *places):
        self.touch("touchStart", time.time(), start)
        for place in places:
            self.touch("touchMove", time.time(), place)
            self._page.evaluate("new Promise(requestAnimationFrame)")
        self.touch("touchEnd", time.time())
        self._page.evaluate("new Promise(requestAnimationFrame)")

    def press_enter(self, moment):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": moment}
        self._browser.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})
        self._browser.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})

    def lift(self):
        """As a pause would."""
        self._page.evaluate("void dispatchEvent(new PointerEvent('pointercancel', {pointerId: -9}))")

    def centre(self, selector):
        return self._page.locator(selector).last.evaluate(_CENTRE)
