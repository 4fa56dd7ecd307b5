"""Played matches, and the saves and backups that hold them."""

import json
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from hashlib import sha256

from escoba.engine.fields import to_text
from escoba.engine.rules import CLASSIC
from escoba.game.game import new_game
from escoba.game.players import against
from escoba.game.record import format_date, format_game
from escoba.storage.saved_match import format_saved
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
    """As releases before packing stored them. The last is on the table."""
    items = {
        f"escoba:match:{game.date}:{number:08x}": to_text(format_saved(game))
        for number, game in enumerate(games)
    }
    return items | {"escoba:current": to_text({"format": 1, "key": [*items][-1].removeprefix("escoba:")})}


def backup_of(matches, **more):
    """Each match is a game or a record."""
    records = [match if isinstance(match, dict) else format_game(match) for match in matches]
    return json.dumps(Tab(route="").exported("export-backup") | {"matches": records} | more).encode()


def history_of(matches, storage=None):
    tab = Tab(storage, "history").import_file("backup.json", backup_of(matches))
    tab.wait()
    return tab


def backup_from(tab):
    return json.dumps(tab.exported("export-backup")).encode()


def as_dealt(game):
    """Loading a match notes its decks, which dealing it does not."""
    return replace(game, known_decks=())


def games_in(storage):
    """What a new tab finds, oldest first."""
    saves = Tab(storage, "").saves
    return [as_dealt(saves.load(key)) for key in reversed(saves.match_keys())]


def statistics_of(tab):
    tab.reach("history").wait()
    counted = tab.dialog.history.counting.answer
    return list(counted.rows()), counted.practice
