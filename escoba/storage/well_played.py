"""What the coach's verdicts mean for the ladder: the third stars, and the rival nearest to the player."""

from escoba.game.coach.rating import RECENT_MATCHES, current_rating, nearest_level, rating_from
from escoba.game.coach.skill import MatchSkill
from escoba.game.ladder.stars import FULL_WIN, WELL_PLAYED, rival_of, stars_for
from escoba.game.summary import Summary, month_of
from escoba.slices import Search
from escoba.storage.coaching import latest_skills
from escoba.storage.saves import Saves
from escoba.storage.schema import CLIMB_NOTES, SKILLS
from escoba.storage.skill_lines import decode_line, line_name


def match_rating(skill: MatchSkill) -> int:
    return rating_from(skill.lost, skill.rounds, skill.players, skill.sides)


def skill_in(saves: Saves, result: Summary) -> MatchSkill | None:
    """A cleared match has left no seed to know it by, so it goes by the date and the rounds."""
    name, lines = line_name(result.date, ""), saves[SKILLS].get(month_of(result.date)).matches
    skills = (decode_line(line) for line in lines if line.startswith(name))
    return next((skill for skill in skills if skill.rounds == result.rounds), None)


def may_earn_a_star(saves: Saves, result: Summary) -> bool:
    """Whether it is a full win over a regular whose third star is still to be earned."""
    return (
        len(stars_for(result)) == FULL_WIN
        and saves.ladder.honours.stars(rival_of(result) or "") < WELL_PLAYED
    )


def note_skill(saves: Saves, result: Summary, skill: MatchSkill) -> None:
    saves.ladder.earn(dict.fromkeys(stars_for(result, match_rating(skill))[FULL_WIN:], result.date))


def note_rating(saves: Saves) -> None:
    rating = current_rating(latest_skills(saves, RECENT_MATCHES))
    near, notes = None if rating is None else nearest_level(rating), saves[CLIMB_NOTES].get()
    if near != notes.near:
        saves[CLIMB_NOTES].put(notes._replace(near=near))


def catch_up(saves: Saves) -> Search[None]:
    """With the matches that were judged by an earlier release, or on another device."""
    stored, gone = yield from saves.results.read()
    note_rating(saves)
    for number, result in enumerate(sorted([*gone, *stored.values()], key=lambda result: result.date)):
        if number % 20 == 0:
            yield
        if may_earn_a_star(saves, result) and (skill := skill_in(saves, result)):
            note_skill(saves, result, skill)
