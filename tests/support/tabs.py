"""A player at a session with no browser. They can press only what is drawn."""

import json
from operator import attrgetter

from escoba.app.files.jobs import Job
from escoba.app.session import Session
from escoba.cli.study_files import PUZZLES_FILE
from escoba.engine.notation import format_move
from escoba.engine.record import format_record
from escoba.ui.nodes import actions_in
from escoba.ui.timing import Timer
from tests.support import brute_force
from tests.support.devices import TODAY, FakeDevice, MemoryStorage
from tests.support.screens import nodes_in
from tests.support.studies import POOL, UNLOCKED


def shorthand(path):
    return property(attrgetter(path))


class Tab:
    storage = shorthand("device.storage")
    saves = shorthand("session.saves")
    screen = shorthand("session.screen")
    dialogs = shorthand("session.dialogs")
    notice = shorthand("session.notice")
    scene = shorthand("session.scene")
    route = shorthand("screen.route")
    state = shorthand("screen.state")
    source = shorthand("screen.source")
    game = shorthand("source.game")

    def __init__(self, storage=None, route="play", today=TODAY, language="en", device=None):
        self.device = device or FakeDevice(storage, today, language)
        self.session = Session(self.device, route)

    @classmethod
    def at(cls, position):
        """A tab that has imported a match or a record."""
        tab = cls(route="")
        data = position if isinstance(position, dict) else format_record(position)
        tab.import_file("match.json", json.dumps(data).encode())
        return tab

    @classmethod
    def in_study(cls, number):
        """A tab that has opened a study, with the course unlocked."""
        return cls(MemoryStorage(UNLOCKED), f"study/{number}")

    @classmethod
    def dealing(cls, *seats, names=(), **options):
        """A tab that has dealt a match. Each seat is a level or "person", and `names` go by seat."""
        tab = cls(route="new").choose(players=len(seats), **options)
        for number, kind in sorted(enumerate(seats), key=lambda seat: seat[1] != "person"):
            tab.seat(number, kind)
        for number, name in dict(names).items():
            tab.name_seat(number, name)
        return tab.press("new-deal")

    @property
    def dialog(self):
        return self.dialogs[-1]

    @property
    def match(self):
        source = self.source
        return getattr(source, "game", getattr(source, "attempt", source)).match

    @property
    def wait_ms(self):
        """Until the page next does something by itself: 0 for work, and None for nothing."""
        due = self.session.due()
        return due and (due.wait_ms if isinstance(due, Timer) else 0)

    @property
    def outcome(self):
        """Of an import. A record that opens takes the dialog away."""
        return self.dialog.importer.outcome if self.dialogs else ""

    def within_reach(self):
        """Each control that can be used, as its action's name and value."""
        drawing = self.session.draw()
        return [action[:2] for action in actions_in(drawing.dialog or drawing.page)]

    def offers(self, name, value=None):
        return any(one == name and value in (None, other) for one, other in self.within_reach())

    def press(self, name, value=None):
        """With no value, it presses the last button of that name."""
        offered = self.within_reach()
        if value is None:
            value = next((other for one, other in offered if one == name), "")
        self.session.act(name, str(value))
        return self

    def use(self, name, value):
        """For a test that takes whatever is within reach: it presses a button, and types in a field."""
        drawing = self.session.draw()
        nodes = nodes_in(drawing.dialog or drawing.page)
        fields = [node.action[:2] for node in nodes if "data-input" in node.attributes]
        self.session.act(name, value, "Ana" if (name, value) in fields else None)
        return self

    def press_if_offered(self, name, value=""):
        """As a key does."""
        self.session.draw()
        self.session.offer(name, value)
        return self

    def reach(self, name, value=None):
        """Presses a button, by way of Pause or Score & cards if it is not on show. History opens anywhere."""
        if name == "history" and not self.offers(name):
            self.close_dialogs().session.go(name)
            return self
        for door in ("pause", "score"):
            if not (self.offers(name, value) or self.close_dialogs().offers(name, value)):
                self.press(door)
        return self.press(name, value)

    def close_dialogs(self):
        while self.dialogs:
            self.press("close")
        return self

    def type(self, name, field, text):
        self.session.draw()
        self.session.act(name, str(field), text)
        return self

    def choose(self, **options):
        """On the screen of a new match or room."""
        for name, value in options.items():
            if name == "rules":
                self.press("house-rules").press(name, value).press("close")
            elif name in ("target", "fourth", "ties", "opening", "bonuses"):
                self.press("house-rules").press("adjust").adjust(name, value).press("done")
            elif name == "players":
                self._seat_players(value)
            elif name == "partners":
                self.press("preset", value)
            elif name == "seat":
                self.seat(*value.split(":"))
            elif name == "aid":
                self.saves.change_options(self.saves.options._replace(aids=self.saves.options.aids ^ {value}))
            elif name == "carrier":
                self.press("chair", 1).press(name, value).press("close")
            else:
                self.press(name, value)
        return self

    def _seat_players(self, count):
        """It keeps the rule about partners, which a preset for four would set."""
        has_partners = self.saves.options.rules.partners
        self.press("preset", "two")
        for name in {2: [], 3: ["alone"], 4: ["pairs"] if has_partners else ["pairs", "alone"]}[int(count)]:
            self.press("preset", name)

    def seat(self, number, kind):
        """Puts "person", a level or "nobody" on a taken chair of a new match or room."""
        self.press("chair", number)
        if kind == "person" and not self.offers("seat", kind):
            self.press_if_offered("put", kind)
        else:
            self.press("seat", kind)
        return self.close_dialogs()

    def name_seat(self, number, name):
        return self.press("chair", number).type("name", number, name).press("close")

    def adjust(self, name, value):
        if name != "target":
            return self.press("option", f"{name}:{value}")
        while not self.offers(name, str(value)):
            steps = [int(points) for one, points in self.within_reach() if one == name]
            self.press(name, min(steps, key=lambda points: abs(points - value)))
        return self.press(name, value)

    def change_setting(self, name, value):
        opened = len(self.dialogs)
        self.reach("settings").press(name, value)
        while len(self.dialogs) > opened:
            self.press("close")
        return self

    def navigate(self, route):
        """By the address bar."""
        self.session.navigate(route)
        return self

    def at_hour(self, hour):
        """The player's clock strikes, and the page catches up."""
        self.device.hours_ahead_of_utc = hour - self.device.now().hour
        self.session.follow_other_tabs()
        return self

    def advance(self):
        return self.session.advance()

    def import_file(self, name, content):
        if not self.offers("import"):
            self.reach("history")
        self.press("import").device.take_file(name, content)
        return self.finish_job()

    def finish_job(self):
        while self.dialogs and isinstance(self.dialog, Job):
            self.advance()
        return self

    def exported(self, action="export-match"):
        self.reach("history").press(
            action, self.saves.matches.current_key if action == "export-match" else ""
        )
        self.finish_job().close_dialogs()
        return json.loads(self.device.downloads[-1])

    def deliver_pool(self, text=None):
        while self.device.fetches:
            self.device.fetches.pop()(json.dumps(POOL) if text is None else text)
        return self

    def deliver_puzzles(self, text=None):
        while self.device.puzzle_fetches:
            self.device.puzzle_fetches.pop()(PUZZLES_FILE.read_text() if text is None else text)
        return self

    def saved_matches(self):
        return [self.saves.matches.find(key).match for key in self.saves.matches.names()]

    def pick(self, codes):
        for code in codes.split("+"):
            self.press("card", code)

    def play(self, move=None):
        before = self.scene.position
        for code in (move or format_move(self.match.round.legal_moves()[0])).split("+"):
            # Quick play needs fewer taps.
            if self.press("card", code).scene.is_quick and self.scene.position != before:
                return
        self.press("play")

    def wait(self):
        """Lets the computer finish, and gives the prompts that were on show meanwhile."""
        prompts = []
        while self.wait_ms is not None:
            prompts.append(self.scene and self.scene.prompt)
            self.advance()
        return prompts

    def do_chores(self):
        self.wait()
        while self.session.chore():
            self.advance()
        return self

    def idle(self):
        """As the page does while the player is thinking."""
        self.do_chores()
        while task := self.session.idle_work():
            task.advance()
        return self

    def margins(self):
        return brute_force.Game(format_record(self.match)).margins()

    def solve(self):
        self.wait()
        while self.state == "your-turn":
            found = self.margins()
            self.play(max(found, key=found.get))
            self.wait()

    def take_turns(self, turns):
        for _ in range(turns):
            self.wait()
            self.press_if_offered("next-round").wait()
            if self.press_if_offered("uncover").state == "your-turn":
                self.play()
        self.wait()

    def finish_match(self):
        while self.state != "match-over":
            self.take_turns(1)
        return self
