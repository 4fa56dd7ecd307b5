"""Everything that is stored. Backups, other tabs, the journal and the shell all go by these declarations.

If a value changes shape, raise its version, so that an older tab stops instead of misreading it.
"""

from typing import TYPE_CHECKING

from escoba._language import N_
from escoba.storage.collection import Collection

if TYPE_CHECKING:
    from collections import Counter

    from escoba.game.coach.drill import Drill
    from escoba.game.coach.puzzle_log import PuzzleLog
    from escoba.game.deal_day import DealDay, Signature
    from escoba.game.game import Game
    from escoba.game.ladder.honours import Honours
    from escoba.game.scorekeeping.scorepad import Scorepad
    from escoba.game.scorekeeping.tournament.facts import Form, Tournament
    from escoba.game.studies import OwnStudy, StudyNotes, StudyProgress
    from escoba.game.summary import Summary
    from escoba.online.profile import Profile
    from escoba.storage.copies import Pointer
    from escoba.storage.match_options import MatchOptions
    from escoba.storage.notes import (
        ClimbNotes,
        Experience,
        MarkWords,
        Reminder,
        RoomNotes,
        Tips,
        WatchedRooms,
    )
    from escoba.storage.preferences import Preferences
    from escoba.storage.saved_room import SavedRoom
    from escoba.storage.skill_lines import SkillMonth

_UNITED, _LATEST = "storage.merging:united", "storage.merging:latest"
_ROOM_NOTES = "storage.notes:RoomNotes"
_MONTH = "[0-9]{4}-[0-9]{2}"
_DAY = _MONTH + "-[0-9]{2}"
_OWN_STUDY = "own/[0-9a-f]{8}"
_STUDY = f"(practice/)?[0-9]{{1,4}}|daily/{_DAY}|{_OWN_STUDY}"

# fmt: off
SETTINGS: "Collection[MatchOptions]" = Collection(
    "settings", "storage.match_options:MatchOptions", _LATEST, 6, {1: "seats_from_level", 4: "seat_count"},
    backup="settings", title=N_("your rules"), is_on_menu=True,
)
PREFERENCES: "Collection[Preferences]" = Collection(
    "preferences", "storage.preferences:Preferences", _LATEST, 5, {3: "without_offer"},
    backup="preferences", title=N_("your settings"), is_on_menu=True,
)
MATCHES: "Collection[Game]" = Collection(
    "match:", "storage.matches.saved_match:SavedMatch", "game.copies:merge_games", 10, worth=3,
)
CURRENT: "Collection[Pointer]" = Collection("current", "storage.copies:Pointer", _LATEST, 2, is_on_menu=True)
CLEARED: "Collection[Counter[Summary]]" = Collection(
    "cleared:", "storage.matches.cleared:ClearedMonth", _UNITED, 3, names=_MONTH,
    backup="cleared", title=N_("earlier results"), worth=3,
)
SKILLS: "Collection[SkillMonth]" = Collection(
    "skill:", "storage.skill_lines:SkillMonth", "storage.skill_lines:merge_months", names=_MONTH,
    backup="skill", title=N_("your rating"),
)
STUDIES: "Collection[StudyProgress]" = Collection(
    "study:", "game.studies:StudyProgress", "game.studies:merge_studies", names=_STUDY,
    backup="studies", title=N_("studies"), worth=1,
)
STUDY_NOTES: "Collection[StudyNotes]" = Collection(
    "study-notes:", "game.studies:StudyNotes", _UNITED, names=_STUDY,
    backup="study_notes", title=N_("studies"),
)
OWN_STUDIES: "Collection[OwnStudy]" = Collection(
    "position:", "game.studies:OwnStudy", _UNITED, names=_OWN_STUDY, name_field="name",
    backup="own_studies", title=N_("studies"), worth=1,
)
PUZZLES: "Collection[PuzzleLog]" = Collection(
    "puzzles", "game.coach.puzzle_log:PuzzleLog", _UNITED, 2, {1: "answers_from_counts"},
    backup="puzzles", title=N_("puzzles"), worth=1,
)
DRILL: "Collection[Drill]" = Collection(
    "drill", "game.coach.drill:Drill", "game.coach.drill:merge_drills", 2,
    backup="drill", title=N_("the drill"), worth=1,
)
DAILY_DEALS: "Collection[DealDay]" = Collection(
    "daily-deal:", "game.deal_day:DealDay", "game.deal_day:merge_days", 3, {1: "listed_moves"},
    names=_DAY, name_field="day", backup="daily_deals", title=N_("daily deals"), worth=1,
)
SIGNATURE: "Collection[Signature]" = Collection(
    "daily-deal-name", "game.deal_day:Signature", _LATEST, 2,
    backup="daily_deal_name", title=N_("your name"),
)
SCOREPADS: "Collection[Scorepad]" = Collection(
    "scorepad:", "game.scorekeeping.scorepad:Scorepad", "game.scorekeeping.scorepad:merge_pads", 2,
    {1: "nested_rounds"}, worth=3,
)
CURRENT_PAD: "Collection[Pointer]" = Collection("scorepad", "storage.copies:Pointer", _LATEST, 2)
TOURNAMENTS: "Collection[Tournament]" = Collection(
    "tournament:", "game.scorekeeping.tournament.facts:Tournament", _UNITED, names="[0-9a-f]{12}",
    name_field="id", backup="tournaments", title=N_("tournaments"), worth=3,
)
TOURNAMENT_FORM: "Collection[Form]" = Collection(
    "tournament-form", "game.scorekeeping.tournament.facts:Form", _LATEST,
)
ROOMS: "Collection[SavedRoom]" = Collection(
    "room:", "storage.saved_room:SavedRoom", "storage.saved_room:merge_rooms", 6,
    {4: "without_cuts", 5: "ending_with_cause"},
    worth=1,
)
PROFILE: "Collection[Profile]" = Collection("friends", "online.profile:Profile", _LATEST, 3)
ROOM_TURNS: "Collection[RoomNotes]" = Collection("rooms-turns", _ROOM_NOTES, _UNITED, is_on_menu=True)
ROOMS_UNSENT: "Collection[RoomNotes]" = Collection("rooms-unsent", _ROOM_NOTES, _UNITED, is_on_menu=True)
ROOMS_WATCHED: "Collection[WatchedRooms]" = Collection("rooms-watched", "storage.notes:WatchedRooms", _UNITED)
TIPS: "Collection[Tips]" = Collection("tips", "storage.notes:Tips", _UNITED)
REMINDER: "Collection[Reminder]" = Collection("reminder", "storage.notes:Reminder", _UNITED)
EXPERIENCE: "Collection[Experience]" = Collection(
    "experience", "storage.notes:Experience", _UNITED,
    backup="experience", title=N_("your place on the ladder"), is_on_menu=True,
)
HONOURS: "Collection[Honours]" = Collection(
    "honours", "game.ladder.honours:Honours", "game.ladder.honours:merge_honours",
    backup="honours", title=N_("stars and keepsakes"), worth=1, is_on_menu=True,
)
CLIMB_NOTES: "Collection[ClimbNotes]" = Collection(
    "ladder", "storage.notes:ClimbNotes", "storage.notes:merge_climb_notes", 2, {1: "without_beaten"},
    is_on_menu=True, is_cache=True,
)
# Rename it when the coach's figures change.
MARKS: "Collection[MarkWords]" = Collection("marks", "storage.notes:MarkWords", _UNITED, is_cache=True)
# fmt: on

COLLECTIONS = tuple(value for value in tuple(globals().values()) if isinstance(value, Collection))
