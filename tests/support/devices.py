"""A device with no browser."""

import json
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from itertools import count

from escoba.app.installation import Installation
from escoba.cli.site.translations import own_catalogue
from escoba.storage.store import StorageError, StorageFullError
from tests.support.studies import COURSE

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


class LimitedStorage(MemoryStorage):
    """Counts keys and texts in bytes of UTF-16, as Safari may."""

    def __init__(self, room, items=None):
        super().__init__(items)
        self.room, self.used = room, sum(map(self._size, self.items))

    def _size(self, key):
        return 2 * len(key + self.items[key]) if key in self.items else 0

    def set(self, key, text):
        used = self.used - self._size(key) + 2 * len(key + text)
        self.full = used > self.room
        super().set(key, text)
        self.used = used

    def remove(self, key):
        self.used -= self._size(key)
        super().remove(key)


class FakeDevice:
    address = "https://example.org/escoba/"
    installation = Installation(is_ready_offline=True, is_ios=True, is_persistent=True)
    is_hidden = is_large = has_artwork_failed = is_update_ready = False
    region = ""
    hours_ahead_of_utc = 0
    can_draw = True
    notification_permission = "default"
    answer_to_notifying = "granted"  # what the player tells the browser, if it asks
    turns_shown = 0
    title = "Escoba"
    read_catalogue = staticmethod(own_catalogue)

    def __init__(self, storage=None, date=TODAY, language="en"):
        self.storage, self.date, self.language = storage or MemoryStorage(), date, language
        self.downloads, self.shared, self.fetches, self.requests = [], [], [], []
        self.puzzle_fetches = []
        self.notifications = []  # the route, title and text of each that is on show
        self.take_file = None  # while the file picker is open

    def now(self):
        return datetime.fromtimestamp(1_800_000_000 + next(self.storage.ticks), UTC)

    def today(self):
        return self.date

    def local_day(self, moment):
        return (datetime.fromisoformat(moment) + timedelta(hours=self.hours_ahead_of_utc)).date()

    def local_date(self, moment):
        return moment[:10]

    def seed(self):
        return sha256(str(next(self.storage.ticks)).encode()).hexdigest()

    def read_course(self):
        return json.dumps(COURSE).encode()

    def fetch_pool(self, name, done):
        {"pool": self.fetches, "puzzles": self.puzzle_fetches}[name].append(done)

    def load_nostr(self, done):
        done(None)

    def download(self, name, text):
        self.downloads.append(text)
        self.file_name = name

    def pick_file(self, done):
        self.take_file = done

    def share(self, text, done):
        self.copy(text, done)

    def share_picture(self, name, contents, done):
        self.shared.append(contents)
        done("shared" if self.can_draw else "failed")

    def print_page(self):
        self.requests.append("print")

    def copy(self, text, done):
        self.shared.append(text)
        done("copied")

    def paste(self, done):
        done(next((text for text in reversed(self.shared) if isinstance(text, str)), ""))

    def keep_storage(self):
        self.requests.append("keep_storage")

    def show_turns(self, count, title):
        self.turns_shown, self.title = count, title if count else FakeDevice.title

    def ask_to_notify(self, done):
        self.requests.append("ask_to_notify")
        if self.notification_permission == "default":
            self.notification_permission = self.answer_to_notifying
        done()

    def notify(self, route, title, text):
        if self.notification_permission == "granted":
            self.withdraw_notification(route)
            self.notifications.append((route, title, text))

    def withdraw_notification(self, route):
        self.notifications = [shown for shown in self.notifications if shown[0] != route]

    def install(self):
        self.requests.append("install")

    def update(self):
        self.requests.append("update")

    def load_artwork(self):
        self.requests.append("load_artwork")
