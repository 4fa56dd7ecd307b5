"""What the coach remembers: how well each match was played, and the mistakes to drill."""

from collections.abc import Sequence

from escoba.game.coach.drill import RECENT_MATCHES, DrillDay, Mistake
from escoba.game.coach.drill_position import copy_position
from escoba.game.coach.rating import costliest_habit, current_rating
from escoba.game.coach.skill import MatchSkill, deal_of
from escoba.game.game import Game
from escoba.game.summary import month_of
from escoba.storage.matches.shelf import date_of
from escoba.storage.saves import Saves
from escoba.storage.schema import DRILL, PUZZLES, SKILLS
from escoba.storage.skill_lines import SkillMonth, decode_line, format_line, line_name

GENTLE_RATING = 900
# One bad match can give any rating, and the puzzles have no use for one beyond these.
_LOWEST_START, _HIGHEST_START = 750, 1350
_MATCHES_READ = 50


def latest_skills(saves: Saves, count: int, months: Sequence[str] | None = None) -> list[MatchSkill]:
    """From the oldest of them. Listing the months is slow in a full storage, so they may be given."""
    lines: list[str] = []
    for month in reversed(saves[SKILLS].names() if months is None else months):
        if len(lines) < count:
            lines[:0] = saves[SKILLS].get(month).matches
    return [decode_line(line) for line in lines[-count:]]


def find_skill(saves: Saves, game: Game) -> MatchSkill | None:
    name, lines = line_name(game.date, deal_of(game.seed)), saves[SKILLS].get(month_of(game.date)).matches
    return next((decode_line(line) for line in lines if line.startswith(name)), None)


def keep_skill(saves: Saves, skill: MatchSkill) -> None:
    saves[SKILLS].add(SkillMonth((format_line(skill),)), month_of(skill.date))


def forget_skill(saves: Saves, game: Game) -> None:
    name, month = line_name(game.date, deal_of(game.seed)), month_of(game.date)
    others = tuple(line for line in saves[SKILLS].get(month).matches if not line.startswith(name))
    saves[SKILLS].put(SkillMonth(others) if others else None, month)


def unjudged_matches(saves: Saves) -> list[str]:
    """The keys of the latest matches that count for progress and have no summary yet. It replays none."""
    matches = saves.matches

    def counts(key: str) -> bool:
        listed = matches.quick_summary(key)
        if listed is None or listed.winner is None:
            return False
        return any(listed.totals) and not (listed.is_practice or listed.players.is_shared)

    def is_judged(key: str) -> bool:
        moment = date_of(key)
        lines = (
            line
            for line in saves[SKILLS].get(month_of(moment)).matches
            if line.startswith(line_name(moment, ""))
        )
        return any(matches.with_seed(decode_line(line).deal, [key]) for line in lines)

    return [key for key in matches.names()[:RECENT_MATCHES] if counts(key) and not is_judged(key)]


def recent_habit(saves: Saves) -> str | None:
    """The one that costs most."""
    return costliest_habit(latest_skills(saves, _MATCHES_READ))


def puzzle_rating(saves: Saves) -> int:
    """Until a puzzle is answered, it follows from the matches."""
    log = saves[PUZZLES].get()
    if log.answers:
        return log.standing.rating
    rating = current_rating(latest_skills(saves, _MATCHES_READ))
    return GENTLE_RATING if rating is None else min(max(rating, _LOWEST_START), _HIGHEST_START)


def open_mistakes(saves: Saves, also: MatchSkill | None = None) -> list[Mistake]:
    """What is left to drill: first the mistakes that have been tried, the least lately first. Then the new
    ones, from the latest matches and the match `also`, as far as those matches are still on the device."""
    tried = sorted(saves[DRILL].get().mistakes, key=lambda one: one.turn)
    skills = dict.fromkeys([*latest_skills(saves, RECENT_MATCHES)[::-1], *filter(None, [also])])
    names, keys = {one.name for one in tried}, saves.matches.by_date() if skills else {}
    new = (
        Mistake(skill.date, skill.deal, play.place, play.habit)
        for skill in skills
        if saves.matches.with_seed(skill.deal, keys.get(skill.date, []))
        for play in skill.costly
    )
    return [*(one for one in tried if not one.is_retired), *(one for one in new if one.name not in names)]


def mistakes_due(saves: Saves, day: DrillDay) -> int:
    """It replays nothing."""
    return sum(one.is_due(day) for one in open_mistakes(saves))


def with_position(saves: Saves, mistake: Mistake) -> Mistake:
    """An untried one takes it from its match, if that can be read."""
    matches = saves.matches
    key = None if mistake.tries else matches.with_seed(mistake.deal, matches.by_date().get(mistake.begun, []))
    game = matches.find(key or "")
    return mistake._replace(position=copy_position(game, mistake.place)) if game else mistake
