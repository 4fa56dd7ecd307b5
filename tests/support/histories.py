"""Played matches, and the saves and backups that hold them."""

import json
import random
import re
from datetime import UTC, datetime, timedelta
from functools import cache
from hashlib import sha256

from escoba.engine.fields import to_text
from escoba.engine.record import RECORD_FORMAT
from escoba.engine.rules import CLASSIC
from escoba.game.game import new_game
from escoba.game.players import against
from escoba.game.record import format_date, format_game
from escoba.storage.schema import MATCHES
from tests.support.tabs import Tab

DUEL = against("medium", 2)


def date_of_match(number):
    """Ten a day."""
    return format_date(datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=144 * number))


@cache
def played(number, rules=CLASSIC, players=DUEL):
    """A finished match of random plays, dealt from its seed."""
    chance = random.Random(number)
    game = new_game(rules, players, sha256(str(number).encode()).hexdigest(), date_of_match(number))
    while not game.is_finished:
        is_dealt = game.match.to_play is not None
        game = game.play(chance.choice(game.match.round.legal_moves())) if is_dealt else game.next_round()
    return game


def unpacked_saves(games):
    """Under keys that say nothing of their matches. The last is on the table."""
    items = {
        f"escoba:match:{game.date}:{number:08x}": to_text(MATCHES.write(game))
        for number, game in enumerate(games)
    }
    return items | {"escoba:current": to_text({"format": 1, "key": [*items][-1].removeprefix("escoba:")})}


def backup_of(matches, **more):
    """Each match is a game or a record."""
    records = [match if isinstance(match, dict) else format_game(match) for match in matches]
    return json.dumps(Tab(route="").exported("export-backup") | {"matches": records} | more).encode()


def unstamped(choices):
    return choices._replace(changed_at={})


def as_written_today(record):
    return record | {"format": RECORD_FORMAT}


def contents(tab):
    """All that a backup would carry, apart from when the choices were made."""
    return json.loads(
        re.sub(r'"changed_at": \{.*?\}', '"changed_at": {}', json.dumps(tab.exported("export-backup")))
    )


def history_of(matches, storage=None):
    tab = Tab(storage, "history").import_file("backup.json", backup_of(matches))
    tab.wait()
    return tab


def backup_from(tab):
    return json.dumps(tab.exported("export-backup")).encode()


def games_in(storage):
    """What a new tab finds, oldest first."""
    saves = Tab(storage, "").saves
    return [saves.matches.find(key) for key in reversed(saves.matches.names())]


def statistics_of(tab):
    tab.reach("history").wait()
    counted = tab.dialog.history.counting.answer
    return list(counted.rows()), counted.practice
