"""Sessions with no browser."""

import json
from datetime import UTC, date, datetime
from hashlib import sha256
from itertools import count

from escoba.app.device import Device
from escoba.app.session import Session
from escoba.cli.site.translations import catalogue
from escoba.engine.notation import format_move
from escoba.engine.record import format_record
from escoba.storage.store import StorageError, StorageFullError
from tests.support import brute_force
from tests.support.studies import COURSE, POOL, UNLOCKED

TODAY = date(2027, 1, 15)


class MemoryStorage:
    def __init__(self, items=None):
        self.items = dict(items or {})
        self.full = False
        self.blocked = False
        self.ticks = count(100)  # later than any frozen save

    def _open(self):
        if self.blocked:
            raise StorageError
        return self.items

    def get(self, key):
        return self._open().get(key)

    def set(self, key, text):
        if self.full:
            raise StorageFullError
        self._open()[key] = text

    def remove(self, key):
        self._open().pop(key, None)

    def names(self):
        return list(self._open())


class Tab(Session):
    """A session, with the gestures that tests repeat."""

    def __init__(self, storage=None, route="play", today=TODAY, language="en", **device):
        self.storage = storage or MemoryStorage()
        self.today = today
        self.downloads, self.shared, self.fetches = [], [], []
        ticks = self.storage.ticks
        super().__init__(
            Device(
                self.storage,
                now=lambda: datetime.fromtimestamp(1_800_000_000 + next(ticks), UTC),
                today=lambda: self.today,
                local_date=lambda moment: moment[:10],
                address="https://example.org/escoba/",
                download=lambda _, text: self.downloads.append(text),
                read_course=lambda: json.dumps(COURSE).encode(),
                fetch_pool=self.fetches.append,
                share=lambda text, done: (self.shared.append(text), done("copied")),
                copy=lambda text, done: (self.shared.append(text), done("copied")),
                language=language,
                read_catalogue=catalogue,
                load_nostr=lambda done: done(None),
                seed=lambda: sha256(str(next(ticks)).encode()).hexdigest(),
            )._replace(**device)
        )
        self.navigate(route, resume=True)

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
    def dealing(cls, *seats, **settings):
        """A tab that has dealt a match. Each seat is a level or "person"."""
        tab = cls(route="new")
        for action, value in ({"players": len(seats)} | settings).items():
            tab.act(action, str(value))
        for number, kind in sorted(enumerate(seats), key=lambda seat: seat[1] != "person"):
            tab.act("seat", f"{number}:{kind}")
        tab.act("new-deal")
        return tab

    def exported(self, action="export-match"):
        self.act(action, self.saves.current_key)
        return json.loads(self.downloads[-1])

    def finish_match(self):
        while self.state != "match-over":
            self.take_turns(1)
        return self

    @property
    def sitting(self):
        return self.desk.sitting

    @property
    def match(self):
        return self.table_in_play.game.match

    def deliver_pool(self, text=None):
        while self.fetches:
            self.fetches.pop()(json.dumps(POOL) if text is None else text)
        return self

    def saved_matches(self):
        return [self.saves.load(key).match for key in self.saves.match_keys()]

    def pick(self, codes):
        for code in codes.split("+"):
            self.act("card", code)

    def play(self, move=None):
        self.pick(move or format_move(self.match.round.legal_moves()[0]))
        self.act("play")

    def wait(self):
        """Lets the computer finish, and gives the prompts that were on show meanwhile."""
        prompts = []
        while self.wait_ms is not None:
            prompts.append(self.table_in_play and self.table_in_play.prompt)
            self.advance()
        return prompts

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
            self.act("next-round")
            self.wait()
            self.act("uncover")
            if self.state == "your-turn":
                self.play()
        self.wait()
