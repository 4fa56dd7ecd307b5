"""Where the player stands in the course, in their own studies and in practice."""

from datetime import date
from typing import NamedTuple

from escoba._language import Phrase
from escoba.features.studies.catalogue import Course, Pool, personal_title
from escoba.game.studies import StudyProgress
from escoba.storage.collection import Shelf
from escoba.storage.saves import Saves
from escoba.storage.schema import OWN_STUDIES, STUDIES


class CourseRow(NamedTuple):
    number: int
    title: Phrase
    cards: int
    status: str  # "locked", "open" or "solved"
    is_under_way: bool


class OwnRow(NamedTuple):
    name: str
    title: Phrase
    is_solved: bool


class Overview(NamedTuple):
    entries: list[CourseRow]
    own: list[OwnRow]

    @property
    def next_entry(self) -> CourseRow | None:
        """The furthest study under way, or else the first that is open."""
        under_way = [entry for entry in self.entries if entry.is_under_way]
        still_open = (entry for entry in self.entries if entry.status == "open")
        return under_way[-1] if under_way else next(still_open, None)


def course_entries(course: Course, study_progress: Shelf[StudyProgress]) -> list[CourseRow]:
    progress = {number: study_progress.get(str(number)) for number in course.numbers}
    # From the furthest success, so that one damaged save locks nothing again.
    reach = 1 + max((number for number in progress if progress[number].solved), default=0)
    entries = []
    for number, done in progress.items():
        status = "solved" if done.solved else "open" if number <= reach else "locked"
        cards = course.cards(number)
        is_under_way = status != "locked" and 0 < len(done.moves) < 2 * cards
        entries.append(CourseRow(number, course.title(number), cards, status, is_under_way))
    return entries


def overview(course: Course, saves: Saves) -> Overview:
    study_progress = saves[STUDIES]
    own = [
        OwnRow(study.name, personal_title(study), study_progress.get(study.name).solved is not None)
        for study in sorted(saves[OWN_STUDIES].every().values(), key=lambda study: study.on, reverse=True)
    ]
    return Overview(course_entries(course, study_progress), own)


def practice_name(number: int) -> str:
    return f"practice/{number}"


def _practised(study_progress: Shelf[StudyProgress]) -> dict[str, StudyProgress]:
    return {name: study_progress.get(name) for name in study_progress.names() if name.startswith("practice/")}


def theme_count(pool: Pool, study_progress: Shelf[StudyProgress], today: date, theme: str) -> tuple[int, int]:
    """How many of its positions are solved in practice, and how many there are."""
    solved = {name for name, progress in _practised(study_progress).items() if progress.solved}
    names = set(map(practice_name, pool.with_theme(theme, today)))
    return len(names & solved), len(names)


def next_practice(
    pool: Pool, study_progress: Shelf[StudyProgress], today: date, theme: str, after: int | None
) -> int:
    """The theme's next unsolved position: one already begun, unless moving on from another."""
    numbers, practised = pool.with_theme(theme, today), _practised(study_progress)
    if after in numbers:
        place = numbers.index(after) + 1
        numbers = numbers[place:] + numbers[:place]

    def rank(number: int) -> tuple[bool, bool]:
        progress = practised.get(practice_name(number), StudyProgress())
        return progress.solved is not None, after is None and not progress.moves

    return min(numbers, key=rank)
