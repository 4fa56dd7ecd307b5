"""A restless finger. It knows no screen: it finds the controls on show, and favours untried ones."""

import json
from collections import Counter
from random import Random

from e2e.support.random_checks import LOOK, WATCH, Sight, check_saves, check_screen
from escoba.engine.moves import legal_moves
from escoba.engine.notation import format_move
from tests.support.positions import cards

# A point of the control that a finger can reach, once it has stopped moving; null if it stays covered.
_REACH = """async ([action, value]) => {
  const selector = action === "card" ? `[data-card="${value}"]` : `[data-action="${action}"]`;
  for (let frames = 0, before; frames < 120; frames++) {
    const control = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
      .findLast((one) => (action === "card" || (one.dataset.value ?? "") === value) && one.checkVisibility());
    if (!control) return null;
    control.scrollIntoView({block: "nearest", behavior: "instant"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const points = [0.5, 0.2, 0.8].map((share) => [x + width * share, y + height * share]);
    const point = points.find((at) => control.contains(document.elementFromPoint(...at)));
    const isMoving = document.getAnimations().some(({effect}) => effect.target?.contains(control));
    if (point && (!isMoving || String(point) === before)) return point;
    before = String(point);
    await new Promise(requestAnimationFrame);
  }
  return null;
}"""
_WANTS_INPUT = """() => document.documentElement.dataset.state !== "waiting"
  || document.querySelector("dialog[open], [data-action=uncover]")"""
_MOST_DIALOGS = 20


class RandomTapper:
    def __init__(self, player, seed):
        self._player, self._page = player, player.page
        self._random = Random(seed)
        self._touch = self._page.context.new_cdp_session(self._page)
        self._errors = []
        self._tried = Counter()
        self.trail = []
        self.sights = []
        self._page.add_init_script(f"({WATCH})({seed})")
        self._page.on("pageerror", self._note_error)
        self._page.on("console", lambda message: message.type == "error" and self._note_error(message.text))
        self._page.on("filechooser", lambda _: None)  # keeps the system's picker shut
        self._page.on("popup", lambda popup: popup.close())

    @property
    def sight(self):
        return self.sights[-1]

    def open(self):
        # In place of the blank page, so that Back cannot leave the site.
        with self._page.expect_navigation():
            self._page.evaluate(f"setTimeout(() => location.replace({json.dumps(self._player.url)}))")
        self._player.started()
        self._look()

    def open_the_guide(self):
        self._note("open the guide")
        self._page.tap("[data-opens=minute]")
        self._look()

    def follow_link(self, route):
        self._note(f"follow #{route}")
        self._page.evaluate("route => { location.hash = route; }", route)
        self._look()

    def wander(self, gestures):
        for _ in range(gestures):
            weights = {
                self.tap_a_control: 12,
                self.tap_twice: 2,
                self.tap_anywhere: 2,
                self.travel: 1,
                self.drag_a_card: 3 * self.sight.offers("card"),
                self.take_a_turn: 5 * self.sight.can_play,
            }
            self._random.choices(list(weights), list(weights.values()))[0]()

    def tap_a_control(self):
        self._tap(self._some_control())

    def tap_twice(self):
        self._tap(self._some_control(), times=2)

    def tap_anywhere(self):
        point = self._some_point()
        self._note(f"tap at {point}")
        self._page.touchscreen.tap(*point)
        self._look()

    def drag_a_card(self):
        card = self._random.choice(self.sight.hand * 3 + self.sight.table or [""])
        end, ending = self._some_point(), self._random.choice(["touchEnd"] * 3 + ["touchCancel"])
        self._note(f"drag {card} to {end}, {ending}")
        if start := self._page.evaluate(_REACH, ["card", card]):
            for kind, share in (("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.7), ("touchMove", 1)):
                x, y = (near + (far - near) * share for near, far in zip(start, end, strict=True))
                self._touch.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
                )
            self._touch.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        self._look()

    def travel(self):
        way = self._random.choice(["back", "back", "forward"])
        self._note(way)
        self._page.evaluate(
            """way => new Promise((done) => {
              if (!(way === "back" ? navigation.canGoBack : navigation.canGoForward)) return done();
              addEventListener("popstate", () => done(), {once: true});
              setTimeout(done, 3000);  // The page's own step through history may have cancelled this one.
              history[way]();
            })""",
            way,
        )
        self._look()

    def reload(self):
        self._note("reload")
        self._player.reload()
        self._look()

    def take_a_turn(self):
        """Makes a legal play, whatever was selected before."""
        moves = legal_moves(*(cards(" ".join(zone)) for zone in (self.sight.hand, self.sight.table)))
        wanted = format_move(self._random.choice(moves)).split("+")
        # One card at a time, since a setting may select others along with it.
        for _ in range(2 * len(self.sight.table) + 4):
            selected = self.sight.selected
            wrong = [card for card in wanted + selected if (card in wanted) != (card in selected)]
            if not wrong or not self.sight.can_play:
                break
            self._tap(["card", wrong[0]])
        self._tap(["play", ""])

    def wait_for_the_table(self):
        """Closes dialogs and lets the computer play, until the game wants a play or shows a result."""
        for _ in range(_MOST_DIALOGS):
            if self.sight.has_dialog:
                assert self.sight.offers("close"), "This dialog has no way out"
                self._tap(["close", ""])
            elif self.sight.offers("uncover"):
                self._tap(["uncover", ""])
            elif self.sight.state == "waiting":
                self._note("wait")
                self._page.wait_for_function(_WANTS_INPUT)
                self._look()
            else:
                return
        raise AssertionError("Stuck: the table cannot be reached")

    def _some_control(self):
        # By action first, or a long list of one kind would crowd out the rest.
        actions = sorted({action for action, _ in self.sight.controls})
        (action,) = self._random.choices(actions, [1 / (1 + self._tried[one]) ** 2 for one in actions])
        self._tried[action] += 1 / sum(control[0] == action for control in self.sight.controls)
        return self._random.choice([control for control in self.sight.controls if control[0] == action])

    def _some_point(self):
        return [self._random.randrange(self._page.viewport_size[side]) for side in ("width", "height")]

    def _tap(self, control, times=1):
        point = self._page.evaluate(_REACH, control)
        self._note(f"{'tap ' * times if point else 'cannot reach '}{' '.join(control)}")
        for _ in range(times if point else 0):
            self._page.touchscreen.tap(*point)
        self._look()

    def _note(self, gesture):
        sight = self.sight
        self.trail.append(f"#{sight.route} {sight.state}{', dialog' * sight.has_dialog}: {gesture}")

    def _note_error(self, error):
        self._errors.append(str(error))

    def _look(self):
        self.sights.append(Sight(**self._page.evaluate(LOOK)))
        assert not self._errors, f"The page reported: {self._errors}"
        check_saves(self.sights[-2:][0], self.sight)
        check_screen(self.sight)
