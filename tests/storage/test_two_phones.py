"""Whatever two phones with two tabs each do, in any order, nothing is lost, doubled or rewound."""

import random
from collections import Counter, defaultdict
from datetime import timedelta
from itertools import count

from escoba.bots.levels import LEVELS
from escoba.engine.record import parse_record
from escoba.engine.rules import RULE_SETS
from escoba.game.coach.drill import DrillDay, Mistake
from escoba.game.coach.puzzle_log import Answer
from escoba.game.daily_deal import daily_game
from escoba.game.deal_day import Result
from escoba.game.ladder.honours import Honours
from escoba.game.scorekeeping.tournament.changes import with_score
from escoba.game.scorekeeping.tournament.schedule import Schedule
from escoba.game.studies import Solved, StudyNotes, own_study
from escoba.game.summary import result_of, summary_of
from escoba.storage import schema
from escoba.storage.coaching import keep_skill, latest_skills
from escoba.storage.collection import late
from escoba.storage.notes import ClimbNotes, Experience, MarkWords, Reminder, RoomNotes, Tips, WatchedRooms
from tests.support.devices import TODAY
from tests.support.histories import date_of_match, played
from tests.support.household import Household
from tests.support.paths import frozen
from tests.support.positions import cut
from tests.support.skills import skill
from tests.support.tournaments import started

SEEDS, STEPS = range(12), 130
ROOM_ID, ROOM_TEXT = next(
    (key[12:], text) for key, text in frozen("friends-1")["storage"].items() if ":room:" in key
)
ROOM = schema.ROOMS.parse(ROOM_TEXT)
OWN_STUDY = own_study(parse_record(cut("classic-two", 2, 30)), TODAY)
TOURNAMENT = started("all", 8)
NUMBERS = count(1)


def answer_a_puzzle(saves, chance):
    puzzle, is_right = next(NUMBERS), chance.random() < 0.7
    answer = Answer(chance.randrange(99), puzzle, is_right, 1000)
    saves[schema.PUZZLES].update(lambda log: log.with_new_run(puzzle).after(answer, 900, in_run=True))
    return lambda saves: (
        [one.is_right for one in saves[schema.PUZZLES].get().answers if one.puzzle == puzzle] == [is_right]
    )


def study(saves, chance):
    name, slips = chance.choice(["1", OWN_STUDY.name]), chance.randrange(9)
    moves, solved = (
        played(chance.randrange(3)).match.round.moves[: chance.randrange(4)],
        Solved(TODAY, 0, slips),
    )
    saves[schema.STUDIES].update(
        lambda was: was._replace(moves=moves, slips=max(was.slips, slips), solved=was.solved or solved), name
    )
    saves[schema.STUDY_NOTES].add(StudyNotes(frozenset([moves])), name)
    saves[schema.OWN_STUDIES].add(OWN_STUDY._replace(on=TODAY + timedelta(slips)), OWN_STUDY.name)
    return lambda saves: (
        saves[schema.STUDIES].get(name).slips >= slips
        and saves[schema.STUDIES].get(name).solved
        and moves in saves[schema.STUDY_NOTES].get(name).hinted
        and saves[schema.OWN_STUDIES].names() == [OWN_STUDY.name]
    )


def drill(saves, chance):
    mistake = Mistake("2027-01-01T10:00:00Z", "6e34", chance.randrange(3), "cards")
    mistake = saves[schema.DRILL].get().find(mistake) or mistake
    mistake = (
        mistake if mistake.is_retired else mistake.tried(DrillDay(TODAY), is_right=chance.random() < 0.5)
    )
    saves[schema.DRILL].update(lambda kept: kept.with_tried(mistake))
    return lambda saves: any(
        one.name == mistake.name and one.tries >= mistake.tries for one in saves[schema.DRILL].get().mistakes
    )


def play_the_daily_deal(saves, chance):
    friend, shelf = Result(f"Ana {next(NUMBERS)}", 1, 2), saves[schema.DAILY_DEALS]
    day = shelf.get(str(TODAY))
    legal = (day.game or daily_game(TODAY)).match.round.legal_moves()
    shelf.put(day._replace(moves=(*(day.moves or ()), chance.choice(legal))).with_friends(friend), str(TODAY))
    return lambda saves: saves[schema.DAILY_DEALS].get(str(TODAY)).friends.count(friend) == 1


def run_a_tournament(saves, chance):
    shelf, now = saves[schema.TOURNAMENTS], next(NUMBERS)
    tournament = shelf.find(TOURNAMENT.id) or TOURNAMENT
    match = chance.choice(sorted(Schedule(tournament).matches))
    shelf.put(with_score(tournament, match, (15, now % 15), now), TOURNAMENT.id)
    return lambda saves: any(
        match in one.scores and one.scores[match].at >= now
        for one in saves[schema.TOURNAMENTS].every().values()
    )


def be_rated(saves, _chance):
    kept = skill(next(NUMBERS) % 280)
    keep_skill(saves, kept)
    return lambda saves: latest_skills(saves, 999).count(kept) == 1


