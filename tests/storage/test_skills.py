"""The summaries of how matches were played: their format, and their way through backups and clearing."""

import json
import random

import pytest

from escoba.engine.errors import MalformedError
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import CostlyPlay, MatchSkill, deal_of
from escoba.storage.skills import Skills
from escoba.storage.store import Store
from escoba.storage.training import check_training, export_training
from tests.support.climbing import climbed
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_from, backup_of, history_of
from tests.support.paths import FROZEN_FILES, frozen
from tests.support.skills import career, skill, storage_with
from tests.support.tabs import Tab

DECEMBER, JANUARY = "escoba:skill:2026-12", "escoba:skill:2027-01"
FROZEN = [
    MatchSkill(
        *("2026-12-31T23:59:58Z", "0a34", 2, 2, 4, -60, 0, 31, 9, 2, (18, 10, 0, 2, 10, 4, 20)),
        ((69, "last-capture", 20), (102, "missing-sweeps", 10), (0, "giving-sweeps", 6)),
    ),
    MatchSkill(
        *("2027-01-02T10:00:00Z", "ffe1", 3, 3, 5, 35, 0, 22, 6, 1, (0, 0, 7, 0, 0, 0, 0)),
        ((40, "seven-of-coins", 7),),
    ),
    MatchSkill("2027-01-02T10:00:00Z", "ffe2", 4, 2, 3, 70, 12, 40, 3, 0, (0,) * 7, ()),
    MatchSkill(
        *("2027-01-09T18:30:00Z", "1234", 4, 4, 1, -13, 0, 5, 0, 0, (0, 0, 0, 5, 4, 3, 0)),
        ((3, "sevens", 5), (7, "coins", 4), (11, "cards", 3)),
    ),
]
LINE = json.loads(frozen("skill-1")[DECEMBER])["matches"][0]
BAD_LINES = [
    *(None, 7, [LINE], "", LINE[:30], LINE + " ", LINE + "\n", LINE.upper(), LINE + " 1t1 1t1"),
    LINE.replace("20261231", "20260231"),
    LINE.replace("235958", "245958"),
    LINE.replace("2026", "٢٠٢٦"),
    LINE[:18] + "4" + LINE[19:],  # no such table
    LINE[:19] + "0" + LINE[20:],  # no rounds
    LINE[:19] + ",".join(["fffff"] * 13) + " 1t1",  # too long to be written again
]


def stored(storage):
    return Skills(Store(storage)).latest(10_000)


def test_the_released_format_is_read_and_still_written():
    assert stored(MemoryStorage(frozen("skill-1"))) == FROZEN
    assert storage_with(FROZEN[::-1]).items == frozen("skill-1")


def test_any_summary_comes_back_as_it_was():
    chance = random.Random(1)

    def varied(one):
        plays = [
            CostlyPlay(chance.randrange(250), chance.choice(HABITS), chance.randrange(40)) for _ in "abcd"
        ]
        players, sides = chance.choice([(2, 2), (3, 3), (4, 2), (4, 4)])
        return one._replace(players=players, sides=sides, costly=tuple(plays[: chance.randrange(5)]))

    skills = [varied(one) for one in career(700)]
    assert stored(storage_with(skills)) == skills


def test_the_longest_match_adds_at_most_a_hundred_characters_and_keeps_its_figures():
    # Every play of the longest match loses twenty points, to each habit at once.
    plays = MOST_ROUNDS * PLAYS_IN_A_ROUND
    most, costly = 200 * plays // 2, tuple(CostlyPlay(plays - 1 - one, "cards", 200) for one in range(4))
    counts = {"margin": -300 * MOST_ROUNDS, "partner": most, "others": most, "sevens": 4 * MOST_ROUNDS}
    worst = skill(1, MOST_ROUNDS, dict.fromkeys(HABITS, most), costly=costly, **counts)
    before, after = storage_with([skill(0)]), storage_with([skill(0), worst])
    assert len("".join(after.items.values())) - len("".join(before.items.values())) <= 100
    kept = stored(after)[1]
    assert kept._replace(costly=costly) == worst
    assert kept.costly == costly[: len(kept.costly)]


