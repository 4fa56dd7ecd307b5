"""Two phones with two tabs each, and an account of all that each phone must still have."""

import json
import random
from collections import defaultdict
from itertools import count

from escoba.engine.notation import format_move
from escoba.engine.record import format_record
from tests.support.devices import MemoryStorage
from tests.support.scoring_table import Scorer


class Disk(MemoryStorage):
    """As in a browser, what is written reaches the disk late, and the journal at once."""

    def __init__(self, first_tick, written):
        super().__init__()
        self.ticks, self._written = count(first_tick), written
        self.flush()

    def set(self, key, text):
        super().set(key, text)
        self._journal[key] = text, False
        self._written[key.removeprefix("escoba:")].add(text)

    def remove(self, key):
        if key in self.items:
            self._journal[key] = self.items[key], True
        super().remove(key)

    def flush(self):
        self._on_disk, self._journal = dict(self.items), {}

    def kill(self):
        """Gives the changes that only the journal has."""
        lost = [(key, *change) for key, change in self._journal.items()]
        self.items = self._on_disk
        self.flush()
        return lost


def state_of(copy):
    """Of a match or a scorepad: what tells it apart, its steps, and what was taken back."""
    if hasattr(copy, "seed"):
        steps = [step for one in format_record(copy.match)["rounds"] for step in (one["deck"], *one["moves"])]
        return copy.seed, tuple(steps), copy.abandoned
    return copy.id, tuple(str(sorted(one.answers.items())) for one in copy.rounds), copy.abandoned


def states_in(saves):
    games = [saves.matches.find(key) for key in saves.matches.names()]
    pads = saves.scorepads.every().values()
    kept = [
        *(game for game in games if game.has_begun or game.practice),
        *(pad for pad in pads if pad.rounds),
    ]
    return [state_of(copy) for copy in kept]


class Phone:
    def __init__(self, first_tick, written):
        self.disk, self.late = Disk(first_tick, written), []
        self.states = set()  # of matches and scorepads, that it has had
        self.may_have = set()  # and those of files that may not have fitted
        self.deleted = set()
        self.facts = []  # tests of its saves, which a backup carries
        self.own = {}  # and by name, those that no backup may change
        self.open_tabs()

    def open_tabs(self):
        self.tabs = [Scorer(self.disk, "") for _ in range(2)]

    def gain(self, state):
        """A deletion that the journal has yet to bring still stands, for what was there to be deleted."""
        (self.may_have if self.late and state in self.deleted else self.states).add(state)

    def settle(self):
        """Room returns, and the journal arrives."""
        self.disk.full = False
        self.take_journal(self.tabs[0])
        for tab in self.tabs * 2:
            tab.session.follow_other_tabs()

    def take_journal(self, tab):
        late, self.late = self.late, []
        tab.saves.recover(late)
        tab.session.follow_other_tabs()


class Household:
    def __init__(self, seed, written):
        self.chance, self.parents = random.Random(seed), defaultdict(set)
        self.phones = [Phone(first_tick, written) for first_tick in (100, 1_000_000)]
        self.files = []

    def ancestors(self, state):
        """By what was really done, and not by the game's own reckoning."""
        found, waiting = set(), [state]
        while waiting:
            waiting += (new := self.parents[waiting.pop()] - found)
            found |= new
        return found

    def note(self, phone, before, after):
        if state_of(before) != state_of(after):
            self.parents[state_of(after)].add(state_of(before))
            phone.gain(state_of(after))

    def check(self, phone):
        phone.settle()
        tab = Scorer(MemoryStorage(phone.disk.items), "")
        stored = states_in(tab.saves)
        held = {one for state in stored for one in (state, *self.ancestors(state))}
        lost = [
            (name, steps)
            for name, steps, _abandoned in phone.states
            if not any(name == other[0] and other[1][: len(steps)] == steps for other in held)
        ]
        rewound = {one for state in phone.states for one in self.ancestors(state)}.intersection(stored)
        assert set(stored) <= phone.states | phone.may_have
        assert (lost, len(stored) - len(set(stored)), rewound) == ([], 0, set())
        assert [
            fact.__qualname__ for fact in (*phone.facts, *phone.own.values()) if not fact(tab.saves)
        ] == []
        assert [
            one.notice for one in (tab, *phone.tabs) if one.saves.store.failure or one.saves.store.damage
        ] == []

    def play(self, phone, tab):
        tab.navigate("play").wait()
        if tab.state != "your-turn" or self.chance.random() < 0.15:
            tab.navigate("ladder").press("one-round").press_if_offered("confirm-new-deal").wait()
        before = tab.game
        if before.has_begun and self.chance.random() < 0.3:
            tab.press("undo")
        else:
            tab.play(format_move(self.chance.choice(tab.match.round.legal_moves())))
        tab.wait()
        self.note(phone, before, tab.game)

    def keep_score(self, phone, tab):
        tab.navigate("scorekeeper").press_if_offered("start")
        if tab.pad.standing.winner is not None or self.chance.random() < 0.15:
            tab.press("new-match").press("start")
        before, side = tab.pad, self.chance.randrange(2)
        if before.rounds and self.chance.random() < 0.4:
            tab.press("correct", self.chance.randint(1, len(before.rounds)))
            tab.press("won", f"cards:{side}").press("save-round")
        else:
            tab.all_to(side)
        self.note(phone, before, tab.pad)

    def delete(self, phone, tab):
        self.check(phone)
        shelf = self.chance.choice([tab.saves.matches, tab.saves.scorepads])
        if names := shelf.names():
            shelf.remove(self.chance.choice(names))
            left = set(states_in(tab.saves))
            gone = (phone.states | phone.may_have) - left
            phone.deleted.update(gone, *map(self.ancestors, gone))
            phone.states, phone.may_have = left, set()

    def back_up(self, phone, tab):
        tab.navigate("")
        before = dict(phone.disk.items)
        content = json.dumps(tab.exported("export-backup")).encode()
        assert phone.disk.items == before
        self.files.append((content, states_in(tab.saves), [fact for fact in phone.facts if fact(tab.saves)]))

    def restore(self, phone, tab):
        if self.files:
            content, states, facts = self.chance.choice(self.files[-3:])
            playing = tab.navigate("").saves.matches.current
            tab.import_file("backup.json", content).close_dialogs()
            assert playing is None or playing.is_finished or tab.saves.matches.current.seed == playing.seed
            phone.facts += facts
            phone.may_have.update(
                states, (one for one in phone.deleted if one[0] in {name for name, *_ in states})
            )
            for state in () if phone.disk.full else states:
                phone.gain(state)

    def fill_or_free(self, phone, _tab):
        phone.disk.full = not phone.disk.full

    def flush(self, phone, _tab):
        phone.disk.flush()

    def kill(self, phone, _tab):
        phone.settle()  # what a full storage never took cannot outlast its tab
        phone.late = phone.disk.kill()
        phone.open_tabs()

    def hear_journal(self, phone, tab):
        phone.take_journal(tab)