def clear_a_result(saves, chance):
    result = result_of(summary_of(played(chance.randrange(9))))
    saves[schema.CLEARED].add(Counter([result]), "2020-01")
    return lambda saves: saves[schema.CLEARED].get("2020-01")[result] == 1


def earn(saves, chance):
    name, date, outcome = (
        f"{chance.choice(LEVELS)}/1",
        date_of_match(chance.randrange(4)),
        chance.randrange(3),
    )
    saves[schema.HONOURS].add(Honours({name: date}, {date: outcome}))
    return lambda saves: (
        saves.ladder.honours.earned.get(name, "later") <= date
        and saves.ladder.honours.finals.get(date, -1) >= outcome
    )


def use_rooms_and_notes(saves, chance):
    word, event = str(next(NUMBERS)), chance.choice(ROOM.events)
    room = saves[schema.ROOMS].find(ROOM_ID) or ROOM._replace(events=())
    room = room._replace(events=tuple({*room.events, event}), moves=ROOM.moves[: chance.randrange(7)])
    saves[schema.ROOMS].put(room, ROOM_ID)
    saves[schema.TIPS].add(Tips(frozenset([word])))
    saves[schema.REMINDER].add(Reminder(int(word)))
    saves[schema.CLIMB_NOTES].add(ClimbNotes(chance.choice(LEVELS), {"2020-01": int(word)}))
    saves[schema.EXPERIENCE].add(Experience(int(word) % 2 == 0))
    saves[schema.MARKS].add(MarkWords({chance.choice("ab"): word}))
    saves[schema.ROOMS_WATCHED].add(WatchedRooms({chance.choice("ab"): int(word)}))
    for notes in (schema.ROOM_TURNS, schema.ROOMS_UNSENT):
        saves[notes].add(RoomNotes({chance.choice("ab"): word}))
    return lambda saves: (
        word in saves[schema.TIPS].get().shown and event in saves[schema.ROOMS].find(ROOM_ID).events
    )


def choose(saves, chance):
    collection, field, value = chance.choice(
        [
            (schema.SETTINGS, "pace", chance.choice(["slow", "quick"])),
            (schema.SETTINGS, "rules", chance.choice([*RULE_SETS.values()][1:])),
            (schema.PREFERENCES, "theme", chance.choice(["day", "dusk"])),
            (schema.PREFERENCES, "deck", chance.choice(["french", "traditional"])),
            (schema.PROFILE, "name", f"Ana {next(NUMBERS)}"),
            (schema.TOURNAMENT_FORM, "text", f"Pau {next(NUMBERS)}"),
            (schema.SIGNATURE, "name", f"Eva {next(NUMBERS)}"),
        ]
    )
    if getattr(saves[collection].get(), field) == value:
        return None
    saves[collection].update(lambda was: was._replace(**{field: value}))
    return (collection.key, field), lambda saves: getattr(saves[collection].get(), field) == value


def live(home):
    chance = home.chance
    deeds = [home.play, home.keep_score, home.back_up, home.restore] * 3
    deeds += [home.delete, home.fill_or_free, home.fill_or_free, home.flush, home.kill, home.hear_journal]
    carried = [answer_a_puzzle, study, drill, play_the_daily_deal, be_rated, clear_a_result]
    carried += [earn, run_a_tournament]
    for _ in range(STEPS):
        phone = chance.choice(home.phones)
        tab, deed = chance.choice(phone.tabs), chance.choice([*deeds, *carried, choose, choose, None])
        if deed in deeds:
            deed(phone, tab)
        elif deed in carried:
            phone.facts.append(deed(tab.saves, chance))
        elif deed is None:
            phone.own[next(NUMBERS)] = use_rooms_and_notes(tab.saves, chance)
        elif chosen := choose(tab.saves, chance):
            phone.own.update([chosen])
    for phone in home.phones:
        home.check(phone)


def check_the_laws(collection, name, copies, chance):
    """Copies that have gone different ways do not merge, and then a law has nothing to say."""

    def merged(one, other):
        return None if one is None or other is None else late(collection.merge)(one, other)

    for _ in range(25):
        one, two, three = (collection.parse(chance.choice(copies), name) for _ in range(3))
        both = merged(one, two)
        assert (merged(one, one), both) == (one, merged(two, one))
        assert merged(both, two) == both
        left, right = merged(both, three), merged(one, merged(two, three))
        assert left is None or right is None or left == right


def test_nothing_is_lost_doubled_or_rewound_and_every_merge_keeps_the_laws():
    written, chance, tried = defaultdict(set), random.Random(0), set()
    for seed in SEEDS:
        live(Household(seed, written))
    for collection in schema.COLLECTIONS:
        keys = [
            key
            for key in written
            if key == collection.key or (collection.is_family and key.startswith(collection.key))
        ]
        for key in sorted(keys, key=lambda key: -len(written[key]))[:4]:
            if len(written[key]) > 1:
                check_the_laws(collection, key.removeprefix(collection.key), sorted(written[key]), chance)
                tried.add(collection.key)
    assert tried == {collection.key for collection in schema.COLLECTIONS}
