"""Judges a saved match, and keeps its marks and the summary of how well it was played."""

from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import Marks
from escoba.game.coach.skill import counts_for_progress, skill_of
from escoba.game.game import Game, plays_in
from escoba.game.summary import summary_of
from escoba.slices import Search
from escoba.storage.coaching import forget_skill, keep_skill
from escoba.storage.feats import note_feats
from escoba.storage.saves import Saves
from escoba.storage.well_played import note_rating, note_skill


def summarise(saves: Saves, key: str) -> Search[None]:
    """Judges the plays that have no mark yet. An online match is left alone until it is over."""
    game = saves.matches.find(key)
    if game is None or (game.players.is_online and not game.is_finished):
        return
    yield
    marks = saves.recent_marks.of(key, game.match)
    for place in range(plays_in(game.match)):
        if place not in marks:
            yield
            marks[place] = yield from mark_play(game.match, place)
            if not saves.matches.has(key):
                return
            yield
            saves.recent_marks.keep(key, game.match, {place: marks[place]}, saves.matches.current_key)
    yield
    keep_summary(saves, key, game, marks)


def keep_summary(saves: Saves, key: str, game: Game, marks: Marks) -> None:
    """If the match counts for progress, is wholly judged, and has not been deleted meanwhile."""
    counts = counts_for_progress(game) and saves.matches.has(key)
    if counts and (skill := skill_of(game, marks, game.players.people[0])):
        keep_skill(saves, skill)
        note_skill(saves, summary_of(game), skill)
        note_rating(saves)


def delete_match(saves: Saves, key: str) -> None:
    """It counts for nothing any more, but what it earned on the ladder stays."""
    game = saves.matches.find(key)
    if game and counts_for_progress(game):
        saves.ladder.record()
        note_feats(saves, game)
        forget_skill(saves, game)
    saves.recent_marks.forget(key)
    saves.results.delete(key)
    saves.check_room()
