"""Looks through the stored matches for the feats that earn keepsakes."""

from binascii import crc32
from itertools import groupby

from escoba.game.coach.skill import counts_for_progress
from escoba.game.game import Game
from escoba.game.ladder.feats import feats_in
from escoba.game.summary import month_of
from escoba.slices import Search
from escoba.storage.matches.shelf import date_of
from escoba.storage.saves import Saves
from escoba.storage.schema import CLIMB_NOTES


def note_feats(saves: Saves, game: Game | None) -> None:
    if game and counts_for_progress(game):
        saves.ladder.earn(dict.fromkeys(feats_in(game), game.date))


def look_back(saves: Saves) -> Search[None]:
    """It replays a month's matches only if they have changed since it last did."""
    matches, notes = saves.matches, saves[CLIMB_NOTES]
    for month, keys in groupby(matches.names()[::-1], lambda key: month_of(date_of(key))):
        finished = []
        for key in keys:
            summary = matches.summary(key)
            finished += [key] if summary and summary.winner is not None and not summary.is_practice else []
            yield
        if (digest := crc32(" ".join(finished).encode())) != notes.get().read.get(month, 0):
            for key in finished:
                note_feats(saves, matches.find(key))
                yield
            notes.put(notes.get()._replace(read=notes.get().read | {month: digest}))
