"""Reads the summaries: the recent ones at once, and the rest in slices. It judges what lacks one."""

from escoba.app.judging import summarise
from escoba.features.progress.figures import Career, Recent, career_figures, recent_figures
from escoba.game.coach.drill import DrillDay
from escoba.game.coach.rating import RECENT_MATCHES
from escoba.game.coach.skill import MatchSkill
from escoba.game.summary import month_of
from escoba.slices import Search, Task
from escoba.storage.coaching import latest_skills, mistakes_due
from escoba.storage.matches.shelf import date_of
from escoba.storage.saves import Saves
from escoba.storage.schema import DRILL, SKILLS
from escoba.storage.skill_lines import SkillMonth, decode_line

_NEWEST_JUDGED = 30
_LINES_IN_A_SLICE = 200


class Reader:
    def __init__(self, saves: Saves) -> None:
        self._saves, self._skills = saves, saves[SKILLS]
        self.recent: Recent | None = None
        self.career: Career | None = None
        self.mistakes_due = 0
        self.unjudged: list[str] = []  # the keys of matches, the newest first
        self._stamp: object = None
        self._months: dict[str, tuple[SkillMonth, list[MatchSkill]]] = {}  # as stored, and decoded
        self._tried: set[str] = set()
        self._reading: Task[None] | None = None
        self._judging: Task[None] | None = None

    @property
    def is_reading(self) -> bool:
        return bool(self._reading and self._reading.is_running)

    def catch_up(self, today: DrillDay) -> None:
        """With whatever this tab or another has saved. The old career stands until the new one is ready."""
        saves, months = self._saves, self._skills.every()
        stamp = months, saves.matches.current_key, saves[DRILL].find(), today
        if stamp != self._stamp:
            self._stamp = stamp
            latest = latest_skills(saves, RECENT_MATCHES, [*months])
            self.recent, self._reading = recent_figures(latest), Task(self._read(months, today))

    def due(self) -> Task[None] | None:
        if self.is_reading:
            return self._reading
        if not (self._judging and self._judging.is_running):
            self._judging = Task(self._judge(self.unjudged[0])) if self.unjudged else None
        return self._judging

    def _read(self, months: dict[str, SkillMonth], today: DrillDay) -> Search[None]:
        skills: list[MatchSkill] = []
        for month, stored in months.items():
            if month not in self._months or self._months[month][0] != stored:
                self._months[month] = stored, (yield from self._read_month(stored))
            skills += self._months[month][1]
        career = (yield from career_figures(skills)) if skills else None
        yield
        due = mistakes_due(self._saves, today)
        yield
        unjudged = []
        for key in self._saves.matches.names()[:_NEWEST_JUDGED]:
            yield
            if key not in self._tried and not self._has_summary(key) and self._counts(key):
                unjudged.append(key)
        self.career, self.mistakes_due, self.unjudged = career, due, unjudged

    def _read_month(self, month: SkillMonth) -> Search[list[MatchSkill]]:
        yield
        skills: list[MatchSkill] = []
        for skill in map(decode_line, month.matches):
            if not len(skills) % _LINES_IN_A_SLICE:
                yield
            skills.append(skill)
        return skills

    def _has_summary(self, key: str) -> bool:
        """Told with no replay."""
        moment, matches = date_of(key), self._saves.matches
        _stored, skills = self._months.get(month_of(moment), (None, []))
        return any(skill.date == moment and matches.with_seed(skill.deal, [key]) for skill in skills)

    def _counts(self, key: str) -> bool:
        """As `counts_for_progress`, from what History lists. With no points, no round was finished."""
        listed = self._saves.matches.summary(key)
        if listed is None or listed.winner is None:
            return False
        return any(listed.totals) and not (listed.is_practice or listed.players.is_shared)

    def _judge(self, key: str) -> Search[None]:
        yield from summarise(self._saves, key)
        # Even if that gave no summary, so that a damaged match is not tried for ever.
        self._tried.add(key)
        self.unjudged = [other for other in self.unjudged if other != key]