def test_a_match_is_found_and_removed_by_its_date_and_deal():
    storage = storage_with(FROZEN)
    skills = Skills(Store(storage))
    assert [skills.find(*one[:2]) for one in FROZEN] == FROZEN
    assert skills.find(FROZEN[1].date, "0000") is None
    assert skills.latest(2) == FROZEN[2:]
    for gone in (FROZEN[0], FROZEN[1], FROZEN[1]):
        skills.remove(*gone[:2])
    assert (stored(storage), [*storage.items]) == (FROZEN[2:], [JANUARY])


def test_two_tabs_keep_each_others_summaries():
    storage = MemoryStorage()
    tabs = [Skills(Store(storage)), Skills(Store(storage))]
    for number in range(4):
        tabs[number % 2].merge([skill(number)])
    assert stored(storage) == [skill(number) for number in range(4)]


def test_a_full_storage_holds_a_summary_until_there_is_room():
    storage = MemoryStorage()
    skills, storage.full = Skills(Store(storage)), True
    skills.merge([skill(0)])
    assert (skills.latest(5), stored(storage)) == ([skill(0)], [])
    storage.full = False
    skills.merge([skill(1)])
    assert stored(storage) == [skill(0), skill(1)]


@pytest.mark.parametrize("line", BAD_LINES)
def test_a_damaged_month_is_set_aside_and_spares_the_rest(line):
    text = json.dumps({"format": 1, "matches": [line]})
    storage = MemoryStorage(frozen("skill-1") | {DECEMBER: text})
    assert stored(storage) == FROZEN[1:]
    assert DECEMBER not in storage.items
    assert text in storage.items.values()
    with pytest.raises(MalformedError):
        Skills.parse(json.loads(text))


def test_a_newer_month_is_left_untouched():
    items = {DECEMBER: '{"format":2,"matches":{}}'}
    storage = MemoryStorage(items)
    Skills(Store(storage)).merge(FROZEN[:1])
    assert storage.items == items


def test_the_released_backup_is_read_and_only_a_backup_with_training_needs_its_format():
    tab = Tab(route="")
    assert export_training(tab.saves.store) == {}
    assert tab.exported("export-backup")["format"] == 2
    tab.import_file("backup.json", (FROZEN_FILES / "backup-4.json").read_bytes())
    assert stored(tab.storage) == FROZEN
    again = tab.exported("export-backup")
    assert (again["format"], again["skill"]) == (4, frozen("backup-4")["skill"])


def test_merging_keeps_the_devices_own_figures_and_twice_is_as_once():
    own = [skill(5), FROZEN[1]._replace(margin=1)]
    tab, backup = Tab(storage_with(own), ""), backup_from(Tab(storage_with(FROZEN), ""))
    once = dict(tab.import_file("backup.json", backup).storage.items)
    assert stored(tab.storage) == [own[0], FROZEN[0], own[1], *FROZEN[2:]]
    assert tab.import_file("backup.json", backup).storage.items == once


def test_checking_a_backup_changes_nothing_until_its_steps_are_taken():
    storage = MemoryStorage()
    steps = check_training(Store(storage), frozen("backup-4"))
    assert storage.items == {}
    for step in steps:
        step()
    assert stored(storage) == FROZEN


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"skill": {"format": 1, "matches": [LINE, "nonsense"]}}, "not a summary"),
        ({"skill": {"format": 1}}, "matches"),
        ({"skill": []}, "skill must be"),
        ({"skill": {"format": 2}}, "newer"),
        ({"matches": [{}]}, "match 1"),
    ],
)
def test_a_bad_part_refuses_the_whole_backup(bad, cause):
    tab = Tab(storage_with([skill(5)]), "")
    backup = json.loads(backup_of(climbed("+easy"), format=4, skill=frozen("backup-4")["skill"])) | bad
    before = dict(tab.storage.items)
    assert cause in tab.import_file("backup.json", json.dumps(backup).encode()).outcome
    assert tab.storage.items == before


def test_summaries_outlast_clearing_and_count_once_when_their_matches_return():
    games = climbed("-easy " * 32)
    skills = [skill(date=game.date, deal=deal_of(game.seed)) for game in games]
    tab = history_of(games, storage_with(skills))
    tab.reach("history").press("export-and-clear").finish_job().press("confirm-clear").finish_job()
    assert (len(tab.saves.match_keys()), stored(tab.storage)) == (30, skills)
    tab.import_file("older.json", tab.device.downloads[-1].encode())
    assert (len(tab.saves.match_keys()), stored(tab.storage)) == (32, skills)
