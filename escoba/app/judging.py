"""Judges a saved match, and keeps its marks and the summary of how well it was played."""

from escoba.game.coach.marking import mark_play
from escoba.game.coach.marks import Marks
from escoba.game.coach.skill import counts_for_progress, deal_of, skill_of
from escoba.game.game import Game, plays_in
from escoba.slices import Search
from escoba.storage.saves import Saves
from escoba.storage.skills import Skills


def summarise(saves: Saves, key: str) -> Search[None]:
    """Judges the plays that have no mark yet. An online match is left alone until it is over."""
    game = saves.load(key)
    if game is None or (game.players.is_online and not game.is_finished):
        return
    yield
    marks = saves.recent_marks.of(key, game.match)
    for place in range(plays_in(game.match)):
        if place not in marks:
            yield
            marks[place] = yield from mark_play(game.match, place)
            if saves.store.text(key) is None:
                return
            yield
            saves.recent_marks.keep(key, game.match, {place: marks[place]}, saves.current_key)
    yield
    keep_summary(saves, key, game, marks)


def keep_summary(saves: Saves, key: str, game: Game, marks: Marks) -> None:
    """If the match counts for progress, is wholly judged, and has not been deleted meanwhile."""
    if counts_for_progress(game) and saves.store.text(key) is not None:
        skill = skill_of(game, marks, game.players.people[0])
        Skills(saves.store).merge([skill] if skill else [])


def forget_judgement(saves: Saves, key: str) -> None:
    """For a match that the player deletes. One that is only cleared to make room keeps its summary."""
    game = saves.load(key)
    saves.recent_marks.forget(key)
    if game and counts_for_progress(game):
        Skills(saves.store).remove(game.date, deal_of(game.seed))
