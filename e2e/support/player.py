"""The page as a player meets it."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from e2e.support.clocks import SEPARATE_TAPS
from escoba.engine.moves import legal_moves
from escoba.engine.notation import format_cards, format_move
from escoba.engine.record import format_record
from escoba.storage.match_options import MatchOptions
from escoba.storage.schema import MATCHES, SETTINGS
from tests.support import brute_force
from tests.support.positions import cards, dealt

OPEN = format_record(dealt("2c 3c 5c", "5o 1b 2b", table="10b 1c 9e 8e"))
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
COUNT_WAKE_LOCKS = """{
  window.wakeLocks = 0;
  const request = async () => (window.wakeLocks++, {release: async () => void window.wakeLocks--});
  Object.defineProperty(navigator, "wakeLock", {value: {request}});
}"""

RUSH = """(codes) => [...codes.map((code) => `[data-card="${code}"]`), "[data-action=play]"]
  .forEach((selector) => document.querySelector(selector).click())"""
# It watches the state, since polling either draws frames for nothing or answers late.
_LEAVES = """(states) => new Promise((done) => {
  const look = () => {
    const state = document.documentElement?.dataset.state;
    if (!state || states.includes(state)) return;
    observer.disconnect();
    done(true);
  };
  const observer = new MutationObserver(look);
  observer.observe(document, {subtree: true, attributeFilter: ["data-state"]});
  look();
})"""
# A finger's tap may be acted on only after its first frame.
_ACTED_ON = """async () => {
  while (window.escobaShell?.firstFrame?.isOnShow) await new Promise((done) => setTimeout(done));
}"""
ZONES = """(names) => names.map((name) =>
  [...document.querySelectorAll(`[data-zone=${name}] button`)].map((card) => card.dataset.card))"""
_SAVE_SETTINGS = "(text) => { localStorage['escoba:settings'] = text; dispatchEvent(new Event('storage')); }"


def own_plays(position):
    return [move for index, move in enumerate(position.moves) if position.seat_of_play(index) == 0]


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        page.add_init_script(SEPARATE_TAPS)

    def open(self, route="#play"):
        self.page.goto(self.url + route)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        # The shell finishes its own start just after Python has drawn.
        self.page.wait_for_function(
            f"() => ({_LEAVES})(['loading']).then(() => new Promise(requestAnimationFrame))"
        )
        return self

    def another_tab(self):
        return Player(self.page.context.new_page(), self.url)

    @property
    def state(self):
        return self.page.evaluate("document.documentElement?.dataset.state")

    def settle(self):
        """Waits until the game wants input, and gives its state."""
        self.page.wait_for_function(_LEAVES, arg=["loading", "waiting"])
        return self.state

    def zone(self, name):
        return self.zones(name)[0]

    def zones(self, *names):
        return self.page.evaluate(ZONES, names)

    def tap(self, action):
        self.page.locator(f"[data-action={action}]").last.tap()
        if action in ("play", "next-round", "close"):
            self.page.evaluate(_ACTED_ON)

    def reach(self, action):
        """Taps what a table keeps behind Pause, or behind its scoreboard."""
        self.tap("score" if action in ("proof", "same-deals") else "pause")
        self.tap(action)

    def choose(self, action, value):
        control = self.page.locator(f'[data-action={action}][data-value="{value}"]').last
        control.evaluate("one => one.closest('.setting:not([open])')?.firstChild.click()")
        control.click()

    def unfold_details(self):
        self.page.locator(".more > summary").last.tap()

    def set_up(self, **settings):
        """Deals from the new-match screen."""
        for action, values in settings.items():
            for value in values if isinstance(values, list) else [values]:
                self.choose_term(action, value)
        self.page.click("[data-action=new-deal]")

    def choose_term(self, action, value):
        """On the screen of a new match or room, by way of the rules' dialogs if need be."""
        if action == "players":
            for name in ("two", *{2: [], 3: ["alone"], 4: ["pairs"]}[int(value)]):
                self.choose("preset", name)
        elif action == "partners":
            self.choose("preset", value)
        elif action == "seat":
            self.seat(*value.split(":"))
        elif action == "aid":
            self.switch_on_aids(value)
        elif action == "carrier":
            self.choose("chair", 1)
            self.choose(action, value)
            self._close_chair()
        else:
            self._choose_rule(action, value)

    def _close_chair(self):
        self.page.click("dialog [data-action=close]")

    def seat(self, number, kind, name=""):
        """Puts "person" or a level on a taken chair of a new match."""
        self.choose("chair", number)
        if kind != "person":
            self.choose("seat", kind)
            return
        self.page.wait_for_selector("dialog :is([data-action=put], [data-input=name])")
        if self.page.locator("[data-action=put]").count():
            self.choose("put", kind)
        if name:
            self.page.locator("[data-input=name]").press_sequentially(name)
        self._close_chair()

    def switch_on_aids(self, *names):
        """In the saved settings, as another tab would."""
        saved = self.storage().get("escoba:settings")
        options = SETTINGS.read(json.loads(saved)) if saved else MatchOptions()
        text = json.dumps(SETTINGS.write(options._replace(aids=options.aids | {*names})))
        self.page.evaluate(_SAVE_SETTINGS, text)

    def _choose_rule(self, action, value):
        ways = {"rules": ["house-rules"], **dict.fromkeys(("target", "option"), ("house-rules", "adjust"))}
        for step in ways.get(action, []):
            self.page.locator(f"[data-action={step}]").last.click()
        self.choose(action, value)
        if action in ways:
            self.page.click("dialog > .actions > [data-look=primary]")

    def pick(self, codes):
        for code in codes.split("+"):
            self.page.tap(f'[data-card="{code}"]')
        self.page.evaluate(_ACTED_ON)

    def some_move(self, pick=max):
        """A legal play, judged from the cards on screen: the one that takes the most."""
        moves = legal_moves(*(cards(" ".join(zone)) for zone in self.zones("hand", "table")))
        return format_move(pick(moves, key=lambda move: move.taken.bit_count()))

    def play(self, move=None):
        self.pick(move or self.some_move())
        self.tap("play")

    def rush(self, move=None):
        """A play made from inside the page, with no frame drawn between its taps. For long runs of plays."""
        self.page.evaluate(RUSH, (move or self.some_move()).split("+"))

    def take_turns(self, turns):
        for turn in range(turns):
            assert self.settle() == "your-turn"
            self.rush() if turn > 1 else self.play()
        self.settle()

    def go(self, route):
        """Follows a link within the page."""
        self.page.evaluate(
            """route => new Promise((done, fail) => {
              if (location.hash.slice(1) === route && route) return done();
              AbortSignal.timeout(60_000).onabort = () => fail(new Error(`Never reached #${route}`));
              addEventListener("hashchange", done, {once: true});
              // An unknown address shows the menu too, and is a change even from the menu's own.
              location.hash = route || (location.hash ? "" : "menu");
            })""",
            route,
        )
        return self

    def selection(self):
        return self.page.eval_on_selector_all(
            "[data-card][aria-pressed=true]", "all => all.map(c => c.dataset.card).sort()"
        )

    def solve(self, study):
        """Plays what brute force finds best, following the replies that the page saves."""
        self.settle()  # A daily study's address names its day only once the pool has come.
        name = self.page.evaluate("location.hash").removeprefix("#").removeprefix("study/")
        key = "escoba:study:" + re.sub(r"practice/[a-z-]+", "practice", name)
        while self.settle() == "your-turn":
            game = brute_force.Game(study)
            for move in json.loads(self.storage().get(key, '{"moves": []}'))["moves"]:
                game.play(move)
            assert [*map(sorted, self.zones("hand", "table"))] == [sorted(game.hands[0]), sorted(game.table)]
            self.rush(max(game.moves(), key=game.margins().get))
        expect(self.page.locator(".result h2")).to_have_text("Solved")

    def storage(self):
        return json.loads(self.page.evaluate("JSON.stringify({...localStorage})"))

    def saved_game(self):
        storage = self.storage()
        key = json.loads(storage["escoba:current"])["key"]
        return MATCHES.read(json.loads(storage[f"escoba:{key}"]))

    def saved_match(self):
        return self.saved_game().match

    def saved_plays(self):
        """The first seat's in this round. The cut decides whether another seat played before it."""
        return own_plays(self.saved_match().round)

    def assert_shows(self, match):
        shown = [sorted(zone) for zone in self.zones("hand", "table")]
        assert shown == [sorted(format_cards(place)) for place in (match.round.hands[0], match.round.table)]

    def open_history(self):
        self.go("history")

    def choose_file(self, content, name="match.json"):
        with self.page.expect_file_chooser() as chooser:
            self.tap("import")
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})

    def sit_at(self, record):
        self.open_history()
        self.choose_file(json.dumps(record).encode())
        expect(self.page.locator("dialog")).to_be_hidden()
        return self

    def download(self, action):
        with self.page.expect_download() as download:
            self.tap(action)
        return Path(download.value.path()).read_bytes()

    def notice(self, name):
        return self.page.locator(f"[data-notice={name}]")

    def wait_until_installed(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


@contextmanager
def points_sheet(player):
    """Of the round just played. At the end of a match it is in Score & cards."""
    if player.state != "match-over":
        yield player.page.locator(".result .sheet")
        return
    player.page.locator("[data-action=score]").press("Enter")
    yield player.page.locator("dialog .sheet").first
    player.page.keyboard.press("Escape")


def assert_result_is_the_engines(player):
    match = player.saved_match()
    is_over = match.winner is not None
    assert (player.state == "match-over") == is_over
    totals = player.page.locator(".final-total" if is_over else ".total b")
    expect(totals).to_have_text([str(total) for total in match.totals])
    with points_sheet(player) as sheet:
        expect(sheet.locator("tfoot td")).to_have_text([str(points) for points in match.points[-1]])


def go_offline(player, host):
    host.unplugged = True
    player.page.context.set_offline(True)
