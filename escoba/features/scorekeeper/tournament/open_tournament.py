"""The tournament on show, which is saved at every change."""

from escoba.app.screen import Context
from escoba.features.scorekeeper.pad_screen import TOURNAMENT
from escoba.game.phrasing import isolated, team_text
from escoba.game.scorekeeping.scorepad import Scorepad
from escoba.game.scorekeeping.tournament.changes import with_score
from escoba.game.scorekeeping.tournament.facts import Names, Tournament
from escoba.game.scorekeeping.tournament.schedule import Schedule, Table
from escoba.storage.schema import TOURNAMENTS

NEW = f"{TOURNAMENT}/new"


def now_ms(context: Context) -> int:
    return int(context.device.now().timestamp() * 1000)


def newest_first(context: Context) -> list[Tournament]:
    return sorted(context.saves[TOURNAMENTS].every().values(), key=lambda one: (one.date, one.id))[::-1]


def names_text(names: Names) -> str:
    return team_text(list(map(isolated, names)))


class OpenTournament:
    def __init__(self, context: Context, tournament: Tournament) -> None:
        self._context, self._shelf, self._schedule = context, context.saves[TOURNAMENTS], Schedule(tournament)
        self.id = tournament.id
        self.route = f"{TOURNAMENT}/{self.id}"

    @property
    def schedule(self) -> Schedule:
        """With whatever other tabs have saved."""
        if (found := self._shelf.find(self.id)) and found is not self._schedule.tournament:
            self._schedule = Schedule(found)
        return self._schedule

    @property
    def tournament(self) -> Tournament:
        return self.schedule.tournament

    @property
    def is_deleted(self) -> bool:
        return self._shelf.find(self.id) is None

    @property
    def now(self) -> int:
        return now_ms(self._context)

    def save(self, tournament: Tournament) -> None:
        self._shelf.put(tournament, self.id)

    def name(self, key: str) -> str:
        return names_text(self.tournament.entrants[key].names)

    def score(self, match: str, points: tuple[int, ...]) -> None:
        self.save(with_score(self.tournament, match, points, self.now))

    def undone_by(self, match: str, points: tuple[int, ...]) -> list[Table]:
        """The later matches, already played, that this result would change."""
        return self.schedule.undone_in(Schedule(with_score(self.tournament, match, points, 0)))

    def pad_key(self, match: str) -> str | None:
        return self._context.saves.scorepads.key_of(self.tournament.date, f"{self.id}/{match}")

    def pad(self, match: str) -> Scorepad | None:
        """That match in the scorekeeper, if anything has been scored there."""
        pad = self._context.saves.scorepads.find(self.pad_key(match) or "")
        return None if pad is None or pad.is_blank else pad
