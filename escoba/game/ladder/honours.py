"""All that the player has earned. It is worked out from their matches, and then outlasts them."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from escoba.game.ladder.championship import STARS_TO_ENTER, WON, series_after_each
from escoba.game.ladder.pairs import Pair, pair_name, rival_pairs
from escoba.game.ladder.stars import ANY_WIN, STARS, star_name
from escoba.game.record import parse_date
from escoba.game.regulars import REGULARS

CHAMPION = "champion"
ALL_STARS = len(STARS) * len(REGULARS)


class Honours(NamedTuple):
    # By the name of a star, a step for pairs or a keepsake, the date of the match that earned it.
    earned: dict[str, Annotated[str, parse_date]] = {}
    finals: dict[str, Annotated[int, range(WON + 1)]] = {}  # the championship's matches, by date

    def stars(self, level: str) -> int:
        return sum(star_name(level, star) in self.earned for star in STARS)

    @property
    def star_count(self) -> int:
        return sum(map(self.stars, REGULARS))

    @property
    def beaten(self) -> list[str]:
        """The levels, from the weakest."""
        return [level for level in REGULARS if self.stars(level)]

    def pairs_beaten(self, partner: str) -> list[Pair]:
        return [pair for pair in rival_pairs(partner) if pair_name(partner, pair) in self.earned]

    @property
    def is_champion(self) -> bool:
        return CHAMPION in self.earned

    @property
    def may_enter(self) -> bool:
        """Whether the championship is there to be played."""
        return self.star_count >= STARS_TO_ENTER and not self.is_champion

    def before(self, date: str) -> "Honours":
        """Without what the match of that date earned."""
        return self._replace(earned={name: earned for name, earned in self.earned.items() if earned != date})

    def adding(self, earned: Mapping[str, str]) -> "Honours":
        """What is already here keeps its date. The keepsakes that follow from the rest are added too."""
        known = {**earned, **self.earned}
        sets = [("whole-patio", [star_name(level, ANY_WIN) for level in REGULARS])]
        sets += [("pairs", [pair_name(level, rival_pairs(level)[-1])]) for level in REGULARS]
        for keepsake, names in sets:
            if all(name in known for name in names):
                known.setdefault(keepsake, max(known[name] for name in names))
        for series in series_after_each(self.finals):
            if series.is_won:
                known.setdefault(CHAMPION, series.date)
        return self._replace(earned=dict(sorted(known.items())))

    def with_finals(self, outcomes: Mapping[str, int]) -> "Honours":
        return merge_honours(self, Honours(finals=dict(outcomes)))


def merge_honours(one: Honours, other: Honours) -> Honours:
    """Of two dates the earlier stays, and of two outcomes the decided one."""
    earned = sorted([*one.earned.items(), *other.earned.items()], reverse=True)
    return Honours(dict(earned), dict(sorted([*one.finals.items(), *other.finals.items()])))
